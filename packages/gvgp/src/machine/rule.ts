import type { Kind } from './kind.ts';
import { ints, reals, scoreAt, world } from './memory.ts';

/** What an application of an effect earns. An effect that returns nothing earns `Reward.All`. */
export enum Reward {
  Nothing = 0,
  Score = 1,
  Counter = 2,
  CounterElse = 4,
  /** `scoreChangeIfKilled`. */
  KillScore = 8,
  /** Everything counts twice. */
  Double = 16,
  NoScore = Counter | CounterElse,
  All = Score | NoScore,
}

/** A missing subject or partner is 0. A batch effect is given the number of its partners instead. */
// biome-ignore lint/suspicious/noConfusingVoidType: most effects have nothing to say.
export type Apply = (subject: number, partner: number) => Reward | void;

/** By player or by counter. Empty if all are 0. */
export interface Prizes {
  readonly scores: readonly number[];
  readonly killScores: readonly number[];
  readonly counters: readonly number[];
  readonly countersElse: readonly number[];
}

/** One line's effect on one pair of types. */
export class Rule {
  /** The stamp of the tick in which a shield stops it. */
  shieldedIn = -1;
  private readonly hasPrizes: boolean;

  constructor(
    readonly effect: string,
    readonly apply: Apply,
    readonly isBatch: boolean,
    readonly repeat: number,
    private readonly prizes: Prizes,
    /** For an effect that does not say. */
    private readonly usualReward: Reward,
  ) {
    this.hasPrizes = Object.values(prizes).some((list) => list.length > 0);
  }

  /** Applies the effect and pays for it: what it has earned, and `granted` in any case. */
  fire(subject: number, partner: number, granted = Reward.Nothing): void {
    const earned = this.apply(subject, partner);
    if (!this.hasPrizes) return;
    const reward = earned ?? this.usualReward;
    this.pay(granted === Reward.Nothing ? reward : (reward & ~Reward.KillScore) | granted);
  }

  pay(reward: Reward): void {
    const { scores, killScores, counters, countersElse } = this.prizes;
    const times = reward & Reward.Double ? 2 : 1;
    if (reward & Reward.Score) addScores(scores, times);
    if (reward & Reward.KillScore) addScores(killScores, times);
    if (reward & Reward.Counter) addCounters(counters, times);
    if (reward & Reward.CounterElse) addCounters(countersElse, times);
  }
}

function addScores(changes: readonly number[], times: number): void {
  for (let at = 0; at < changes.length; at++) reals[scoreAt(at)] += times * changes[at];
}

function addCounters(changes: readonly number[], times: number): void {
  const { countersAt } = world.book;
  for (let at = 0; at < changes.length; at++) ints[countersAt + at] += times * changes[at];
}

/** The collision rules that are written on one ordered pair of names, in the order of the file. */
export class Pair {
  readonly rules: Rule[] = [];
  readonly subjects: readonly Kind[];
  /** By type, its place among the partners, from 1. 0 for any other. */
  readonly partnerRanks: Int32Array;
  partnerBits = 0;

  constructor(
    readonly subject: Kind,
    readonly partner: Kind,
    readonly bit: number,
    types: number,
  ) {
    this.subjects = subject.family.filter(({ className }) => className !== null);
    this.partnerRanks = new Int32Array(types);
    for (const [at, { type }] of partner.family.entries()) this.partnerRanks[type] = at + 1;
  }
}

/** The edge rules that are written on one name. */
export interface EdgeRules {
  readonly subjects: readonly Kind[];
  readonly rules: Rule[];
  readonly bit: number;
}

export interface TimedRule {
  readonly rule: Rule;
  /** Null for one that `addTimer` queues, which has no subject. */
  readonly subjects: readonly Kind[] | null;
  /** The tick at which a `TIME` rule is first due. */
  readonly firstDue: number;
  /** 0 unless it repeats. */
  readonly period: number;
}
