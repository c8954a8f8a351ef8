import { type Move, mixHash, type Random, type Seat } from '@agon/engine';
import type { MoveSet } from './move-set.ts';
import type { MctsSettings } from './settings.ts';

/** What is known about one move. */
export class Arm {
  visits = 0;
  total = 0;
  squares = 0;
  /** Iterations in which the seat played this move here or later: "all moves as first". */
  raveVisits = 0;
  raveTotal = 0;

  constructor(readonly move: Move) {}

  get mean(): number {
    return this.total / this.visits;
  }

  get varianceOfMean(): number {
    return Math.max(0, this.squares / this.visits - this.mean ** 2) / this.visits;
  }
}

/**
 * One seat's decision at one node. Seats that move at once each have their own, so none can answer
 * what another has picked in the same turn (decoupled UCT).
 */
export class Choice {
  /** The arms of the first moves on offer: as many as progressive widening has let in. */
  readonly arms: Arm[] = [];
  /** The moves on offer, in the model's order and in that of widening. */
  private readonly listed: Move[] = [];
  private offered = this.listed;
  /** Every arm so far, once the moves on offer have been seen to vary. */
  private armOfMove: Map<Move, Arm> | undefined;
  private visits = 0;
  private total = 0;
  private squares = 0;
  private lowest = Number.POSITIVE_INFINITY;
  private highest = Number.NEGATIVE_INFINITY;

  constructor(
    readonly seat: Seat,
    private readonly settings: MctsSettings<never>,
    /** Shuffles moves that come unranked, the same way in every sample. */
    private readonly salt: number,
  ) {}

  /** Sets the moves that are legal in the sampled state. */
  offer(moves: Int32Array, count: number, ranked: boolean): void {
    const { listed, salt } = this;
    let same = 0;
    while (same < listed.length && listed[same] === moves[same]) same++;
    if (same === count && count === listed.length) return;
    if (this.arms.length > 0) {
      this.armOfMove ??= new Map(this.arms.map((arm) => [arm.move, arm]));
      this.arms.length = 0;
    }
    listed.length = count;
    for (let index = 0; index < count; index++) listed[index] = moves[index];
    if (!ranked) this.offered = listed.toSorted((a, b) => mixHash(salt, a) - mixHash(salt, b));
  }

  /** UCB1, with the mean blended with its RAVE mean by Gelly and Silver's (2007) schedule. */
  select(random: Random): Arm {
    this.widen();
    const { arms } = this;
    const { c, rave } = this.settings;
    const exploration = c * this.spread() * Math.sqrt(Math.log(this.visits + 1));
    let best = arms[0];
    let bestScore = Number.NEGATIVE_INFINITY;
    for (const arm of arms) {
      if (arm.visits === 0) return arm;
      let value = arm.total / arm.visits;
      if (arm.raveVisits > 0) {
        const weight = Math.sqrt(rave / (3 * arm.visits + rave));
        value += weight * (arm.raveTotal / arm.raveVisits - value);
      }
      // Up to 5% of jitter keeps seats that move at once from falling into step with each other.
      const jitter = 1 + (random.bits() & 1023) * 5e-5;
      const score = value + (exploration * jitter) / Math.sqrt(arm.visits);
      if (score > bestScore) {
        bestScore = score;
        best = arm;
      }
    }
    return best;
  }

  update(arm: Arm, value: number): void {
    this.visits++;
    this.total += value;
    this.squares += value * value;
    arm.visits++;
    arm.total += value;
    arm.squares += value * value;
    if (value < this.lowest) this.lowest = value;
    if (value > this.highest) this.highest = value;
  }

  updateRave(playedLater: MoveSet, value: number): void {
    for (const arm of this.arms) {
      if (playedLater.has(this.seat, arm.move)) {
        arm.raveVisits++;
        arm.raveTotal += value;
      }
    }
  }

  /** The moves on offer that were tried, the most visited first. */
  ranking(): Arm[] {
    const { armOfMove } = this;
    const arms = armOfMove ? this.offered.flatMap((move) => armOfMove.get(move) ?? []) : this.arms;
    return arms
      .filter((arm) => arm.visits > 0)
      .sort((a, b) => b.visits - a.visits || b.mean - a.mean);
  }

  /**
   * The standard deviation of the values seen here, which lets one `c` suit wins and losses as well
   * as estimates that differ by a percent. Its floor keeps an unlucky arm from being shut out.
   */
  private spread(): number {
    const { visits, total, squares, lowest, highest } = this;
    // While all values are alike, any positive weight takes the arms in turn.
    if (highest <= lowest) return 1;
    const variance = squares / visits - (total / visits) ** 2;
    return Math.sqrt(Math.max(variance, (0.15 * (highest - lowest)) ** 2));
  }

  private widen(): void {
    const { arms, offered, armOfMove } = this;
    if (arms.length === offered.length) return;
    const { widening } = this.settings;
    const width = widening > 0 ? widening * Math.sqrt(this.visits + 1) : offered.length;
    while (arms.length < Math.min(width, offered.length)) {
      const move = offered[arms.length];
      const arm = armOfMove?.get(move) ?? new Arm(move);
      armOfMove?.set(move, arm);
      arms.push(arm);
    }
  }
}

/**
 * When seats move at once, always playing the most visited move can be exploited. The moves of an
 * equilibrium are all equally good, so this draws, by visits, from those that are within half a
 * standard error of it. A wider margin measurably weakens play where no mixing is needed.
 */
export function drawAmongEquals(ranking: readonly Arm[], random: Random): Arm {
  const [best] = ranking;
  const equals = ranking.filter(
    (arm) => best.mean - arm.mean <= Math.sqrt(best.varianceOfMean + arm.varianceOfMean) / 2,
  );
  let ticket = random.fraction() * equals.reduce((sum, arm) => sum + arm.visits, 0);
  for (const arm of equals) {
    ticket -= arm.visits;
    if (ticket < 0) return arm;
  }
  return best;
}
