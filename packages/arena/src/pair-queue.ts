import type { Seed } from '@agon/engine';
import type { MatchSummary } from './match-runner.ts';

/** A pairing's two matches of one round. The very last may be alone, and so is a lone player's. */
export interface Pair {
  readonly matches: readonly MatchSummary[];
  /** Of the round in which these very games were first played: an earlier one, if they are a repeat. */
  readonly firstSeed: Seed;
  readonly isRepeat: boolean;
}

/** Puts matches back in the order of the schedule, whatever order they end in. */
export class PairQueue {
  private readonly waiting = new Map<number, MatchSummary>();
  private next = 0;
  /** By seating and scenario: the first round and its digests, until some round goes otherwise. */
  private readonly alwaysPlayed = new Map<string, { seed: Seed; digests: string[] } | null>();

  constructor(
    private readonly matches: number,
    private readonly size: 1 | 2 = 2,
  ) {}

  /** Yields the pairs that this match makes ready. */
  *add(summary: MatchSummary): Generator<Pair> {
    this.waiting.set(summary.match, summary);
    while (this.next < this.matches) {
      const numbers = [this.next, this.next + 1]
        .slice(0, this.size)
        .filter((match) => match < this.matches);
      const matches = numbers.flatMap((match) => this.waiting.get(match) ?? []);
      if (matches.length < numbers.length) return;
      for (const match of numbers) this.waiting.delete(match);
      this.next += this.size;
      const firstSeed = this.seedFirstPlayed(matches);
      yield { matches, firstSeed, isRepeat: firstSeed !== matches[0].seed };
    }
  }

  /** Bots with no chance in them play a map the same way each time, which is no new evidence. */
  private seedFirstPlayed(matches: readonly MatchSummary[]): Seed {
    const [{ seating, scenario, seed }] = matches;
    const key = `${seating} ${scenario}`;
    const digests = matches.map((match) => match.digest);
    const first = this.alwaysPlayed.get(key);
    if (first && digests.every((digest, at) => digest === first.digests[at])) return first.seed;
    this.alwaysPlayed.set(key, first === undefined ? { seed, digests } : null);
    return seed;
  }
}
