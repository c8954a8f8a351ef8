import type { Drawing } from '@agon/engine/drawing';
import type { Gvgp } from '../types.ts';
import styles from './board.css' with { type: 'text' };
import { Board } from './board.tsx';
import { live, type Picture, seen, whole } from './picture.ts';
import { Rules } from './rules.tsx';

export const drawing: Drawing<Gvgp, Picture> = {
  whole,
  seen,
  live,
  scoresIn: ({ players }) => players.map(({ score }) => score),
  Board,
  Rules,
  styles,
  turnsPerSecond: 10,
  isSmooth: true,
};
