import type { Outcome, Seat } from '@agon/engine';
import { Ending, Result } from './machine/memory.ts';
import type { State } from './state.ts';

const DISQUALIFIED_SCORE = -1000;

/** Bots hear these, so they name nothing from the game. */
const REASONS: Record<Ending, string> = {
  [Ending.None]: 'in progress',
  [Ending.Termination]: 'a termination',
  [Ending.LastTick]: 'the tick limit',
  [Ending.Abandoned]: 'an escape',
  [Ending.Overload]: 'more work than the limit allows',
};

/** Sides rank by whether they stayed to the end, then by whether they won, then by score. */
export function outcomeOf(
  state: State,
  sides: readonly number[],
  disqualified: ReadonlySet<Seat>,
  escaped: ReadonlySet<Seat>,
): Outcome {
  const seats = sides.map((_, seat) => seat);
  const teams = sides.map((side) => seats.filter((seat) => sides[seat] === side));
  const won = teams.map((team) => team.some((seat) => state.result(seat) === Result.Win));
  const scores = seats.map((seat) => {
    if (disqualified.has(seat)) return DISQUALIFIED_SCORE;
    return won[seat] && state.score(seat) <= 0 ? 1 : state.score(seat);
  });
  const merits = teams.map((team, seat) => ({
    stayed: Number(!team.some((mate) => disqualified.has(mate) || escaped.has(mate))),
    won: Number(won[seat]),
    score: team.reduce((sum, mate) => sum + scores[mate], 0),
  }));
  const ranks = merits.map(
    (own) =>
      1 +
      merits.filter(
        (it) => (it.stayed - own.stayed || it.won - own.won || it.score - own.score) > 0,
      ).length,
  );
  const reason = disqualified.size > 0 ? 'a disqualification' : REASONS[state.ending];
  return { ranks, scores, won, reason };
}
