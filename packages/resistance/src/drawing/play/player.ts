import type { Seat } from '@agon/engine';
import type { Control } from '@agon/engine/drawing';
import type { Resistance } from '../../types.ts';
import type { Picture } from '../picture.ts';

/** What the parts of the board that only a player has are given. */
export interface PlayerProps {
  readonly control: Control<Resistance>;
  readonly seat: Seat;
  readonly picture: Picture;
  readonly called: readonly string[];
}
