// The gate for a game with one side. A comparison counts the seeds on which each did better, and
// would pass a network that is mostly a turn quicker and now and then dies for it.
import { comparePerformance } from '@agon/analytics';
import type { Gym, Verdict } from '@agon/bots/training';
import { deriveSeed, type Player, playMatch, type Seed } from '@agon/engine';

/** For each of the two. */
const MATCHES = 48;

export interface LoneTable extends Pick<Gym, 'game' | 'scenarios' | 'seats' | 'budget'> {
  /** The candidate, and the best so far. */
  readonly players: readonly Player[];
  readonly seed: Seed;
}

/** Both play the same scenarios and seeds. Wins in all decide, and then the total score. */
export async function judgeAlone(table: LoneTable): Promise<Verdict> {
  const { game, scenarios, seats, budget, seed } = table;
  const play = async (player: Player, match: number) => {
    const { outcome } = await playMatch({
      game,
      budget,
      players: new Array(seats).fill(player),
      scenario: scenarios[Math.floor((match * scenarios.length) / MATCHES)],
      seed: deriveSeed(seed, match),
    });
    const score = outcome.scores.reduce((a, b) => a + b);
    return { wins: Number(outcome.won?.includes(true) ?? false), score, turns: 0 };
  };
  const [fresh, old] = await Promise.all(
    table.players.map((player) =>
      Promise.all(Array.from({ length: MATCHES }, (_, match) => play(player, match))),
    ),
  );
  const totalOf = (results: typeof fresh) =>
    results.reduce((a, b) => ({ wins: a.wins + b.wins, score: a.score + b.score, turns: 0 }));
  const lead = fresh.reduce((sum, result, at) => sum + comparePerformance(result, old[at]), 0);
  return {
    isBetter: comparePerformance(totalOf(fresh), totalOf(old)) >= 0,
    mark: (1 + lead / MATCHES) / 2,
    games: 2 * MATCHES,
  };
}
