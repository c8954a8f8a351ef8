// Reads the players' avatars in the workspace.
import type { Seat } from '@agon/engine';
import { Act } from '../actions.ts';
import type { Kind } from '../machine/kind.ts';
import {
  Fixed,
  Flag,
  has,
  heightOf,
  ints,
  Player,
  playerAt,
  widthOf,
  xOf,
  yOf,
} from '../machine/memory.ts';

export const avatarOf = (seat: Seat) => ints[playerAt(seat) + Player.Avatar];
export const isAlive = (seat: Seat) => !has(avatarOf(seat), Flag.Dead);
export const hasAction = (kind: Kind, action: Act) => (kind.actions & (1 << action)) !== 0;

/** One with momentum can fall or be thrown in any direction. */
export const goesAcross = (kind: Kind) => kind.isContinuous || hasAction(kind, Act.Left);
export const goesDown = (kind: Kind) => kind.isContinuous || hasAction(kind, Act.Down);

/** Of its centre. */
export const columnOf = (sprite: number) =>
  Math.floor((xOf(sprite) + (widthOf(sprite) >> 1)) / ints[Fixed.BlockSize]);
export const rowOf = (sprite: number) =>
  Math.floor((yOf(sprite) + (heightOf(sprite) >> 1)) / ints[Fixed.BlockSize]);

/** In cells, across and down, to a top-left corner. */
export const distanceTo = (sprite: number, x: number, y: number) =>
  (Math.abs(xOf(sprite) - x) + Math.abs(yOf(sprite) - y)) / ints[Fixed.BlockSize];
