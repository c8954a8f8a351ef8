import type { Random } from '@agon/engine';
import type { Point } from './dials.ts';

/** Climbs a noisy function. Its state is plain data and is never changed, so it can be saved at any time. */
export interface Optimiser<State extends { readonly best: Point }> {
  /** `step` is the size of its first steps. */
  start(point: Point, step: number): State;
  propose(state: State, count: number, random: Random): Point[];
  /** `fitness` is by point, and higher is better. It need only be comparable within one call. */
  learn(state: State, points: readonly Point[], fitness: readonly number[]): State;
}

export const sum = (values: readonly number[]) => values.reduce((total, it) => total + it, 0);

/** The indices of the values, from the highest down. */
export const bestFirst = (values: readonly number[]) =>
  [...values.keys()].sort((a, b) => values[b] - values[a]);
