import type { Random } from '@agon/engine';
import { errorFunction } from 'simple-statistics';

/** The probability that a standard normal variable is below `z`. */
export const normalBelow = (z: number) => (1 + errorFunction(z / Math.SQRT2)) / 2;

/** By Box and Muller. */
export const standardNormal = (random: Random) =>
  Math.sqrt(-2 * Math.log(1 - random.fraction())) * Math.cos(2 * Math.PI * random.fraction());
