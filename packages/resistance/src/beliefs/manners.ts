// How likely players are to do and say things, given who the spies are.
import type { Seat } from '@agon/engine';
import { crowdsOut, type Position, spiesFor } from '../rules.ts';
import { includes, type Seats, sizeOf } from '../seats.ts';

/**
 * A model of the players. Each method gives a likelihood, were `spies` the spies, up to a factor that
 * is the same whoever they are. The position is the one before the move; its own `spies` is not known.
 */
export interface Manners {
  proposal(spies: Seats, position: Position, team: Seats): number;
  /** The chance that the seat approves the position's team. */
  approval(spies: Seats, position: Position, seat: Seat): number;
  /** The chance that each spy on the team sabotages. */
  sabotage(spies: Seats, position: Position): number;
  /** Of the speaker calling the subject a spy, or with `accuses` false, innocent. */
  claim(spies: Seats, players: number, speaker: Seat, subject: Seat, accuses: boolean): number;
}

/** Concludes only what the missions prove. */
export const LOGIC_ONLY: Manners = {
  proposal: () => 1,
  approval: () => 0.5,
  sabotage: () => 0.5,
  claim: () => 1,
};

/** How much more readily the resistance picks a clean team, once there is anything to go on. */
const CLEAN_PICK = 2;
/** How readily a spy picks a team with too few spies to fail, and one with more than it needs. */
const [TOO_FEW, TOO_MANY] = [0.1, 0.35];
/** How much more readily the resistance accuses a spy than an innocent, and a spy does. */
const [HONEST_AIM, CROOKED_AIM] = [1.4, 0.45];

function choose(from: number, count: number): number {
  let ways = count < 0 || count > from ? 0 : 1;
  for (let at = 0; at < count && ways > 0; at++) ways = (ways * (from - at)) / (at + 1);
  return ways;
}

function liking(isSpy: boolean, aboard: number, { failsAt, mission }: Position): number {
  if (!isSpy) return aboard < failsAt && mission > 1 ? CLEAN_PICK : 1;
  if (aboard === failsAt) return 1;
  return aboard < failsAt ? TOO_FEW : TOO_MANY;
}

/** By table, mission and the leader's role: the sum of its liking for the teams that have itself. */
const totals = new Map<number, number>();

function totalLiking(isSpy: boolean, position: Position): number {
  const { players, mission, teamSize } = position;
  const key = (players * 8 + mission) * 2 + Number(isSpy);
  let total = totals.get(key) ?? 0;
  if (total > 0) return total;
  const otherSpies = spiesFor(players) - Number(isSpy);
  for (let taken = 0; taken < teamSize; taken++) {
    const teams =
      choose(otherSpies, taken) * choose(players - 1 - otherSpies, teamSize - 1 - taken);
    total += teams * liking(isSpy, taken + Number(isSpy), position);
  }
  totals.set(key, total);
  return total;
}

/** Rules of thumb that fit most players, and that no single move can refute. */
export const USUAL_MANNERS: Manners = {
  proposal(spies, position, team) {
    const isSpy = includes(spies, position.leader);
    return liking(isSpy, sizeOf(team & spies), position) / totalLiking(isSpy, position);
  },

  approval(spies, position, seat) {
    const { team, leader, players, mission } = position;
    const isSpy = includes(spies, seat);
    if (position.isLastTry) return isSpy ? 0.6 : 0.92;
    if (seat === leader) return 0.9;
    const isAboard = includes(team, seat);
    const canFail = sizeOf(team & spies) >= position.failsAt;
    if (isSpy && !canFail) return mission === 1 ? 0.5 : 0.3;
    if (position.failsAt === 1 && crowdsOut(team, seat, players)) return isSpy ? 0.5 : 0.3;
    if (isSpy) return isAboard ? 0.8 : 0.65;
    if (mission === 1) return isAboard ? 0.8 : 0.62;
    if (canFail) return isAboard ? 0.65 : 0.45;
    return isAboard ? 0.8 : 0.6;
  },

  sabotage(spies, { team, failsAt, mission, isMatchPoint }) {
    const aboard = sizeOf(team & spies);
    if (aboard < failsAt) return 0.5;
    if (isMatchPoint) return aboard === failsAt ? 0.95 : 0.8;
    if (aboard > failsAt) return 0.55;
    return mission === 1 ? 0.55 : 0.85;
  },

  claim(spies, players, speaker, subject, accuses) {
    const isSpy = includes(spies, speaker);
    const atSpies = isSpy ? CROOKED_AIM : HONEST_AIM;
    const aim = accuses ? atSpies : 1 / atSpies;
    const otherSpies = spiesFor(players) - Number(isSpy);
    return (includes(spies, subject) ? aim : 1) / (otherSpies * aim + players - 1 - otherSpies);
  },
};

/** The chance of exactly so many sabotages. */
export function chanceOfSabotages(aboard: number, sabotages: number, each: number): number {
  if (sabotages > aboard) return 0;
  let chance = choose(aboard, sabotages);
  for (let spy = 0; spy < aboard; spy++) chance *= spy < sabotages ? each : 1 - each;
  return chance;
}
