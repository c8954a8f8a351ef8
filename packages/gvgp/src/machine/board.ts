// The measures of the board in play. Its cells wrap around, so that sprites off the screen need no
// special case.
import { Fixed, ints, reals } from './memory.ts';
import type { Rulebook } from './rulebook.ts';

/** Far enough that a sprite's cell stays above zero, and a multiple of every grid's side. */
const ORIGIN = 1 << 16;

export function installBoard({ board, longestSide, awakeAt }: Rulebook): void {
  const { width, height, blockSize } = board;
  const rowShift = 32 - Math.clz32(width - 1);
  ints[Fixed.BlockSize] = blockSize;
  ints[Fixed.ScreenWidth] = width * blockSize;
  ints[Fixed.ScreenHeight] = height * blockSize;
  ints[Fixed.RowShift] = rowShift;
  ints[Fixed.ColumnMask] = (1 << rowShift) - 1;
  ints[Fixed.RowMask] = (1 << (32 - Math.clz32(height - 1))) - 1;
  ints[Fixed.Cells] = (ints[Fixed.RowMask] + 1) << rowShift;
  ints[Fixed.Reach] = Math.ceil(longestSide / blockSize);
  ints[Fixed.AwakeAt] = awakeAt;
  reals[Fixed.Scale >> 1] = 1 / blockSize;
  // Half a pixel keeps rounding from putting a cell's first pixel in the cell before.
  reals[Fixed.Offset >> 1] = ORIGIN + 0.5 / blockSize;
}

/** The column or row of a pixel, before wrapping. */
export function lineOf(pixel: number): number {
  return (pixel * reals[Fixed.Scale >> 1] + reals[Fixed.Offset >> 1]) | 0;
}

/** The first cell of a row. */
export const rowAt = (row: number) => (row & ints[Fixed.RowMask]) << ints[Fixed.RowShift];
export const columnAt = (column: number) => column & ints[Fixed.ColumnMask];
