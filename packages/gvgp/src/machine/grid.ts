// Finds what overlaps a sprite. Each sprite that can collide is listed in the cell of its top-left
// corner. The grid wraps around, so that sprites off the screen need no special case.
import { spend } from './allowance.ts';
import type { Kind } from './kind.ts';
import {
  Head,
  heightOf,
  ints,
  List,
  nextOf,
  prevXOf,
  prevYOf,
  Sprite,
  widthOf,
  world,
  xOf,
  yOf,
} from './memory.ts';
import { isAwake } from './tiles.ts';

/** Far enough that a sprite's cell stays above zero, and a multiple of every grid's side. */
const ORIGIN = 1 << 16;
/** So many sprites around one place are worth a thought before going through the rest. */
const CROWD = 32;

export class Grid {
  readonly cells: number;
  readonly columnMask: number;
  readonly rowMask: number;
  readonly rowShift: number;
  /** How many cells beyond that of its corner the largest sprite can reach. */
  readonly reach: number;
  /** The address of the cells' lists. */
  at = 0;
  private readonly scale: number;
  private readonly offset: number;

  constructor(width: number, height: number, blockSize: number, longestSide: number) {
    this.rowShift = 32 - Math.clz32(width - 1);
    this.columnMask = (1 << this.rowShift) - 1;
    this.rowMask = (1 << (32 - Math.clz32(height - 1))) - 1;
    this.cells = (this.rowMask + 1) << this.rowShift;
    this.reach = Math.ceil(longestSide / blockSize);
    this.scale = 1 / blockSize;
    // Half a pixel keeps rounding from putting a cell's first pixel in the cell before.
    this.offset = ORIGIN + 0.5 / blockSize;
  }

  /** The column or row of a pixel, before wrapping. */
  lineOf(pixel: number): number {
    return (pixel * this.scale + this.offset) | 0;
  }

  cellAt(column: number, row: number): number {
    return ((row & this.rowMask) << this.rowShift) | (column & this.columnMask);
  }
}

export function boxOverlaps(x: number, y: number, size: number, other: number): boolean {
  const gapX = xOf(other) - x;
  const gapY = yOf(other) - y;
  return (
    gapX < (size & 0xffff) && -gapX < widthOf(other) && gapY < size >> 16 && -gapY < heightOf(other)
  );
}

export function overlap(sprite: number, other: number): boolean {
  return boxOverlaps(xOf(sprite), yOf(sprite), ints[sprite + Sprite.Size], other);
}

export function overlapsPrev(sprite: number): boolean {
  return boxOverlaps(prevXOf(sprite), prevYOf(sprite), ints[sprite + Sprite.PrevSize], sprite);
}

export function leaveGrid(sprite: number): void {
  const cell = ints[sprite + Sprite.Cell];
  if (cell < 0) return;
  const next = ints[sprite + Sprite.NextInCell];
  const previous = ints[sprite + Sprite.PreviousInCell];
  ints[previous === 0 ? world.book.grid.at + cell : previous + Sprite.NextInCell] = next;
  if (next !== 0) ints[next + Sprite.PreviousInCell] = previous;
}

/** Lists a sprite under the cell that it is in now. */
export function enterGrid(sprite: number, kind: Kind): void {
  const { grid } = world.book;
  const x = xOf(sprite);
  const y = yOf(sprite);
  const column = grid.lineOf(x);
  const row = grid.lineOf(y);
  if (grid.lineOf(x + widthOf(sprite) - 1) !== column) ints[Head.SpillsX] |= kind.bit;
  if (grid.lineOf(y + heightOf(sprite) - 1) !== row) ints[Head.SpillsY] |= kind.bit;
  const cell = grid.cellAt(column, row);
  if (cell === ints[sprite + Sprite.Cell]) return;
  leaveGrid(sprite);
  const first = ints[grid.at + cell];
  ints[sprite + Sprite.Cell] = cell;
  ints[sprite + Sprite.NextInCell] = first;
  ints[sprite + Sprite.PreviousInCell] = 0;
  if (first !== 0) ints[first + Sprite.PreviousInCell] = sprite;
  ints[grid.at + cell] = sprite;
  ints[Head.InGrid] |= kind.bit;
}

