import type { ThinkTime } from '@agon/engine';
import type { Results } from './results.ts';
import type { Tally } from './tally.ts';

export interface CrosstableRow {
  readonly name: string;
  /** Against each bot, in the order of the rows. Null where two have not met. */
  readonly against: readonly (Tally | null)[];
  /** Per decision. Null if no time was recorded. */
  readonly meanThinkMs: number | null;
  readonly maxThinkMs: number | null;
}

export function crosstable(
  results: Pick<Results, 'between'>,
  names: readonly string[],
  thinkTimes: ReadonlyMap<string, ThinkTime> = new Map(),
): CrosstableRow[] {
  return names.map((name) => {
    const time = thinkTimes.get(name);
    return {
      name,
      against: names.map((opponent) => results.between(name, opponent) ?? null),
      meanThinkMs: time?.decisions ? time.totalMs / time.decisions : null,
      maxThinkMs: time?.decisions ? time.maxMs : null,
    };
  });
}
