// Starts matches on games that a test writes out.
import { loadScenarios } from '@agon/engine';
import { createGvgp } from '../game.ts';
import type { GameTexts } from './random-game.ts';

export function startMatch(texts: GameTexts, settings: Record<string, unknown> = {}, seed = '1') {
  const game = createGvgp([
    { name: 'game', summary: '', rules: texts.game, levels: [texts.level] },
  ]);
  const [scenario] = loadScenarios(game, { rules: 'game', ...settings });
  const referee = game.start({ scenario, seats: game.seats(scenario.options).min, seed });
  return { game, scenario, referee };
}
