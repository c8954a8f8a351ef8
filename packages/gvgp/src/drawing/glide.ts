// Where sprites are between two pictures. One that came further than it can move has jumped.
import type { Kind } from '../machine/kind.ts';
import { headingOf, type Sprite, UNKNOWN } from './picture.ts';

interface Point {
  readonly x: number;
  readonly y: number;
}

/** Matching by place takes a test for each pair, so a greater crowd does not glide. */
const MOST_PAIRS = 40_000;
/** In blocks a tick. */
const FASTEST_FLIGHT = 2.5;
/** Leaves room for a diagonal, or for a ride on something else. */
const SLACK = 1.5;

/** How many pixels a sprite can move in some ticks, other than by a jump. */
export function reachOf({ isContinuous, traits }: Kind, blockSize: number, ticks: number): number {
  const step = isContinuous
    ? Math.max(FASTEST_FLIGHT * blockSize, traits.speed)
    : Math.max(1, traits.speed) * blockSize;
  return step * (ticks - 1 + SLACK);
}

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

export function between(from: Point | null | undefined, to: Point, reach: number, share: number) {
  if (!from || distance(from, to) > reach) return { x: to.x, y: to.y };
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** The sprites of one type, `share` of the way from where they were. */
export function glide(before: Sprite[], now: Sprite[], reach: number, share: number): Sprite[] {
  const origins =
    now[0]?.id === UNKNOWN ? matchByPlace(before, now, reach) : matchById(before, now);
  return now.map((sprite, at) => {
    const from = origins[at];
    if (!from || (from.x === sprite.x && from.y === sprite.y)) return sprite;
    const { id, x, y, heading } = sprite;
    const isGuessed = heading === UNKNOWN && distance(from, sprite) <= reach;
    const facing = isGuessed ? headingOf(x - from.x, y - from.y) : heading;
    return { id, ...between(from, sprite, reach, share), heading: facing };
  });
}

function matchById(before: Sprite[], now: Sprite[]): (Sprite | undefined)[] {
  const byId = new Map<number, Sprite>();
  for (const sprite of before) byId.set(sprite.id, sprite);
  return now.map(({ id }) => byId.get(id));
}

/** Those in the same place are taken to have stayed, and of the rest the nearest pair off first. */
function matchByPlace(before: Sprite[], now: Sprite[], reach: number): (Sprite | undefined)[] {
  const placeOf = ({ x, y }: Point) => x * 2 ** 20 + y;
  const left = new Map(before.map((sprite) => [placeOf(sprite), sprite]));
  const arrivals = [...now.keys()].filter((at) => !left.delete(placeOf(now[at])));
  const origins: (Sprite | undefined)[] = [];
  if (arrivals.length * left.size > MOST_PAIRS) return origins;
  const pairs = [...left.values()]
    .flatMap((from) => arrivals.map((at) => ({ from, at, apart: distance(from, now[at]) })))
    .filter(({ apart }) => apart <= reach)
    .sort((a, b) => a.apart - b.apart);
  for (const { from, at } of pairs) {
    if (!origins[at] && left.delete(placeOf(from))) origins[at] = from;
  }
  return origins;
}
