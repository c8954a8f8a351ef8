import type { Bot, BotContext, BotDefinition, GameTypes } from '@agon/engine';
import * as z from 'zod';
import { modelOf, uniformRollout } from '../look-ahead.ts';
import { Mcts } from './search.ts';
import type { MctsSettings } from './settings.ts';

export const MCTS_DEFAULTS = { c: 0.8, rave: 10, widening: 2, expand: 2, reuse: true };

/** A bot that plays by `Mcts`, and notes what its search found. */
export function createMctsBot<G extends GameTypes, State = unknown>(
  context: BotContext<G>,
  settings: Partial<MctsSettings<State>> & { readonly policy?: 'model' | 'uniform' } = {},
): Bot<G> {
  const { seat, random, note } = context;
  const model = modelOf(context);
  const rollout = settings.policy === 'uniform' ? uniformRollout(model) : undefined;
  const given = Object.entries(settings).filter(([, value]) => value !== undefined);
  const text = given.find(([name, value]) => name !== 'policy' && typeof value === 'string');
  if (text)
    throw new TypeError(`The setting ${text[0]} is text. mctsRaveBot takes options as text.`);
  const search = new Mcts(model, seat, random, {
    ...MCTS_DEFAULTS,
    rollout,
    ...Object.fromEntries(given),
  } as MctsSettings);
  return {
    act(view, budget) {
      const { action, ...findings } = search.decide(view, budget);
      note(findings);
      return action;
    },
  };
}

const uctOptions = z.object({
  c: z.number().min(0).default(MCTS_DEFAULTS.c).describe('The weight of exploration'),
  widening: z
    .number()
    .min(0)
    .default(MCTS_DEFAULTS.widening)
    .describe('After N visits, consider widening × √N moves; 0 for all'),
  expand: z
    .int()
    .min(1)
    .default(MCTS_DEFAULTS.expand)
    .describe('Rollouts before a leaf is expanded'),
  depth: z.int().min(0).optional().describe("Turns in a rollout; else the game's choice"),
  policy: z.enum(['model', 'uniform']).default('model').describe('How rollouts pick their moves'),
  reuse: z.boolean().default(MCTS_DEFAULTS.reuse).describe('Keep the tree between turns'),
});

const raveOptions = uctOptions.extend({
  rave: z
    .number()
    .min(0)
    .default(MCTS_DEFAULTS.rave)
    .describe("Visits at which a move's own mean counts as much as its RAVE mean"),
});

export const mctsBot: BotDefinition<GameTypes, z.infer<typeof uctOptions>> = {
  id: 'mcts',
  summary: 'Monte Carlo tree search (UCT)',
  options: uctOptions,
  searches: true,
  create: (context, options) => createMctsBot(context, { ...options, rave: 0 }),
};

export const mctsRaveBot: BotDefinition<GameTypes, z.infer<typeof raveOptions>> = {
  id: 'mcts-rave',
  summary: 'Monte Carlo tree search that shares what it learns of a move across the tree',
  options: raveOptions,
  searches: true,
  create: createMctsBot,
};
