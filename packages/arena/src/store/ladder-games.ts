import { comparePerformance, type LadderGame } from '@agon/analytics';
import type { Result, StoredMatch } from './matches.ts';

export type PlayedRow = StoredMatch & { readonly result: Result };

export const isPlayed = (match: StoredMatch): match is PlayedRow => match.status === 'played';

/** Turns a ladder's matches into the games that it is rated by. */
export class LadderGames {
  /** On a one-player ladder, the matches whose heat is not over. */
  private readonly alone = new Map<string, PlayedRow>();

  of(match: PlayedRow): LadderGame | undefined {
    const { seating: bots, scenarioName: scenario, result } = match;
    const { results, ranks, roles, digest } = result;
    if (bots.length > 2) return { bots, ranks, roles, scenario, digest };
    if (bots.length === 2) {
      const lead = Math.sign(results[1].rank - results[0].rank);
      return { bots, ranks: ranksOfLead(lead), scenario, digest };
    }
    const heat = `${match.number} ${scenario}`;
    const other = this.alone.get(heat);
    if (!other || other.seating[0] === bots[0]) return void this.alone.set(heat, match);
    this.alone.delete(heat);
    // In one order, whichever ended first.
    const [a, b] = other.seating[0] < bots[0] ? [other, match] : [match, other];
    return {
      bots: [a.seating[0], b.seating[0]],
      ranks: ranksOfLead(comparePerformance(a.result.results[0], b.result.results[0])),
      scenario,
      digest: Math.floor(a.result.digest / 2 + b.result.digest / 3),
    };
  }
}

const ranksOfLead = (lead: number) => [lead < 0 ? 2 : 1, lead > 0 ? 2 : 1];
