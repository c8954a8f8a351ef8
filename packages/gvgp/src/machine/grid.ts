// Lists the sprites that can collide, so that they can be found by where they are. A kind starts
// loose: all in one list, which costs nothing to keep up. Once it is numerous, each of its sprites
// is listed in the cell of its top-left corner.

import { extendHeap } from './allowance.ts';
import { columnAt, lineOf, rowAt } from './board.ts';
import type { Kind } from './kind.ts';
import {
  Fixed,
  Head,
  heightOf,
  indexOfBit,
  ints,
  List,
  Sprite,
  widthOf,
  xOf,
  yOf,
} from './memory.ts';

/** Going through this many sprites costs about as much as going through the cells around one. */
const MOST_LOOSE = 12;

/** The address of the list of loose sprites, for the lowest of some kinds' bits. */
export const looseListOf = (bits: number) => Head.LooseLists + indexOfBit(bits);

function link(sprite: number, cell: number): void {
  const first = ints[cell];
  ints[sprite + Sprite.Cell] = cell;
  ints[sprite + Sprite.NextInCell] = first;
  ints[sprite + Sprite.LinkInCell] = cell;
  if (first !== 0) ints[first + Sprite.LinkInCell] = sprite + Sprite.NextInCell;
  ints[cell] = sprite;
}

function unlink(sprite: number): void {
  const next = ints[sprite + Sprite.NextInCell];
  ints[ints[sprite + Sprite.LinkInCell]] = next;
  if (next !== 0) ints[next + Sprite.LinkInCell] = ints[sprite + Sprite.LinkInCell];
}

/** For a new record. */
export function enlist(sprite: number, kind: Kind): void {
  const { bit, list } = kind;
  if (bit === 0) return;
  link(sprite, looseListOf(bit));
  if (ints[Head.InGrid] & bit) {
    followInGrid(sprite, bit);
    return;
  }
  ints[Head.Loose] |= bit;
  const awake = ints[list + List.Count] - ints[list + List.Asleep];
  if (awake > MOST_LOOSE && !kind.isSeldomSought) moveIntoGrid(bit);
}

export function delist(sprite: number, { bit }: Kind): void {
  if (bit === 0) return;
  unlink(sprite);
  if (ints[looseListOf(bit)] === 0) ints[Head.Loose] &= ~bit;
}

function moveIntoGrid(bit: number): void {
  if (ints[Head.Grid] === 0) {
    const words = (ints[Fixed.Cells] + 1) & ~1;
    ints[Head.Grid] = extendHeap(words);
    ints.fill(0, ints[Head.Grid], ints[Head.Grid] + words);
  }
  ints[Head.InGrid] |= bit;
  ints[Head.Loose] &= ~bit;
  while (ints[looseListOf(bit)] !== 0) followInGrid(ints[looseListOf(bit)], bit);
}

/** Lists a sprite under the cell that it is in now. */
export function followInGrid(sprite: number, bit: number): void {
  const x = xOf(sprite);
  const y = yOf(sprite);
  const column = lineOf(x);
  const row = lineOf(y);
  if (lineOf(x + widthOf(sprite) - 1) !== column) ints[Head.SpillsX] |= bit;
  if (lineOf(y + heightOf(sprite) - 1) !== row) ints[Head.SpillsY] |= bit;
  const cell = ints[Head.Grid] + (rowAt(row) | columnAt(column));
  if (cell === ints[sprite + Sprite.Cell]) return;
  unlink(sprite);
  link(sprite, cell);
}
