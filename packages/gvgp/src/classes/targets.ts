// How chasers choose what to chase, and which way that takes them.
import { Act, STEP_X, STEP_Y } from '../actions.ts';
import { MAX_SPRITES } from '../limits.ts';
import { drawAside, drawBelow } from '../machine/generator.ts';
import type { Kind } from '../machine/kind.ts';
import { countOf } from '../machine/lifecycle.ts';
import { ints, List, nextOf, xOf, yOf } from '../machine/memory.ts';
import { lengthOf } from '../machine/physics.ts';
import { firstOf } from '../machine/records.ts';
import type { Rulebook } from '../machine/rulebook.ts';

/** The kinds whose instances a chaser chooses among just now. */
export type Pool = () => readonly Kind[];

/** The type's own instances, or its family's if it has none. */
export function poolOfType(type: number, book: Rulebook): Pool {
  const family = book.watch(type);
  const own = [book.kinds[type]];
  return () => (ints[own[0].list + List.Count] > 0 ? own : family);
}

/** Those of one of the types, at random. The reference lists that type's own instances twice. */
export function poolOfAlternatives(types: readonly number[], book: Rulebook): Pool {
  const pools = types.map((type) => [book.kinds[type], ...book.watch(type)]);
  const all = [...new Set(pools.flat())];
  const none: Kind[] = [];
  return () => {
    if (countOf(all) === 0) return none;
    return pools[pools.length === 1 ? 0 : (drawAside() * pools.length) | 0];
  };
}

/** What `findNearest` found, in the order of the pool. */
export const nearest = new Int32Array(2 * MAX_SPRITES);

function distance(kind: Kind, x: number, y: number): number {
  return kind.isContinuous ? lengthOf(x, y) : Math.abs(x) + Math.abs(y);
}

/**
 * Finds the nearest sprites of a pool, and returns how many tie. With a line of `sight`, only those
 * straight ahead in that direction count.
 */
export function findNearest(sprite: number, kind: Kind, pool: readonly Kind[], sight = Act.Nil) {
  const x = xOf(sprite);
  const y = yOf(sprite);
  let least = Number.POSITIVE_INFINITY;
  let count = 0;
  for (let at = 0; at < pool.length; at++) {
    for (let target = firstOf(pool[at]); target !== 0; target = nextOf(target)) {
      const gapX = xOf(target) - x;
      const gapY = yOf(target) - y;
      const gap = distance(kind, gapX, gapY);
      if (gap > least || (sight !== Act.Nil && !isAhead(gapX, gapY, sight))) continue;
      if (gap < least) count = 0;
      least = gap;
      nearest[count++] = target;
    }
  }
  return count;
}

function isAhead(gapX: number, gapY: number, sight: Act): boolean {
  if (STEP_X[sight] === 0) return gapX === 0 && gapY * STEP_Y[sight] >= 0;
  return gapY === 0 && gapX * STEP_X[sight] >= 0;
}

const ways = new Uint8Array(4 * nearest.length);

/**
 * Draws one of the directions in which a pixel's move brings the sprite closer to one of the
 * `nearest`, or takes it further if it flees. `Act.Nil` if there is none.
 */
export function drawWay(
  sprite: number,
  kind: Kind,
  targets: number,
  flees: boolean,
  maxDistance: number,
): Act {
  let count = 0;
  for (let at = 0; at < targets; at++) {
    const gapX = xOf(nearest[at]) - xOf(sprite);
    const gapY = yOf(nearest[at]) - yOf(sprite);
    if (maxDistance >= 0 && distance(kind, gapX, gapY) > maxDistance) continue;
    if (gapY < 0 !== flees) ways[count++] = Act.Up;
    if (gapX < 0 !== flees) ways[count++] = Act.Left;
    if (gapY > 0 !== flees) ways[count++] = Act.Down;
    if (gapX > 0 !== flees) ways[count++] = Act.Right;
  }
  return count === 0 ? Act.Nil : ways[drawBelow(count)];
}
