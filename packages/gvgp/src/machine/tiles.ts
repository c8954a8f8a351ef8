// Most of a level never does anything: floors, walls, coins that nobody has reached. Such a sprite
// is a tile. It sleeps in a layer that all states share, and gets a record in a state only when a
// rule is about to change it.
import { mixHash } from '@agon/engine';
import type { Placement } from '../rules.ts';
import type { Kind } from './kind.ts';
import { ints, world } from './memory.ts';
import type { Rulebook } from './rulebook.ts';

/** Tiles are numbered cell by cell. */
export class Tiles {
  readonly count: number;
  readonly kinds: readonly Kind[];
  readonly ids: Int32Array;
  readonly xs: Int32Array;
  readonly ys: Int32Array;
  /** A cell's tiles run from its entry to the next cell's. */
  readonly firstByCell: Int32Array;
  /** The bits of the kinds among them, in all and by cell. */
  bits = 0;
  readonly bitsByCell: Int32Array;
  /** Each type's tiles, oldest first. */
  readonly byType: readonly number[][];
  /** The sum of their `placeHash`. */
  hash = 0;

  /** The placements of each type come in the order of their ids. */
  constructor(book: Rulebook, placements: readonly Placement[]) {
    const { grid } = book;
    const count = placements.length;
    const cells = placements.map(({ x, y }) => grid.cellAt(grid.lineOf(x), grid.lineOf(y)));
    const starts = new Int32Array(grid.cells + 2);
    for (const cell of cells) starts[cell + 2]++;
    for (let cell = 2; cell < starts.length; cell++) starts[cell] += starts[cell - 1];

    const kinds = new Array<Kind>(count).fill(book.kinds[0]);
    this.count = count;
    this.kinds = kinds;
    this.ids = new Int32Array(count);
    this.xs = new Int32Array(count);
    this.ys = new Int32Array(count);
    this.firstByCell = starts;
    this.bitsByCell = new Int32Array(grid.cells);
    this.byType = book.kinds.map(() => []);
    for (let at = 0; at < count; at++) {
      const { type, id, x, y } = placements[at];
      // Counting up from where the cell starts leaves where the next one does.
      const tile = starts[cells[at] + 1]++;
      kinds[tile] = book.kinds[type];
      this.ids[tile] = id;
      this.xs[tile] = x;
      this.ys[tile] = y;
      this.bits |= kinds[tile].bit;
      this.bitsByCell[cells[at]] |= kinds[tile].bit;
      this.byType[type].push(tile);
      this.hash = (this.hash + placeHash(type, x, y)) | 0;
    }
  }
}

export function placeHash(type: number, x: number, y: number): number {
  return mixHash(mixHash(mixHash(1, type), x), y);
}

/** Stays true after the tile has been removed. */
export function isAwake(tile: number): boolean {
  return (ints[world.book.awakeAt + (tile >> 5)] & (1 << tile)) !== 0;
}

export function markAwake(tile: number): void {
  ints[world.book.awakeAt + (tile >> 5)] |= 1 << tile;
}
