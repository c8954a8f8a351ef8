// Rules can ask for any amount of work, as when thousands of sprites in one cell all meet each
// other. A game that does is ended, at the same point on every machine.
import { Head, ints, Workspace } from './memory.ts';

/** In units of about one test of two boxes. */
export enum Work {
  PerTick = 1 << 19,
  /** What a game can save up. */
  Most = 1 << 25,
  Effect = 8,
}

/** Thrown out of the tick in which the allowance or the workspace runs out. */
export class Overload extends Error {}

export function spend(work: number): void {
  const left = ints[Head.Allowance] - work;
  ints[Head.Allowance] = left;
  if (left < 0) throw new Overload();
}

/** A record from the list of free ones at `free`, or else a new one. `link` chains the free ones. */
export function allocate(free: number, link: number, words: number): number {
  const reused = ints[free];
  if (reused !== 0) {
    ints[free] = ints[reused + link];
    return reused;
  }
  return extendHeap(words);
}

export function extendHeap(words: number): number {
  const record = ints[Head.Used];
  if (record + words > Workspace.StandIn) throw new Overload();
  ints[Head.Used] = record + words;
  return record;
}

export function release(free: number, link: number, record: number): void {
  ints[record + link] = ints[free];
  ints[free] = record;
}
