// Finds the targets that are nearest to a chaser. Targets stand still during the chasers' turn, so
// they are sorted into squares once, and each chaser then looks only in those around it.
import { Act, STEP_X, STEP_Y } from '../actions.ts';
import { MAX_SPRITES } from '../limits.ts';
import { spend } from '../machine/allowance.ts';
import type { Kind } from '../machine/kind.ts';
import { Fixed, ints, nextOf, world, xOf, yOf } from '../machine/memory.ts';
import { lengthOf } from '../machine/physics.ts';
import { firstOf } from '../machine/records.ts';

/** A pool may list a kind twice. */
const MOST_TARGETS = 2 * MAX_SPRITES;
/** So few are quicker to go through than to sort. */
const MOST_UNSORTED = 12;
/** At most. */
const SQUARES_PER_TARGET = 4;
/** A `shift` that makes a square larger than any screen. */
const ONE_SQUARE = 20;

/** In the order of the pool. */
const targets = new Int32Array(MOST_TARGETS);
/** Places in `targets`, square by square. */
const sorted = new Int32Array(MOST_TARGETS);
/** By square. Its targets run from its entry to the next square's. */
const starts = new Int32Array(SQUARES_PER_TARGET * MOST_TARGETS + 2);
const ties = new Int32Array(MOST_TARGETS);

/** What `findNearest` found, in the order of the pool. */
export const nearest = new Int32Array(MOST_TARGETS);

const survey = {
  pool: [] as readonly Kind[],
  chaser: null as Kind | null,
  /** The tick for which it holds, or -1 if the chasers are among their own targets. */
  stamp: -1,
  /** A square's side is 2 to this power. */
  shift: ONE_SQUARE,
  lastColumn: 0,
  lastRow: 0,
};

/** What lies off the screen is in the squares at its edge. */
const columnOf = (x: number) => Math.max(0, Math.min(x >> survey.shift, survey.lastColumn));
const rowOf = (y: number) => Math.max(0, Math.min(y >> survey.shift, survey.lastRow));
const squareOf = (sprite: number) =>
  rowOf(yOf(sprite)) * (survey.lastColumn + 1) + columnOf(xOf(sprite));

function takeSurvey(pool: readonly Kind[], chaser: Kind): void {
  let count = 0;
  survey.pool = pool;
  survey.chaser = chaser;
  survey.stamp = world.stamp;
  for (let at = 0; at < pool.length; at++) {
    if (pool[at] === chaser) survey.stamp = -1;
    for (let target = firstOf(pool[at]); target !== 0; target = nextOf(target)) {
      sorted[count] = count;
      targets[count++] = target;
    }
  }
  survey.shift = ONE_SQUARE;
  survey.lastColumn = 0;
  survey.lastRow = 0;
  starts[0] = 0;
  starts[1] = count;
  if (count > MOST_UNSORTED && survey.stamp !== -1) sortIntoSquares(count);
}

function sortIntoSquares(count: number): void {
  const lastX = ints[Fixed.ScreenWidth] - 1;
  const lastY = ints[Fixed.ScreenHeight] - 1;
  let shift = 0;
  while (((lastX >> shift) + 1) * ((lastY >> shift) + 1) > SQUARES_PER_TARGET * count) shift++;
  survey.shift = shift;
  survey.lastColumn = lastX >> shift;
  survey.lastRow = lastY >> shift;
  const end = (survey.lastColumn + 1) * (survey.lastRow + 1) + 2;
  for (let square = 0; square < end; square++) starts[square] = 0;
  for (let at = 0; at < count; at++) starts[squareOf(targets[at]) + 2]++;
  for (let square = 2; square < end; square++) starts[square] += starts[square - 1];
  // Counting up from where a square starts leaves where the next one does.
  for (let at = 0; at < count; at++) sorted[starts[squareOf(targets[at]) + 1]++] = at;
}

export function distance(kind: Kind, x: number, y: number): number {
  return kind.isContinuous ? lengthOf(x, y) : Math.abs(x) + Math.abs(y);
}

/**
 * Finds the nearest sprites of a pool, and returns how many tie. With a line of `sight`, only those
 * straight ahead in that direction count.
 */
export function findNearest(sprite: number, kind: Kind, pool: readonly Kind[], sight = Act.Nil) {
  const isFresh = survey.stamp === world.stamp && survey.chaser === kind && survey.pool === pool;
  if (!isFresh) takeSurvey(pool, kind);
  const x = xOf(sprite);
  const y = yOf(sprite);
  const columns = survey.lastColumn + 1;
  for (let reach = 1; ; reach *= 2) {
    const left = Math.max(0, columnOf(x) - reach);
    const right = Math.min(survey.lastColumn, columnOf(x) + reach);
    const top = Math.max(0, rowOf(y) - reach);
    const bottom = Math.min(survey.lastRow, rowOf(y) + reach);
    let least = Number.POSITIVE_INFINITY;
    let count = 0;
    for (let row = top; row <= bottom; row++) {
      const first = starts[row * columns + left];
      const end = starts[row * columns + right + 1];
      spend(1 + end - first);
      for (let at = first; at < end; at++) {
        const gapX = xOf(targets[sorted[at]]) - x;
        const gapY = yOf(targets[sorted[at]]) - y;
        const gap = distance(kind, gapX, gapY);
        if (gap > least || (sight !== Act.Nil && !isAhead(gapX, gapY, sight))) continue;
        if (gap < least) count = 0;
        least = gap;
        ties[count++] = sorted[at];
      }
    }
    const isAll = right - left === survey.lastColumn && bottom - top === survey.lastRow;
    // Whatever is in the other squares is further away than this.
    if (isAll || least <= reach << survey.shift) return listTies(count);
  }
}

function listTies(count: number): number {
  for (let at = 1; at < count; at++) {
    const place = ties[at];
    let to = at;
    for (; to > 0 && ties[to - 1] > place; to--) ties[to] = ties[to - 1];
    ties[to] = place;
    spend(at - to);
  }
  for (let at = 0; at < count; at++) nearest[at] = targets[ties[at]];
  return count;
}

function isAhead(gapX: number, gapY: number, sight: Act): boolean {
  if (STEP_X[sight] === 0) return gapX === 0 && gapY * STEP_Y[sight] >= 0;
  return gapY === 0 && gapX * STEP_X[sight] >= 0;
}
