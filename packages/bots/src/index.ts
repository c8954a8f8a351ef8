import type { BotDefinition } from '@agon/engine';
import { mctsBot, mctsRaveBot } from './mcts/bots.ts';
import { randomBot } from './random.ts';

/** The bots that play any game. */
export const generalBots: readonly BotDefinition[] = [randomBot, mctsBot, mctsRaveBot];

export { createMctsBot, MCTS_DEFAULTS, mctsBot, mctsRaveBot } from './mcts/bots.ts';
export { type Decision, Mcts } from './mcts/search.ts';
export {
  type Evaluation,
  type MctsSettings,
  type RolloutPolicy,
  uniformRollout,
} from './mcts/settings.ts';
export { planetWarsBots } from './planet-wars/index.ts';
export { prunedMove } from './planet-wars/mcts2.ts';
