import type { Random } from '@agon/engine';
import { ELO_PER_LOGIT } from '../ratings.ts';
import { INFORMATION_OF_A_DRAW } from '../team-fit.ts';
import { needsOf } from './needs.ts';
import type { LadderRating } from './types.ts';

export interface Candidate {
  readonly bot: number;
  /** Null for a house bot. */
  readonly team: number | null;
}

/** A bot with fewer games is a newcomer. */
export const PLACEMENT_GAMES = 20;
/** The share of games given to whoever has waited longest, so that no rating goes stale. */
const ROTATION_SHARE = 0.45;
/** The share kept for the best bots to meet. All the other games go by need. */
const TOP_SHARE = 0.05;
/** Keeps every legal opponent possible. */
const LEAST_WEIGHT = 1e-12;

interface Entry {
  /** Those rated, and those picked since. */
  games: number;
  /** The number of the pick that last seated it. */
  lastPick: number;
  /** Of beating a bot rated 0. */
  readonly odds: number;
  variance: number;
  need: number;
  readonly eminence: number;
}

/** What a game is played for, which decides who is wanted in it. */
type Purpose = 'placement' | 'rotation' | 'top' | 'need';

const newcomer = (): Entry => ({
  games: 0,
  lastPick: 0,
  odds: 1,
  variance: 0,
  need: 0,
  eminence: 0,
});

/** Chooses who plays next. A pick takes time linear in the candidates, for each side. */
export class Matchmaker {
  private entries = new Map<number, Entry>();
  private picks = 0;
  private weights = new Float64Array(0);

  constructor(private readonly random: Random) {}

  update(ratings: readonly LadderRating[]): void {
    const entries = new Map<number, Entry>();
    for (const { rating, ...needs } of needsOf(ratings)) {
      const { bot, games, elo } = rating;
      const lastPick = this.entries.get(bot)?.lastPick ?? 0;
      entries.set(bot, { games, lastPick, odds: Math.exp(elo / ELO_PER_LOGIT), ...needs });
    }
    this.entries = entries;
  }

  /**
   * Bots by side, in random order, or undefined if the candidates make no table. A team has one
   * side at most. With more than two sides, house bots take those for which nobody else is left.
   * One of the first `needy` candidates is sure to be seated.
   */
  pick(
    candidates: readonly Candidate[],
    sides: number,
    needy = candidates.length,
  ): number[] | undefined {
    if (candidates.length < 2) return undefined;
    if (this.weights.length < candidates.length)
      this.weights = new Float64Array(2 * candidates.length);
    const entries = candidates.map(({ bot }) => this.entryOf(bot));
    const { first, purpose } = this.chooseFirst(entries.slice(0, needy));
    const table = [first];
    this.weighOpponents(entries, entries[first], purpose);
    while (table.length < sides) {
      this.exclude(candidates, candidates[table[table.length - 1]]);
      const next = this.draw(candidates.length);
      if (next < 0) break;
      table.push(next);
    }

    const house = this.random.shuffle(table.filter((at) => candidates[at].team === null));
    if (table.length < sides && house.length === 0) return undefined;
    for (let extra = 0; table.length < sides; extra++) table.push(house[extra % house.length]);
    this.picks++;
    for (const at of table) this.count(entries[at]);
    return this.random.shuffle(table.map((at) => candidates[at].bot));
  }

  private entryOf(bot: number): Entry {
    let entry = this.entries.get(bot);
    if (!entry) {
      entry = newcomer();
      this.entries.set(bot, entry);
    }
    return entry;
  }

  /** The bot for whose sake the game is played. */
  private chooseFirst(entries: readonly Entry[]): { first: number; purpose: Purpose } {
    let newest = this.random.below(entries.length);
    let idlest = newest;
    for (let at = 0; at < entries.length; at++) {
      if (entries[at].games < entries[newest].games) newest = at;
      if (entries[at].lastPick < entries[idlest].lastPick) idlest = at;
    }
    if (entries[newest].games < PLACEMENT_GAMES) return { first: newest, purpose: 'placement' };
    const lot = this.random.fraction();
    if (lot < ROTATION_SHARE) return { first: idlest, purpose: 'rotation' };
    const purpose = lot < ROTATION_SHARE + TOP_SHARE ? 'top' : 'need';
    for (let at = 0; at < entries.length; at++)
      this.weights[at] = this.worthOf(entries[at], purpose) + LEAST_WEIGHT;
    return { first: this.draw(entries.length), purpose };
  }

  private worthOf(entry: Entry, purpose: Purpose): number {
    if (purpose === 'need') return entry.need;
    return purpose === 'top' ? entry.eminence : this.picks + 1 - entry.lastPick;
  }

  /** An even game tells most. Uneven ones stay possible, and tie the ends of the ladder together. */
  private weighOpponents(entries: readonly Entry[], { odds }: Entry, purpose: Purpose): void {
    for (let at = 0; at < entries.length; at++) {
      const other = entries[at];
      const expected = odds / (odds + other.odds);
      const evenness = 4 * expected * (1 - expected);
      this.weights[at] = evenness * this.worthOf(other, purpose) + LEAST_WEIGHT;
    }
  }

  private exclude(candidates: readonly Candidate[], { bot, team }: Candidate): void {
    for (let at = 0; at < candidates.length; at++) {
      const other = candidates[at];
      if (other.bot === bot || (team !== null && other.team === team)) this.weights[at] = 0;
    }
  }

  /** One of the first `count` places by its weight, or -1 if none has any. */
  private draw(count: number): number {
    const { weights } = this;
    let total = 0;
    for (let at = 0; at < count; at++) total += weights[at];
    let rest = total * this.random.fraction();
    let drawn = -1;
    for (let at = 0; at < count && rest >= 0; at++) {
      if (weights[at] > 0) drawn = at;
      rest -= weights[at];
    }
    return drawn;
  }

  /** Until the next update, a pick stands for the game that it will be. */
  private count(entry: Entry): void {
    const narrowing = 1 / (1 + INFORMATION_OF_A_DRAW * entry.variance);
    entry.games++;
    entry.lastPick = this.picks;
    entry.variance *= narrowing;
    entry.need *= narrowing ** 2;
  }
}
