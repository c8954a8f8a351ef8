import type { Drawing } from '@agon/engine/drawing';
import type { PlanetWars } from '../types.ts';
import styles from './board.css' with { type: 'text' };
import { Board } from './board.tsx';
import { type Picture, scoresIn, seen, whole } from './picture.ts';
import { Rules } from './rules.tsx';

export const drawing: Drawing<PlanetWars, Picture> = {
  whole,
  seen,
  live: (publicView) => publicView as Picture,
  scoresIn,
  Board,
  Rules,
  styles,
  turnsPerSecond: 5,
  isSmooth: true,
};
