import type { Drawing } from '@agon/engine/drawing';
import type { Resistance } from '../types.ts';
import layout from './board.css' with { type: 'text' };
import { Board } from './board.tsx';
import feed from './feed.css' with { type: 'text' };
import { live, type Picture, seen, whole } from './picture.ts';
import play from './play/play.css' with { type: 'text' };
import records from './records.css' with { type: 'text' };
import roundTable from './round-table.css' with { type: 'text' };
import { Rules } from './rules.tsx';

export const drawing: Drawing<Resistance, Picture> = {
  whole,
  seen,
  live,
  Board,
  Rules,
  styles: layout + roundTable + feed + records + play,
  // A turn can be a whole round of talk, which takes a moment to read.
  turnsPerSecond: 0.5,
};
