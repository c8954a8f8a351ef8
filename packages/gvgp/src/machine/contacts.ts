// Collisions cost only as much as there is movement. A sprite that moves looks around, and it and
// whatever it overlaps become hot for the pairs of the rules that they fit. Only hot subjects are
// tried, and they stay hot for as long as the overlap lasts.
import { enterGrid, findOverlaps, found } from './grid.ts';
import type { Kind } from './kind.ts';
import {
  Flag,
  Head,
  has,
  heightOf,
  idOf,
  ints,
  kindOf,
  List,
  raise,
  Sprite,
  widthOf,
  world,
  xOf,
  yOf,
} from './memory.ts';
import { markRestless, wake } from './records.ts';

export function isAtEdge(sprite: number): boolean {
  const { screenWidth, screenHeight } = world.book;
  const x = xOf(sprite);
  const y = yOf(sprite);
  return x < 0 || y < 0 || x + widthOf(sprite) > screenWidth || y + heightOf(sprite) > screenHeight;
}

/** Every change of a sprite's box goes through here. */
export function place(sprite: number, kind: Kind, x: number, y: number): void {
  ints[sprite + Sprite.X] = x;
  ints[sprite + Sprite.Y] = y;
  if (kind.isPassive) markRestless(sprite);
  announce(sprite, kind);
}

/** Lets the rules know where a sprite is. */
export function announce(sprite: number, kind: Kind): void {
  if (kind.edgeBits !== 0 && isAtEdge(sprite)) ints[Head.HotEdges] |= kind.edgeBits;
  if (kind.bit === 0) return;
  enterGrid(sprite, kind);
  lookAround(sprite, kind);
}

export function lookAround(sprite: number, kind: Kind): void {
  const count = findOverlaps(sprite, kind.related, 0);
  let pairs = kind.groundPairs;
  for (let at = 0; at < count; at++) {
    const entry = found[at];
    const type = entry > 0 ? ints[entry + Sprite.Type] : world.tiles.kinds[~entry].type;
    pairs |= kind.pairsAsSubject[type];
    const others = kind.pairsAsPartner[type];
    if (others !== 0) heat(entry > 0 ? entry : wake(~entry), others);
  }
  ints[sprite + Sprite.HotPairs] = 0;
  if (pairs !== 0) heat(sprite, pairs);
}

function heat(sprite: number, pairs: number): void {
  ints[sprite + Sprite.HotPairs] |= pairs;
  ints[Head.HotPairs] |= pairs;
  if (has(sprite, Flag.Hot)) return;
  raise(sprite, Flag.Hot);
  ints[sprite + Sprite.NextHot] = ints[Head.FirstHot];
  ints[Head.FirstHot] = sprite;
  const { list } = kindOf(sprite);
  const id = idOf(sprite);
  const first = ints[list + List.FirstHot];
  if (first === 0 || id < idOf(first)) ints[list + List.FirstHot] = sprite;
  if (first === 0 || id > ints[list + List.LastHotId]) ints[list + List.LastHotId] = id;
}

const stillWarm = new Int32Array(found.length);

/** At the end of a tick, leaves hot only the sprites that still overlap a partner. */
export function coolDown(): void {
  let count = 0;
  for (let sprite = ints[Head.FirstHot]; sprite !== 0; sprite = ints[sprite + Sprite.NextHot]) {
    ints[kindOf(sprite).list + List.FirstHot] = 0;
    ints[sprite + Sprite.Flags] &= (Flag.Pulled - 1) & ~Flag.Hot;
    if (ints[sprite + Sprite.HotPairs] !== 0 && !has(sprite, Flag.Doomed)) {
      stillWarm[count++] = sprite;
    }
    ints[sprite + Sprite.HotPairs] = 0;
  }
  ints[Head.FirstHot] = 0;
  ints[Head.HotPairs] = 0;
  for (let at = 0; at < count; at++) lookAround(stillWarm[at], kindOf(stillWarm[at]));
}
