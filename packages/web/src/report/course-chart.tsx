import { useMemo } from 'preact/hooks';
import { Chart, type ChartProps } from '../parts/chart.tsx';

const percent = (x: number) => `${Math.round(x)}%`;

/** Lines over even steps from the start of a match to its end, or with `isBinned` over the middles of its even parts. */
export function CourseChart(props: Omit<ChartProps, 'xs' | 'xName'> & { isBinned?: boolean }) {
  const { lines, isBinned } = props;
  const xs = useMemo(
    () =>
      lines[0].values.map((_, at, { length }) =>
        isBinned ? (100 * (at + 0.5)) / length : (100 * at) / (length - 1),
      ),
    [lines],
  );
  return (
    <Chart
      range={[0, null]}
      {...props}
      xs={xs}
      xName="Part of the match played"
      formatX={percent}
    />
  );
}
