import { coloursOf, seatColour, useRepaint } from '@agon/engine/drawing';
import { useLayoutEffect, useRef } from 'preact/hooks';
import UPlot from 'uplot';
import { formatNumber } from './format.ts';

type Values = readonly (number | null)[];

export interface Line {
  readonly label: string;
  readonly values: Values;
  /** Chooses its colour and dashes, from 0 to 9. Without it, its place in the list does. */
  readonly seat?: number;
  /** A shaded interval. */
  readonly band?: { readonly low: Values; readonly high: Values };
}

export interface ChartProps {
  /** What it shows, for a screen reader. */
  readonly label: string;
  /** Rising. It is drawn again only when this or `lines` is another object. */
  readonly xs: readonly number[];
  readonly lines: readonly Line[];
  /** What the legend calls x. With `Time`, x is in milliseconds since 1970. */
  readonly xName: string;
  readonly height?: number;
  /** An x to mark. */
  readonly marked?: number;
  /** The least and greatest y. Without it, the values set them. */
  readonly range?: readonly [least: number | null, greatest: number | null];
  format?(value: number): string;
  /** With it, the axis bears `xName` too, since x is then no plain turn or time. */
  formatX?(x: number): string;
  onPick?(x: number): void;
}

/** By seat. Anyone can tell the first two colours apart, and the other lines differ in more than colour. */
const DASHES = [
  [],
  [],
  [7, 4],
  [2, 3],
  [10, 3, 2, 3],
  [13, 4],
  [2, 7],
  [7, 2, 2, 2, 2, 2],
  [4, 2],
  [2, 2, 2, 8],
];

/** A piece of a seat's line, as a CSS background. */
function sampleOf(seat: number): string {
  let end = 0;
  const stops = DASHES[seat].map((length, at) => {
    end += length;
    return `${at % 2 ? 'transparent' : seatColour(seat)} ${end - length}px ${end}px`;
  });
  return stops.length > 0 ? `repeating-linear-gradient(90deg, ${stops})` : seatColour(seat);
}

/** A click on a line's name hides it, and uPlot offers that only to the mouse. */
function openLegendToKeys({ root }: UPlot): void {
  for (const name of root.querySelectorAll<HTMLElement>('.u-series:not(:first-child) th')) {
    name.tabIndex = 0;
    name.onkeydown = (event) => {
      if (event.key !== 'Enter' && event.key !== ' ') return;
      event.preventDefault();
      name.click();
    };
  }
}

export function Chart(props: ChartProps) {
  const { label, xs, lines, height = 200, marked } = props;
  const box = useRef<HTMLDivElement>(null);
  const plot = useRef<UPlot>(null);
  const latest = useRef(props);
  latest.current = props;
  useRepaint(box);

  const shape = lines.map(({ label, seat, band }) => [label, seat, !band]);
  const look = JSON.stringify([shape, document.documentElement.dataset.theme, height]);
  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    const made = new UPlot(optionsOf(element, latest.current), [[]], element);
    made.over.onclick = () => latest.current.onPick?.(made.posToVal(made.cursor.left ?? 0, 'x'));
    openLegendToKeys(made);
    plot.current = made;
    return () => made.destroy();
  }, [look]);

  useLayoutEffect(() => {
    const edges = lines.flatMap(({ band }) => (band ? [band.high, band.low] : []));
    plot.current?.setData([
      xs,
      ...lines.map(({ values }) => values),
      ...edges,
    ] as UPlot.AlignedData);
  }, [look, xs, lines]);

  useLayoutEffect(() => {
    const made = plot.current as UPlot;
    const width = (box.current as HTMLElement).clientWidth;
    if (width !== made.width) made.setSize({ width, height });
    const span = xs[xs.length - 1] - xs[0];
    const share = marked === undefined || !span ? -1 : (marked - xs[0]) / span;
    made.over.style.setProperty('--marked', `${100 * share}%`);
    made.over.classList.toggle('marked', share >= 0 && share <= 1);
  });

  // biome-ignore lint/a11y/useSemanticElements: a fieldset is for forms.
  return <div ref={box} class="chart" role="group" aria-label={label} />;
}

function optionsOf(element: HTMLElement, props: ChartProps): UPlot.Options {
  const { lines, xName, height = 200, format = formatNumber, formatX, range } = props;
  const colours = coloursOf(element);
  const isTime = xName === 'Time';
  const seats = lines.map(({ seat }, at) => (seat ?? at) % 10);
  const banded = seats.filter((_, at) => lines[at].band);
  const axis: UPlot.Axis = {
    stroke: colours.muted,
    font: `12px ${getComputedStyle(element).fontFamily}`,
    ticks: { show: false },
    grid: { stroke: colours.line, width: 1 },
  };
  const edge: UPlot.Series = { width: 0, class: 'edge', spanGaps: true, points: { show: false } };
  return {
    width: element.clientWidth,
    height,
    ms: 1,
    padding: [8, formatX ? 20 : 14, 0, 0],
    scales: { x: { time: isTime }, y: range ? { range: [...range] } : {} },
    cursor: { y: false, drag: { x: false }, points: { show: false } },
    legend: {
      markers: { width: 0, fill: (_, at) => (at > 0 ? sampleOf(seats[at - 1] ?? 0) : '') },
    },
    axes: [
      {
        ...axis,
        grid: { show: false },
        ...(isTime ? { size: 40 } : { size: 24, incrs: WHOLE }),
        ...(formatX && {
          values: (_, ticks) => ticks.map(formatX),
          label: xName,
          labelFont: axis.font,
          labelSize: 18,
        }),
      },
      { ...axis, size: 52, space: 28, values: (_, ticks) => ticks.map(format) },
    ],
    series: [
      { label: xName, ...(formatX && { value: (_, x) => (x === null ? '' : formatX(x)) }) },
      ...lines.map(
        ({ label }, at): UPlot.Series => ({
          label,
          stroke: colours.seat(seats[at]),
          dash: DASHES[seats[at]].map((length) => length * devicePixelRatio),
          width: 2,
          spanGaps: true,
          points: { show: (made) => made.data[0].length < 3 },
          value: (_, value) => (value === null ? '' : format(value)),
        }),
      ),
      ...banded.flatMap(() => [{ ...edge }, { ...edge }]),
    ],
    bands: banded.map((seat, at) => ({
      series: [lines.length + 2 * at + 1, lines.length + 2 * at + 2],
      fill: `${colours.seat(seat)}30`,
    })),
  };
}

const WHOLE = [1, 10, 100, 1e3, 1e4, 1e5, 1e6].flatMap((unit) => [unit, 2 * unit, 5 * unit]);
