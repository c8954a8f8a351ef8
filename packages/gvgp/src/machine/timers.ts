// Pending timers, in a list by due tick. Of those due together, the last queued runs first.
import { mixHash } from '@agon/engine';
import { allocate, release, spend, Work } from './allowance.ts';
import { Flag, Head, has, idOf, ints, nextOf, world } from './memory.ts';
import { firstOf } from './records.ts';
import { Reward, type TimedRule } from './rule.ts';

enum Timer {
  Due,
  /** An index into the rulebook's timed rules. */
  Rule,
  Next,
  Previous,
  Words,
}

export function queueTimer(rule: number, due: number): void {
  let next = 0;
  let previous = ints[Head.LastTimer];
  while (previous !== 0 && ints[previous + Timer.Due] >= due) {
    next = previous;
    previous = ints[previous + Timer.Previous];
    spend(1);
  }
  const timer = allocate(Head.FreeTimer, Timer.Next, Timer.Words);
  ints[timer + Timer.Due] = Math.min(due, 2 ** 31 - 1);
  ints[timer + Timer.Rule] = rule;
  ints[timer + Timer.Next] = next;
  ints[timer + Timer.Previous] = previous;
  ints[previous === 0 ? Head.FirstTimer : previous + Timer.Next] = timer;
  ints[next === 0 ? Head.LastTimer : next + Timer.Previous] = timer;
}

export function runTimers(): void {
  const tick = ints[Head.Tick];
  for (;;) {
    const timer = ints[Head.FirstTimer];
    if (timer === 0 || ints[timer + Timer.Due] > tick) return;
    const index = ints[timer + Timer.Rule];
    const next = ints[timer + Timer.Next];
    ints[Head.FirstTimer] = next;
    ints[next === 0 ? Head.LastTimer : next + Timer.Previous] = 0;
    release(Head.FreeTimer, Timer.Next, timer);
    const timed = world.book.timedRules[index];
    fire(timed);
    if (timed.period > 0) queueTimer(index, tick + timed.period);
  }
}

function fire({ rule, subjects }: TimedRule): void {
  spend(Work.Effect);
  if (subjects === null) {
    rule.apply(0, 0);
    rule.pay(Reward.Score);
    return;
  }
  for (const kind of subjects) {
    const idLimit = ints[Head.NextId];
    for (let at = firstOf(kind); at !== 0 && idOf(at) < idLimit; at = nextOf(at)) {
      spend(Work.Effect);
      if (!has(at, Flag.Doomed | Flag.Dead)) rule.fire(at, 0, Reward.Score);
    }
  }
}

export type PendingTimer = readonly [rule: number, due: number];

/** In the order in which they will run. */
export function listTimers(): PendingTimer[] {
  const timers: PendingTimer[] = [];
  for (let timer = ints[Head.FirstTimer]; timer !== 0; timer = ints[timer + Timer.Next]) {
    timers.push([ints[timer + Timer.Rule], ints[timer + Timer.Due]]);
  }
  return timers;
}

/** Adds timers from `listTimers` to a state that has none. */
export function restoreTimers(timers: readonly PendingTimer[]): void {
  for (const [rule, due] of timers) {
    // Queued as the latest, it goes to the end.
    queueTimer(rule, Number.POSITIVE_INFINITY);
    ints[ints[Head.LastTimer] + Timer.Due] = due;
  }
}

export function hashTimers(start: number): number {
  let hash = start;
  for (let timer = ints[Head.FirstTimer]; timer !== 0; timer = ints[timer + Timer.Next]) {
    hash = mixHash(
      mixHash(hash, ints[timer + Timer.Rule]),
      ints[timer + Timer.Due] - ints[Head.Tick],
    );
  }
  return hash;
}
