import type { Round, Tie } from '@agon/arena/client';

export interface Placed {
  readonly tie: Tie;
  readonly column: number;
  /** In heights of a tie. It may lie between two rows. */
  readonly row: number;
  /** By side, the tie among these whose winner it is. */
  readonly feeders: readonly (Placed | undefined)[];
}

/** Places the ties of some rounds of an elimination, each level with those that feed it. */
export function layOut(rounds: readonly Round[]): { placed: Placed[]; rows: number } {
  const byId = new Map(
    rounds.flatMap(({ ties }, column) => ties.map((tie) => [tie.id, { tie, column }] as const)),
  );
  const placed: Placed[] = [];
  let rows = 0;
  const place = ({ tie, column }: Pick<Placed, 'tie' | 'column'>): Placed => {
    const feeders = tie.sides.map(({ from }) => {
      const feeder = from?.as === 'winner' && byId.get(from.tie);
      return feeder ? place(feeder) : undefined;
    });
    const fed = feeders.flatMap((feeder) => feeder?.row ?? []);
    const row = fed.length > 0 ? (fed[0] + fed[fed.length - 1]) / 2 : rows++;
    placed.push({ tie, column, row, feeders });
    return placed[placed.length - 1];
  };
  const column = rounds.length - 1;
  for (const tie of rounds[column].ties) place({ tie, column });
  return { placed: placed.sort((a, b) => a.tie.id - b.tie.id), rows };
}
