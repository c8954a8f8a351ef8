import { comparePerformance, type Performance } from './formula-one.ts';
import { type Rating, rate } from './ratings.ts';
import { Results } from './results.ts';

/** One bot's match in a round. */
export interface SoloEntry extends Performance {
  readonly name: string;
  /** Of the round in which it first played this very match: an earlier one, if this is a repeat. */
  readonly sampleId: string;
}

/** Results of bots that play alone. Every two are compared on each scenario and seed. */
export class SoloResults {
  readonly comparisons: Results;
  private readonly totals = new Map<string, { games: number; points: number }>();

  constructor(names: readonly string[]) {
    this.comparisons = new Results(names);
  }

  /** Adds the matches that were played on one scenario with one seed. */
  addRound(entries: readonly SoloEntry[], roundId: string): void {
    for (const [at, a] of entries.entries()) {
      const { games, points } = this.totals.get(a.name) ?? { games: 0, points: 0 };
      this.totals.set(a.name, { games: games + 1, points: points + a.wins });
      for (const b of entries.slice(at + 1)) {
        const sampleId = a.sampleId === b.sampleId ? a.sampleId : roundId;
        this.comparisons.add(a.name, b.name, (1 + comparePerformance(a, b)) / 2, sampleId);
      }
    }
  }

  /** `games` and `points` are the matches that a bot played and won, and not its comparisons. */
  ratings(prior?: number): Rating[] {
    // One match counts against all n - 1 others. Among equal bots that gives a round's points the
    // variance of a rank, (n² - 1) / 12, where independent games would have (n - 1) / 4.
    const widening = Math.sqrt((this.comparisons.names.length + 1) / 3);
    return rate(this.comparisons, prior).map((rating) => {
      const { name, elo, low, high } = rating;
      const widen = (bound: number | null) =>
        bound === null ? null : elo + widening * (bound - elo);
      return { ...rating, ...this.totals.get(name), low: widen(low), high: widen(high) };
    });
  }
}
