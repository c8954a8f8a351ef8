import type { Bracket, Round } from '@agon/arena/client';
import { Scroller } from '../parts/scroller.tsx';
import { layOut, type Placed } from './layout.ts';
import { Ranking } from './ranking.tsx';
import { type FinalsProps, TieCard } from './tie-card.tsx';

/** The share of a column that is left for the lines. */
const GAP = 0.1;
/** How far the middle of a side is from that of its tie, in rows. */
const SIDE_OFFSET = 0.2;

export function Elimination({ bracket, ...props }: FinalsProps & { bracket: Bracket }) {
  const losers = bracket.rounds.filter(({ section }) => section === 'losers');
  const main = bracket.rounds.filter((round) => !losers.includes(round));
  const columns = Math.max(main.length, losers.length);
  const hasSeedWin = bracket.rounds.some(({ ties }) => ties.some((it) => it.result === 'seed'));
  return (
    <>
      <Tree {...props} label="Bracket" rounds={main} columns={columns} />
      {losers.length > 0 && (
        <Tree {...props} label="Losers' bracket" rounds={losers} columns={columns} />
      )}
      {hasSeedWin && <p class="hint">* The tie stayed level, and went to the higher seed.</p>}
      {props.finals.status === 'finished' && (
        <Ranking
          label="Standings"
          finals={props.finals}
          rows={bracket.standings}
          columns={[
            ['Ties won', ({ wins }) => wins],
            ['Ties lost', ({ losses }) => losses],
            ['Seed', ({ seed }) => seed],
          ]}
        />
      )}
    </>
  );
}

function linesTo({ column, row, feeders }: Placed): string[] {
  const isForked = feeders.every(Boolean);
  return feeders.flatMap((feeder, side) => {
    if (!feeder) return [];
    const end = row + 0.5 + (isForked ? 0 : side === 0 ? -SIDE_OFFSET : SIDE_OFFSET);
    return `M${feeder.column + 1 - GAP} ${feeder.row + 0.5}H${column - GAP / 2}V${end}H${column}`;
  });
}

interface TreeProps extends FinalsProps {
  readonly label: string;
  readonly rounds: readonly Round[];
  readonly columns: number;
}

function Tree({ label, rounds, columns, ...props }: TreeProps) {
  const { placed, rows } = layOut(rounds);
  return (
    <Scroller label={label}>
      <div class="bracket" style={{ '--columns': columns, '--rows': rows, '--gap': GAP }}>
        <div class="round-names">
          {rounds.map(({ name }) => (
            <h2 key={name} class="clip">
              {name}
            </h2>
          ))}
        </div>
        <div class="tree">
          <svg viewBox={`0 0 ${columns} ${rows}`} preserveAspectRatio="none" aria-hidden="true">
            <path d={placed.flatMap(linesTo).join('')} />
          </svg>
          {placed.map(({ tie, column, row }) => (
            <div key={tie.id} style={{ '--column': column, '--row': row }}>
              <TieCard {...props} tie={tie} />
            </div>
          ))}
        </div>
      </div>
    </Scroller>
  );
}
