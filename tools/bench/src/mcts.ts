import { MCTS_DEFAULTS, Mcts } from '@agon/bots';
import { type Game, loadScenarios, Random } from '@agon/engine';
import { ticTacToe } from '@agon/engine/testing';
import { planetWars } from '@agon/planet-wars';
import { type Figures, rateOf, type Settings } from './measure.ts';

/** Searches from a game's first position, each time with a new tree. */
function iterationsPerSec(game: Game, steps: number, settings: Settings): number {
  const referee = game.start({ scenario: loadScenarios(game)[0], seats: 2, seed: 'bench' });
  const model = game.searchModel?.(referee.briefing(0), 0);
  if (!model) throw new Error(`${game.id} offers no search model.`);
  const search = new Mcts(model, 0, new Random('bench'), { ...MCTS_DEFAULTS, reuse: false });
  return rateOf(() => search.decide(referee.view(0), { steps }).iterations, settings);
}

export function benchMcts(settings: Settings): Figures {
  return {
    planetWarsIterationsPerSec: iterationsPerSec(planetWars, 10_000, settings),
    ticTacToeIterationsPerSec: iterationsPerSec(ticTacToe, 10_000, settings),
  };
}
