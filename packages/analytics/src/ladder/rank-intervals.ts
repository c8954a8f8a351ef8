import { Random, standardNormal } from '@agon/engine';
import { dot } from '../linear-algebra.ts';

const DRAWS = 400;
/** The draws left out at each end. Between the 10th and the 391st of 400 lies 95% on average. */
const TAIL = 9;

/** Each bot's 95% interval of rank, from whole ladders drawn with the `errors` of `errorsOf`. */
export function rankIntervals(strengths: Float64Array, errors: readonly Float64Array[]) {
  // Always the same draws, so that the same games give the same intervals.
  const random = new Random('ranks');
  const ranks = errors.map(() => new Int32Array(DRAWS));
  const normals = new Float64Array(errors[0]?.length ?? 0);
  for (let draw = 0; draw < DRAWS; draw++) {
    for (let at = 0; at < normals.length; at++) normals[at] = standardNormal(random);
    const drawn = strengths.map((strength, bot) => strength + dot(errors[bot], normals));
    const rising = drawn.slice().sort();
    for (let bot = 0; bot < drawn.length; bot++) ranks[bot][draw] = rankAmong(rising, drawn[bot]);
  }
  return ranks.map((drawn) => ({ best: drawn.sort()[TAIL], worst: drawn[DRAWS - 1 - TAIL] }));
}

/** One more than the number of greater values. */
export function rankAmong(rising: Float64Array, value: number): number {
  let low = 0;
  for (let high = rising.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (rising[middle] > value) high = middle;
    else low = middle + 1;
  }
  return 1 + rising.length - low;
}
