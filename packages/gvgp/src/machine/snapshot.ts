// A state as plain data, and back. This is how a level is loaded, and how a view becomes a state.

import type { Level, Placement } from '../rules.ts';
import { Overload, Work } from './allowance.ts';
import { announce, lookAround } from './contacts.ts';
import { detailsOf, setDetails } from './details.ts';
import type { Kind } from './kind.ts';
import { enrol, makeAvatar } from './lifecycle.ts';
import {
  Ending,
  Fixed,
  Head,
  ints,
  List,
  Player,
  playerAt,
  Result,
  reals,
  Sprite,
  scoreAt,
  world,
} from './memory.ts';
import { addRecord, awake, idleOfTile, recordOf } from './records.ts';
import type { Rulebook } from './rulebook.ts';
import { endWithoutWinner } from './tick.ts';
import { ofTile, Tile, Tiles } from './tiles.ts';
import { type PendingTimer, queueTimer, restoreTimers } from './timers.ts';

/** What a game in progress has beside its sprites. */
export interface Progress {
  readonly tick: number;
  readonly scores: readonly number[];
  readonly lastActions: readonly number[];
  /** Null unless it is over. */
  readonly results: readonly Result[] | null;
  /** Counters, and whatever else the rules remember. Those left out are 0. */
  readonly memory: readonly number[];
  readonly timers: readonly PendingTimer[];
}

export function ruleMemory(): number[] {
  return Array.from(ints.subarray(world.book.countersAt, world.book.awakeAt));
}

/** Fills the workspace with a level: as it starts, or as far as it has progressed. */
export function layOut(book: Rulebook, level: Level, progress?: Progress): void {
  const isTile = (placement: Placement) => fitsTile(placement, book);
  const tiles = new Tiles(book, level.sprites.filter(isTile));
  // An even address keeps the records' reals aligned.
  const heap = (book.awakeAt + Math.ceil(tiles.count / 32) + 1) & ~1;
  ints.fill(0, 0, heap);
  ints[Head.Used] = heap;
  ints[Head.NextId] = level.nextId;
  ints[Head.Allowance] = 4 * Work.Most;
  for (let player = 0; player < book.players; player++) {
    ints[playerAt(player) + Player.Result] = progress?.results?.[player] ?? Result.None;
    ints[playerAt(player) + Player.LastAction] = progress?.lastActions[player] ?? 0;
    reals[scoreAt(player)] = progress?.scores[player] ?? 0;
  }
  if (progress) {
    ints[Head.Tick] = progress.tick;
    if (progress.results) ints[Head.Ending] = Ending.Termination;
    ints.set(progress.memory, book.countersAt);
    restoreTimers(progress.timers);
  } else {
    for (const [rule, { subjects, firstDue }] of book.timedRules.entries()) {
      if (subjects) queueTimer(rule, firstDue);
    }
  }
  for (const kind of book.kinds) countTiles(kind);
  try {
    const others = level.sprites.filter((placement) => !isTile(placement));
    const sprites = others.map((placement) => addSprite(placement, level));
    for (const [at, { type }] of others.entries()) announce(sprites[at], book.kinds[type]);
    wakeTilesThatMeet();
  } catch (error) {
    if (!(error instanceof Overload)) throw error;
    endWithoutWinner(Ending.Overload);
  }
  ints[Head.Allowance] = Work.Most;
}

function fitsTile({ type, x, y, details }: Placement, book: Rulebook): boolean {
  const { blockSize, screenWidth, screenHeight } = book;
  const isOnScreen = x >= 0 && y >= 0 && x < screenWidth && y < screenHeight;
  const isInCell = x % blockSize === 0 && y % blockSize === 0;
  return !details && isOnScreen && isInCell && book.canSleep(book.kinds[type]);
}

function countTiles({ type, list, createdAt }: Kind): void {
  const { length } = world.tiles.byType[type];
  ints[list + List.Count] = length;
  ints[list + List.Asleep] = length;
  ints[Head.Population] += length;
  if (length > 0) ints[createdAt] = 1;
}

function addSprite({ type, id, x, y, details }: Placement, { avatars }: Level): number {
  const kind = world.book.kinds[type];
  const sprite = addRecord(kind, id, x, y);
  enrol(sprite, kind);
  ints[sprite + Sprite.Idle] = idleOfTile(kind);
  setDetails(sprite, kind, details ?? detailsOf(sprite, kind));
  if (kind.isAvatar && avatars.includes(id)) makeAvatar(sprite, avatars.indexOf(id));
  return sprite;
}

/** Tiles lie in one cell each, so they can meet only those of the same cell. */
function wakeTilesThatMeet(): void {
  for (let cell = 0; cell < ints[Fixed.Cells]; cell++) {
    const [first, end] = [ints[Fixed.FirstTiles + cell], ints[Fixed.FirstTiles + cell + 1]];
    for (let tile = first; tile < end; tile++) {
      const kind = world.book.kinds[ofTile(tile, Tile.Type)];
      if ((kind.related & ints[Fixed.BitsByCell + cell]) === 0) continue;
      for (let other = first; other < end; other++) {
        if (other === tile || !kind.pairsAsSubject[ofTile(other, Tile.Type)]) continue;
        lookAround(awake(recordOf(~tile)), kind, kind.related);
        break;
      }
    }
  }
}
