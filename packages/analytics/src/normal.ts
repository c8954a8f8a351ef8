import { errorFunction } from 'simple-statistics';

/** The probability that a standard normal variable is below `z`. */
export const normalBelow = (z: number) => (1 + errorFunction(z / Math.SQRT2)) / 2;
