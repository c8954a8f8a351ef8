import type { Seat } from '@agon/engine';

/** Of the lines that will never join an action, so many are kept. */
const MOST_KEPT = 50;

export interface Line {
  readonly seat: Seat;
  readonly text: string;
}

export const withLine = (lines: readonly Line[], seat: Seat, text: string): Line[] =>
  [...lines, { seat, text }].slice(-MOST_KEPT);
