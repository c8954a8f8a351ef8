import type { Random, Seat } from '@agon/engine';
import { type Position, spiesFor } from '../rules.ts';
import { allSeats, includes, lowestOf, type Seats, sizeOf, subsetsOf } from '../seats.ts';
import { chanceOfSabotages, type Manners } from './manners.ts';

/** Chances closer than this are a tie. */
const TINY = 1e-9;
const SCALING_ROUNDS = 12;
/** Keeps a chance of 0 that is adopted from ruling a placement out. */
const LEAST_DOUBT = 1e-3;

/**
 * A weight for every way to place the spies, as an onlooker would have it. A player adds what it
 * knows by passing its own seat as `innocent`. Nothing here allocates, so a search can carry one.
 */
export class Posterior {
  /** The placements. */
  readonly worlds: readonly Seats[];
  /** By world. They are in proportion to the chances, and the largest is 1. */
  readonly weights: Float64Array;
  private readonly suspicions: Float64Array;

  constructor(
    readonly players: number,
    private readonly manners: Manners,
  ) {
    this.worlds = subsetsOf(players, spiesFor(players));
    this.weights = new Float64Array(this.worlds.length).fill(1);
    this.suspicions = new Float64Array(players);
  }

  copyFrom({ weights }: Posterior): void {
    for (let at = 0; at < weights.length; at++) this.weights[at] = weights[at];
  }

  /** Each of these three takes the position before the move. */
  seeProposal(position: Position, team: Seats): void {
    const { worlds, weights, manners } = this;
    for (let at = 0; at < worlds.length; at++) {
      if (weights[at] > 0) weights[at] *= manners.proposal(worlds[at], position, team);
    }
    this.rescale();
  }

  seeVotes(position: Position, ayes: Seats): void {
    const { worlds, weights, manners, players } = this;
    for (let at = 0; at < worlds.length; at++) {
      for (let seat = 0; seat < players && weights[at] > 0; seat++) {
        const approval = manners.approval(worlds[at], position, seat);
        weights[at] *= includes(ayes, seat) ? approval : 1 - approval;
      }
    }
    this.rescale();
  }

  seeMission(position: Position, sabotages: number): void {
    const { worlds, weights, manners } = this;
    for (let at = 0; at < worlds.length; at++) {
      const aboard = sizeOf(worlds[at] & position.team);
      weights[at] *= chanceOfSabotages(aboard, sabotages, manners.sabotage(worlds[at], position));
    }
    this.rescale();
  }

  /** `strength` runs from -1, for calling the subject innocent, to 1 for calling it a spy. A `weight` of -1 takes the claim back. */
  seeClaim(speaker: Seat, subject: Seat, strength: number, weight = 1): void {
    const { worlds, weights, manners, players } = this;
    const power = weight * Math.abs(strength);
    for (let at = 0; at < worlds.length; at++) {
      if (weights[at] === 0) continue;
      const likelihood = manners.claim(worlds[at], players, speaker, subject, strength > 0);
      weights[at] *= power === 1 ? likelihood : Math.exp(power * Math.log(likelihood));
    }
    this.rescale();
  }

  /**
   * Moves the weights as little as will make each seat's chance of being a spy the given one, by
   * generalised iterative scaling (Darroch and Ratcliff 1972). What the missions rule out stays out.
   */
  adopt(chances: readonly number[], innocent: Seats = 0): void {
    const { worlds, weights, suspicions, players } = this;
    const power = 1 / spiesFor(players);
    for (let round = 0; round < SCALING_ROUNDS && this.sumSuspicions(innocent); round++) {
      // Each seat's factor takes the place of its suspicion.
      for (let seat = 0; seat < players; seat++)
        suspicions[seat] =
          ((chances[seat] + LEAST_DOUBT) / (suspicions[seat] + LEAST_DOUBT)) ** power;
      for (let at = 0; at < worlds.length; at++) {
        if (worlds[at] & innocent) continue;
        for (let rest = worlds[at]; rest !== 0; rest &= rest - 1)
          weights[at] *= suspicions[lowestOf(rest)];
      }
      this.rescale();
    }
  }

  /** Whether the missions leave any way for all these to be innocent. */
  allows(innocent: Seats): boolean {
    return this.weightOf(0, 1, innocent) > 0;
  }

  /** The chance that a team has fewer spies than `failsAt`. 0 if `innocent` cannot be. */
  chanceOfSafety(team: Seats, failsAt = 1, innocent: Seats = 0): number {
    return this.weightOf(team, failsAt, innocent) / this.weightOf(0, 1, innocent) || 0;
  }

  chanceOfSpy(seat: Seat, innocent: Seats = 0): number {
    return 1 - this.chanceOfSafety(1 << seat, 1, innocent);
  }

  /** Adds to `innocent` the least suspect of `from`, given those so far, until there are `size`. */
  safestTeam(size: number, innocent: Seats, random: Random, from = allSeats(this.players)): Seats {
    const { suspicions } = this;
    let team = innocent;
    if (!this.sumSuspicions(team)) this.sumSuspicions(0);
    for (let left = from & ~team; left !== 0 && sizeOf(team) < size; left &= ~team) {
      let best = lowestOf(left);
      let ties = 0;
      for (let rest = left; rest !== 0; rest &= rest - 1) {
        const lead = suspicions[best] - suspicions[lowestOf(rest)];
        if (lead > TINY) ties = 0;
        if (lead > -TINY && random.below(++ties) === 0) best = lowestOf(rest);
      }
      team |= 1 << best;
      if (sizeOf(team) < size) this.sumSuspicions(team);
    }
    return team;
  }

  /** Draws a placement. */
  sample(innocent: Seats, random: Random): Seats {
    const { worlds, weights } = this;
    let left = random.fraction() * this.weightOf(0, 1, innocent);
    let drawn = 0;
    for (let at = 0; at < worlds.length && left >= 0; at++) {
      if (worlds[at] & innocent || weights[at] === 0) continue;
      drawn = worlds[at];
      left -= weights[at];
    }
    return drawn;
  }

  private weightOf(team: Seats, failsAt: number, innocent: Seats): number {
    const { worlds, weights } = this;
    let sum = 0;
    for (let at = 0; at < worlds.length; at++) {
      if ((worlds[at] & innocent) === 0 && sizeOf(worlds[at] & team) < failsAt) sum += weights[at];
    }
    return sum;
  }

  /** Leaves `suspicions` as they were, and returns false, if `innocent` cannot be. */
  private sumSuspicions(innocent: Seats): boolean {
    const { worlds, weights, suspicions, players } = this;
    const total = this.weightOf(0, 1, innocent);
    if (total === 0) return false;
    for (let seat = 0; seat < players; seat++) suspicions[seat] = 0;
    for (let at = 0; at < worlds.length; at++) {
      if (worlds[at] & innocent) continue;
      for (let rest = worlds[at]; rest !== 0; rest &= rest - 1)
        suspicions[lowestOf(rest)] += weights[at] / total;
    }
    return true;
  }

  private rescale(): void {
    const { weights } = this;
    let largest = 0;
    for (let at = 0; at < weights.length; at++) largest = Math.max(largest, weights[at]);
    for (let at = 0; at < weights.length; at++) weights[at] /= largest;
  }
}
