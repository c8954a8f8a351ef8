import type { Point } from '../galaxy.ts';
import type { Planet } from '../types.ts';
import type { Disc, Size } from './layout.ts';
import type { Motion } from './motion.ts';

export interface Scene extends Size {
  readonly discs: readonly Disc[];
  readonly motion: Motion;
  readonly time: number;
  readonly planets: readonly Planet[];
  isNumbered(planet: number): boolean;
}

export function isInSight({ width, height }: Size, { x, y }: Point, margin: number): boolean {
  return x > -margin && y > -margin && x < width + margin && y < height + margin;
}

/** A size in pixels for whatever is not a planet, so that all keeps in proportion. */
export function unitOf({ discs }: Scene): number {
  const mean = discs.reduce((sum, { radius }) => sum + radius, 0) / discs.length;
  return Math.min(14, 3 + mean * 0.33);
}
