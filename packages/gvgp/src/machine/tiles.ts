// Most of a level never does anything: floors, walls, coins that nobody has reached. Such a sprite
// is a tile. It sleeps in a layer that all states share, and gets a record in a state only when a
// rule is about to change it.
import { mixHash } from '@agon/engine';
import type { Placement } from '../rules.ts';
import { columnAt, installBoard, lineOf, rowAt } from './board.ts';
import { Fixed, ints, world } from './memory.ts';
import type { Rulebook } from './rulebook.ts';

export enum Tile {
  Bit,
  Type,
  Id,
  X,
  Y,
  Words,
}

/** Tiles are numbered cell by cell. */
export class Tiles {
  readonly count: number;
  /** Each type's tiles, oldest first. */
  readonly byType: readonly number[][];
  /** The sum of their `placeHash`. */
  hash = 0;
  private readonly bits: Int32Array;
  private readonly firstTiles: Int32Array;
  private readonly records: Int32Array;

  /** The placements of each type come in the order of their ids. */
  constructor(
    private readonly book: Rulebook,
    placements: readonly Placement[],
  ) {
    installBoard(book);
    const cells = placements.map(({ x, y }) => rowAt(lineOf(y)) | columnAt(lineOf(x)));
    const starts = new Int32Array(ints[Fixed.Cells] + 2);
    for (const cell of cells) starts[cell + 2]++;
    for (let cell = 2; cell < starts.length; cell++) starts[cell] += starts[cell - 1];

    this.count = placements.length;
    this.byType = book.kinds.map(() => []);
    this.bits = new Int32Array(1 + ints[Fixed.Cells]);
    this.firstTiles = starts;
    this.records = new Int32Array(this.count * Tile.Words);
    for (let at = 0; at < this.count; at++) {
      const { type, id, x, y } = placements[at];
      const { bit } = book.kinds[type];
      // Counting up from where the cell starts leaves where the next one does.
      const tile = starts[cells[at] + 1]++;
      const record = tile * Tile.Words;
      this.records[record + Tile.Bit] = bit;
      this.records[record + Tile.Type] = type;
      this.records[record + Tile.Id] = id;
      this.records[record + Tile.X] = x;
      this.records[record + Tile.Y] = y;
      this.bits[0] |= bit;
      this.bits[1 + cells[at]] |= bit;
      this.byType[type].push(tile);
      this.hash = (this.hash + placeHash(type, x, y)) | 0;
    }
    this.install();
  }

  /** Makes theirs the level in play. */
  install(): void {
    installBoard(this.book);
    ints.set(this.bits, Fixed.TileBits);
    ints.set(this.firstTiles, Fixed.FirstTiles);
    ints.set(this.records, Fixed.Tiles);
    world.book = this.book;
    world.tiles = this;
  }
}

export const ofTile = (tile: number, field: Tile) => ints[Fixed.Tiles + tile * Tile.Words + field];

export function placeHash(type: number, x: number, y: number): number {
  return mixHash(mixHash(mixHash(1, type), x), y);
}

/** Stays true after the tile has been removed. */
export function isAwake(tile: number): boolean {
  return (ints[ints[Fixed.AwakeAt] + (tile >> 5)] & (1 << tile)) !== 0;
}

export function markAwake(tile: number): void {
  ints[ints[Fixed.AwakeAt] + (tile >> 5)] |= 1 << tile;
}
