import type { Game } from '@agon/engine';
import type { Drawing } from '@agon/engine/drawing';
import { plainDrawing } from './plain-drawing.tsx';

/** What a game's script exports. */
export interface GameScript {
  readonly game: Game;
  readonly drawing?: Drawing;
}

export type GameModule = Required<GameScript>;

export const withDrawing = ({ game, drawing }: GameScript): GameModule => ({
  game,
  drawing: drawing ?? plainDrawing(game),
});
