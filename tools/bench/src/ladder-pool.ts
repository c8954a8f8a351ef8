import { type Candidate, LadderBook, type LadderRating, Matchmaker } from '@agon/analytics';
import { Random, standardNormal } from '@agon/engine';

export type Pairing = 'ladder' | 'uniform';

const ENTRANTS = 100;
export const DEVIATION = 200;

export const winChance = (lead: number) => 1 / (1 + 10 ** (-lead / 400));

/** A ladder of bots whose true Elo is known. A bot's id is its true rank. */
export class SimulatedPool {
  /** By id less one, with mean 0. */
  readonly elos: readonly number[];
  ratings: readonly LadderRating[] = [];
  private games = 0;
  private readonly book = new LadderBook();
  private readonly random: Random;
  private readonly matchmaker: Matchmaker;
  private readonly candidates: readonly Candidate[];

  constructor(
    seed: string,
    private readonly pairing: Pairing,
    deviation: number,
  ) {
    const entrants = new Random(seed, 'entrants');
    const drawn = Array.from({ length: ENTRANTS }, () => deviation * standardNormal(entrants));
    const mean = drawn.reduce((sum, elo) => sum + elo) / ENTRANTS;
    this.elos = drawn.map((elo) => elo - mean).sort((a, b) => b - a);
    this.candidates = entrants.shuffle(drawn.map((_, at) => ({ bot: at + 1, team: at + 1 })));
    this.random = new Random(seed, 'games');
    this.matchmaker = new Matchmaker(new Random(seed, 'picks'));
  }

  /** Plays up to `games` in all, and fits them. The matchmaker gets each fit a whole batch late. */
  playUntil(games: number): void {
    for (; this.games < games; this.games++) {
      const bots = this.pair();
      const lead = this.elos[bots[0] - 1] - this.elos[bots[1] - 1];
      const ranks = this.random.chance(winChance(lead)) ? [1, 2] : [2, 1];
      this.book.add({ bots, ranks, scenario: 'simulated', digest: this.games });
    }
    this.matchmaker.update(this.ratings);
    this.ratings = this.book.fit(this.candidates.map(({ bot }) => bot)).ratings;
  }

  private pair(): number[] {
    if (this.pairing === 'ladder') return this.matchmaker.pick(this.candidates, 2) as number[];
    const first = this.random.below(ENTRANTS);
    return [first + 1, ((first + this.random.between(1, ENTRANTS - 1)) % ENTRANTS) + 1];
  }
}
