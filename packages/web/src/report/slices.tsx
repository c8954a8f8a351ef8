import { formatShare, type Slice } from '@agon/analytics/report';
import { formatNumber } from '../parts/format.ts';
import { Few } from './few.tsx';
import { Key, PlotRow, PlotTable, SHARE_TICKS } from './track.tsx';

interface SlicesProps {
  readonly subject: string;
  readonly slices: readonly Slice[];
  /** There is nothing to expect. */
  readonly isPlain?: boolean;
}

/** Scores with their intervals, against those expected. */
export function Slices({ subject, slices, isPlain }: SlicesProps) {
  const unlessPlain = (text: string) => (isPlain ? [] : [text]);
  return (
    <>
      <Key dot="Score" band="95% interval" tick={!isPlain && 'Expected'} />
      <Few items={slices} most={11} noun="rows">
        {(shown) => (
          <PlotTable
            subject={subject}
            ticks={SHARE_TICKS}
            columns={['Score', ...unlessPlain('Expected'), 'Games']}
          >
            {shown.map(({ name, score, low, high, expected, games, standsOut }) => (
              <PlotRow
                key={name}
                name={
                  <span class="named">
                    <span class="clip" title={name}>
                      {standsOut ? <b>{name}</b> : name}
                    </span>
                    {standsOut && <span class="badge">stands out</span>}
                  </span>
                }
                marks={{ band: [low, high], tick: isPlain ? null : expected, dot: score }}
                figures={[
                  formatShare(score),
                  ...unlessPlain(formatShare(expected)),
                  formatNumber(games),
                ]}
              />
            ))}
          </PlotTable>
        )}
      </Few>
    </>
  );
}
