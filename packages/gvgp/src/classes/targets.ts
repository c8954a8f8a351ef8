// How chasers choose what to chase, and which way that takes them.
import { Act } from '../actions.ts';
import { drawAside, drawBelow } from '../machine/generator.ts';
import type { Kind } from '../machine/kind.ts';
import { countOf } from '../machine/lifecycle.ts';
import { ints, List, xOf, yOf } from '../machine/memory.ts';
import type { Rulebook } from '../machine/rulebook.ts';
import { distance, nearest } from './nearest.ts';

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
