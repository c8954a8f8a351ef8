// `Math.sin` differs in its last bit between JavaScript engines, and a last bit can move a sprite
// by a pixel. These use only the four operations, on pairs of doubles, and round once at the end.

const HALF_PI = Math.PI / 2;
/** What `HALF_PI` falls short of π/2 by. */
const HALF_PI_REST = 6.123233995736766e-17;
const SPLITTER = 2 ** 27 + 1;
/** Later terms of the series are too small to need a pair. */
const EXACT_TERMS = 4;
const TERMS = 11;
const MEMORY = 256;
const SLOTS_PER_RADIAN = 16;

/** What rounding takes from `a * b` (Dekker, 1971). */
function productError(a: number, b: number): number {
  const aHigh = SPLITTER * a - (SPLITTER * a - a);
  const bHigh = SPLITTER * b - (SPLITTER * b - b);
  const [aLow, bLow] = [a - aHigh, b - bHigh];
  return aHigh * bHigh - a * b + aHigh * bLow + aLow * bHigh + aLow * bLow;
}

/** The sine of an angle plus a number of quarter turns. */
function sineAfter(angle: number, quarters: number): number {
  const turns = Math.round(angle / HALF_PI);
  const near = angle - turns * HALF_PI;
  const rest = -productError(turns, HALF_PI) - turns * HALF_PI_REST;
  const x = near + rest;
  const xLow = near - x + rest;
  const square = x * x;
  const squareLow = productError(x, x) + 2 * x * xLow;
  const quadrant = (turns + quarters) & 3;
  const odd = 1 - (quadrant & 1);

  // Taylor's series from the inside out: sum = 1 - x² · sum / (n · (n - 1)).
  let sum = 1;
  let sumLow = 0;
  for (let term = TERMS; term > 0; term--) {
    const divisor = (2 * term + odd) * (2 * term + odd - 1);
    const product = square * sum;
    const quotient = product / divisor;
    if (term <= EXACT_TERMS) {
      const productLow = productError(square, sum) + square * sumLow + squareLow * sum;
      const remainder = product - quotient * divisor - productError(quotient, divisor);
      sumLow = 1 - (1 - quotient) - quotient - (remainder + productLow) / divisor;
    }
    sum = 1 - quotient;
  }
  const value = odd ? x * sum + (productError(x, sum) + x * sumLow + xLow * sum) : sum + sumLow;
  return quadrant < 2 ? value : -value;
}

/** A ship turns by fixed steps, so a search meets the same few angles over and over. */
function remembering(quarters: number): (angle: number) => number {
  const angles = new Float64Array(MEMORY);
  const values = new Float64Array(MEMORY).fill(sineAfter(0, quarters));
  return (angle) => {
    const slot = (angle * SLOTS_PER_RADIAN) & (MEMORY - 1);
    if (!Object.is(angles[slot], angle)) {
      angles[slot] = angle;
      values[slot] = sineAfter(angle, quarters);
    }
    return values[slot];
  };
}

export const sine = remembering(0);
export const cosine = remembering(1);
