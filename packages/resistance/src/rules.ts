// The rules, on a position that both the referee and a search play on.
import { deepFreeze, type Seat } from '@agon/engine';
import { allSeats, includes, type Seats, sizeOf } from './seats.ts';
import type { Mission } from './types.ts';

export const MIN_PLAYERS = 5;
export const MAX_PLAYERS = 10;
export const MISSIONS_TO_WIN = 3;
/** If so many teams in a row are rejected, the spies win. */
export const MAX_ATTEMPTS = 5;
export const MAX_PROPOSALS = 5 * MAX_ATTEMPTS;

const TEAM_SIZES = [
  [2, 3, 2, 3, 3],
  [2, 3, 4, 3, 4],
  [2, 3, 3, 4, 4],
  [3, 4, 4, 5, 5],
  [3, 4, 4, 5, 5],
  [3, 4, 4, 5, 5],
];

const sabotagesToFail = (players: number, mission: number) =>
  mission === 4 && players >= 7 ? 2 : 1;

const MISSIONS = deepFreeze(
  TEAM_SIZES.map((sizes, row) =>
    sizes.map(
      (size, at): Mission => ({ size, failsAt: sabotagesToFail(MIN_PLAYERS + row, at + 1) }),
    ),
  ),
);

export const missionsFor = (players: number) => MISSIONS[players - MIN_PLAYERS];
export const spiesFor = (players: number) => Math.ceil(players / 3);

/** Whether a team must have a spy if this seat is none: three of five without it, for one. */
export function crowdsOut(team: Seats, seat: Seat, players: number): boolean {
  return !includes(team, seat) && sizeOf(team) >= players - spiesFor(players);
}

export enum Step {
  Propose,
  Vote,
  Mission,
  Over,
}

export class Position {
  step = Step.Propose;
  spies: Seats = 0;
  leader: Seat = 0;
  /** 0 until it is proposed. */
  team: Seats = 0;
  /** From 1. */
  attempt = 1;
  successes = 0;
  failures = 0;
  /** From 1: the one at hand, or the last once the game is over. */
  mission = 1;

  constructor(readonly players: number) {}

  get teamSize(): number {
    return TEAM_SIZES[this.players - MIN_PLAYERS][this.mission - 1];
  }

  get failsAt(): number {
    return sabotagesToFail(this.players, this.mission);
  }

  get toAct(): Seats {
    if (this.step === Step.Propose) return 1 << this.leader;
    if (this.step === Step.Vote) return allSeats(this.players);
    return this.step === Step.Mission ? this.team : 0;
  }

  get isLastTry(): boolean {
    return this.attempt === MAX_ATTEMPTS;
  }

  /** Whether this mission could decide the game. */
  get isMatchPoint(): boolean {
    return Math.max(this.successes, this.failures) === MISSIONS_TO_WIN - 1;
  }

  get hasResistanceWon(): boolean {
    return this.successes === MISSIONS_TO_WIN;
  }

  copyFrom(other: Position): void {
    this.step = other.step;
    this.spies = other.spies;
    this.leader = other.leader;
    this.team = other.team;
    this.attempt = other.attempt;
    this.mission = other.mission;
    this.successes = other.successes;
    this.failures = other.failures;
  }

  propose(team: Seats): void {
    this.team = team;
    this.step = Step.Vote;
  }

  /** Says whether the team is approved. A tie rejects it. */
  vote(ayes: Seats): boolean {
    const isApproved = 2 * sizeOf(ayes) > this.players;
    if (isApproved) this.step = Step.Mission;
    else if (this.isLastTry) this.step = Step.Over;
    else this.passTheLead(this.attempt + 1);
    return isApproved;
  }

  /** Only the card of a spy on the team can be one. */
  countSabotages(saboteurs: Seats): number {
    return sizeOf(saboteurs & this.team & this.spies);
  }

  endMission(sabotages: number): void {
    if (sabotages >= this.failsAt) this.failures++;
    else this.successes++;
    if (Math.max(this.successes, this.failures) === MISSIONS_TO_WIN) this.step = Step.Over;
    else this.passTheLead(1);
  }

  private passTheLead(attempt: number): void {
    this.attempt = attempt;
    this.mission = this.successes + this.failures + 1;
    this.leader = (this.leader + 1) % this.players;
    this.team = 0;
    this.step = Step.Propose;
  }
}
