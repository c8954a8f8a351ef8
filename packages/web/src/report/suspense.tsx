import { type Finding, formatAmount, formatShare, type Suspense } from '@agon/analytics/report';
import { Chart } from '../parts/chart.tsx';
import { CourseChart } from './course-chart.tsx';
import { Exhibit, notEnough } from './exhibit.tsx';
import { PlotRow, PlotTable } from './track.tsx';

interface SuspenseProps {
  readonly suspense: Suspense | null;
  readonly findings: readonly Finding[];
}

export function SuspenseExhibits({ suspense, findings }: SuspenseProps) {
  if (!suspense)
    return <Exhibit title="Suspense" instead={notEnough('learn win probability from')} />;
  const { uncertainty, settledAt, leadChanges, meanLeadChanges, calibration } = suspense;
  const last = leadChanges.length - 1;
  return (
    <>
      <Exhibit
        title="Suspense"
        findings={findings}
        reading={`One bit is a toss of a coin, and none is a certain result. The upright line, at ${formatShare(settledAt)}, is where the average match is settled for good.`}
      >
        <CourseChart
          label="Uncertainty of the result over a match"
          lines={[{ label: 'Uncertainty of the result, in bits', values: uncertainty }]}
          marked={100 * settledAt}
        />
      </Exhibit>
      <Exhibit
        title="Lead changes"
        reading={`How often the favourite changes within a match. The mean is ${formatAmount(meanLeadChanges)}.`}
      >
        <PlotTable subject="Changes" columns={['Matches']}>
          {leadChanges.map((share, count) => (
            <PlotRow
              key={count}
              name={count === last ? `${count} or more` : count || 'None'}
              marks={{ bar: share / Math.max(...leadChanges) }}
              figures={[formatShare(share)]}
            />
          ))}
        </PlotTable>
      </Exhibit>
      <Exhibit
        title="Can the forecasts be trusted?"
        reading="Win probabilities against the scores that followed, in matches that the model had not seen. The closer the two lines, the better."
        instead={calibration.length < 2 && notEnough('check them')}
      >
        <Calibration calibration={calibration} />
      </Exhibit>
    </>
  );
}

function Calibration({ calibration }: Pick<Suspense, 'calibration'>) {
  return (
    <Chart
      label="Scores against forecasts"
      xName="Forecast"
      xs={calibration.map(({ forecast }) => 100 * forecast)}
      lines={[
        { label: 'Score that followed', values: calibration.map(({ score }) => score) },
        { label: 'A perfect forecast', seat: 8, values: calibration.map((it) => it.forecast) },
      ]}
      range={[0, 1]}
      format={formatShare}
      formatX={(x) => formatShare(x / 100)}
    />
  );
}