/** What `findOverlaps` found: sprites, and for each sleeping tile the complement of its number. */
export const found = new Int32Array(1 << 15);

/**
 * Finds all others of the kinds in `bits` that overlap the sprite, were it `drop` pixels lower, and
 * returns how many there are. It may find some of other kinds too.
 */
export function findOverlaps(sprite: number, bits: number, drop: number): number {
  const { tiles } = world;
  const { grid } = world.book;
  const x = xOf(sprite);
  const y = yOf(sprite) + drop;
  const size = ints[sprite + Sprite.Size];
  const left = grid.lineOf(x);
  const top = grid.lineOf(y);
  const right = Math.min(grid.lineOf(x + (size & 0xffff) - 1), left + grid.columnMask);
  const bottom = Math.min(grid.lineOf(y + (size >> 16) - 1), top + grid.rowMask);
  let count = 0;
  let work = 0;

  if (bits & tiles.bits) {
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++, work++) {
        const cell = grid.cellAt(column, row);
        if (tiles.bitsByCell[cell] & bits) count = findTiles(cell, bits, x, y, size, count);
      }
    }
  }
  spend(work);
  if ((bits & ints[Head.InGrid]) === 0) return count;

  const fromColumn =
    bits & ints[Head.SpillsX] ? Math.max(left - grid.reach, right - grid.columnMask) : left;
  const fromRow =
    bits & ints[Head.SpillsY] ? Math.max(top - grid.reach, bottom - grid.rowMask) : top;
  const tileCount = count;
  let patience = CROWD;
  work = 0;
  for (let row = fromRow; row <= bottom; row++) {
    for (let column = fromColumn; column <= right; column++, work++) {
      let other = ints[grid.at + grid.cellAt(column, row)];
      for (; other !== 0; other = ints[other + Sprite.NextInCell]) {
        if (other !== sprite && boxOverlaps(x, y, size, other)) found[count++] = other;
        if (++work < patience) continue;
        // In a crowd of strangers, it is quicker to go through all those that are wanted.
        if (patience !== CROWD) return findInLists(sprite, bits, drop, tileCount);
        patience += 1 + countAwake(bits);
      }
    }
  }
  spend(work);
  return count;
}

function countAwake(bits: number): number {
  let count = 0;
  for (const { bit, list } of world.book.kinds) {
    if (bit & bits) count += ints[list + List.Count] - ints[list + List.Asleep];
  }
  return count;
}

function findInLists(sprite: number, bits: number, drop: number, from: number): number {
  const size = ints[sprite + Sprite.Size];
  let count = from;
  let work = CROWD;
  for (const { bit, list } of world.book.kinds) {
    if ((bit & bits) === 0) continue;
    for (let other = ints[list + List.First]; other !== 0; other = nextOf(other), work += 2) {
      if (other !== sprite && boxOverlaps(xOf(sprite), yOf(sprite) + drop, size, other))
        found[count++] = other;
    }
  }
  spend(work);
  return count;
}

function findTiles(cell: number, bits: number, x: number, y: number, size: number, from: number) {
  const { tiles } = world;
  const { blockSize } = world.book;
  const first = tiles.firstByCell[cell];
  const gapX = tiles.xs[first] - x;
  const gapY = tiles.ys[first] - y;
  // A sprite off the screen shares its cell with tiles that it is nowhere near.
  if (gapX >= (size & 0xffff) || -gapX >= blockSize) return from;
  if (gapY >= size >> 16 || -gapY >= blockSize) return from;
  let count = from;
  for (let tile = first, end = tiles.firstByCell[cell + 1]; tile < end; tile++) {
    if (tiles.kinds[tile].bit & bits && !isAwake(tile)) found[count++] = ~tile;
  }
  return count;
}
