// Gives sprites their records, and keeps each type's list in the order of age.

import { allocate, release, spend } from './allowance.ts';
import { delist, enlist } from './grid.ts';
import type { Kind } from './kind.ts';
import {
  Flag,
  Head,
  has,
  idOf,
  ints,
  List,
  nextOf,
  raise,
  Sprite,
  Turn,
  Workspace,
  world,
} from './memory.ts';
import { isAwake, markAwake, ofTile, Tile } from './tiles.ts';

function copyTemplate(sprite: number, { template }: Kind): void {
  for (let word = 0; word < template.length; word++) ints[sprite + word] = template[word];
}

function setOrigin(sprite: number, id: number, x: number, y: number): void {
  ints[sprite + Sprite.Id] = id;
  ints[sprite + Sprite.X] = x;
  ints[sprite + Sprite.Y] = y;
  ints[sprite + Sprite.PrevX] = x;
  ints[sprite + Sprite.PrevY] = y;
}

/** A record with its kind's defaults, in its type's list but in no count. */
export function addRecord(kind: Kind, id: number, x: number, y: number): number {
  const { list } = kind;
  let next = 0;
  let previous = ints[list + List.Last];
  for (; previous !== 0 && idOf(previous) > id; previous = ints[previous + Sprite.Previous]) {
    next = previous;
  }
  const sprite = allocate(kind.free, Sprite.Next, kind.template.length);
  copyTemplate(sprite, kind);
  setOrigin(sprite, id, x, y);
  ints[sprite + Sprite.Next] = next;
  ints[sprite + Sprite.Previous] = previous;
  ints[previous === 0 ? list + List.First : previous + Sprite.Next] = sprite;
  ints[next === 0 ? list + List.Last : next + Sprite.Previous] = sprite;
  enlist(sprite, kind);
  return sprite;
}

export function removeRecord(sprite: number, kind: Kind): void {
  const next = nextOf(sprite);
  const previous = ints[sprite + Sprite.Previous];
  ints[previous === 0 ? kind.list + List.First : previous + Sprite.Next] = next;
  ints[next === 0 ? kind.list + List.Last : next + Sprite.Previous] = previous;
  delist(sprite, kind);
  release(kind.free, Sprite.Next, sprite);
}

/** A passive sprite is updated only while it has just moved or is cooling down. */
export function markRestless(sprite: number): void {
  if (has(sprite, Flag.Restless)) return;
  raise(sprite, Flag.Restless);
  ints[sprite + Sprite.NextRestless] = ints[Head.FirstRestless];
  ints[Head.FirstRestless] = sprite;
}

/** The `Sprite.Idle` of a sprite that has stood still since the level began. */
export function idleOfTile(kind: Kind): number {
  return Math.min(kind.cooldown, ints[Head.Tick] + (world.turn === Turn.Avatars ? 0 : 1));
}

export function wake(tile: number): number {
  const kind = world.book.kinds[ofTile(tile, Tile.Type)];
  const sprite = addRecord(kind, ofTile(tile, Tile.Id), ofTile(tile, Tile.X), ofTile(tile, Tile.Y));
  markAwake(tile);
  ints[kind.list + List.Asleep]--;
  ints[sprite + Sprite.Idle] = idleOfTile(kind);
  if (ints[sprite + Sprite.Idle] < kind.cooldown) markRestless(sprite);
  return sprite;
}

/** The oldest instance of exactly this kind, from which `nextOf` leads through all of them. */
export function firstOf(kind: Kind): number {
  spend(ints[kind.list + List.Count]);
  if (ints[kind.list + List.Asleep] > 0) {
    for (const tile of world.tiles.byType[kind.type]) if (!isAwake(tile)) wake(tile);
  }
  return firstAwakeOf(kind);
}

export function firstAwakeOf(kind: Kind): number {
  return ints[kind.list + List.First];
}

/** The kind whose template the stand-in holds. */
const standIn = { kind: undefined as Kind | undefined, tile: 0 };

/** A record for an entry of `found`. That of a sleeping tile lasts until the next call. */
export function recordOf(entry: number): number {
  if (entry > 0) return entry;
  const tile = ~entry;
  const kind = world.book.kinds[ofTile(tile, Tile.Type)];
  if (isAwake(tile)) return findById(kind, ofTile(tile, Tile.Id));
  if (standIn.kind !== kind) {
    standIn.kind = kind;
    copyTemplate(Workspace.StandIn, kind);
  }
  standIn.tile = tile;
  setOrigin(Workspace.StandIn, ofTile(tile, Tile.Id), ofTile(tile, Tile.X), ofTile(tile, Tile.Y));
  return Workspace.StandIn;
}

/** The sprite's own record, which a partner needs before it is changed. */
export function awake(sprite: number): number {
  if (sprite !== Workspace.StandIn) return sprite;
  return isAwake(standIn.tile) ? recordOf(~standIn.tile) : wake(standIn.tile);
}

/** Among those awake. 0 if there is none. */
export function findById(kind: Kind, id: number): number {
  let sprite = firstAwakeOf(kind);
  let work = 0;
  for (; sprite !== 0 && idOf(sprite) !== id; sprite = nextOf(sprite)) work++;
  spend(work);
  return sprite;
}

/** Counting from 0 through the instances of each kind in turn. 0 past the last. */
export function nthOf(kinds: readonly Kind[], index: number): number {
  let left = index;
  for (const kind of kinds) {
    for (let sprite = firstOf(kind); sprite !== 0; sprite = nextOf(sprite)) {
      if (left-- === 0) return sprite;
    }
  }
  return 0;
}
