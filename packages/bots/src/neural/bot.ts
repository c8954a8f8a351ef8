import {
  type Bot,
  type BotContext,
  type Encoder,
  type FreshBotDefinition,
  type GameTypes,
  InputError,
  searchModelOf,
} from '@agon/engine';
import * as z from 'zod';
import { MCTS_DEFAULTS } from '../mcts/bots.ts';
import type { Evaluator } from './evaluator.ts';
import { GuidedSearch } from './guided-search.ts';
import type { Network } from './network.ts';
import { drawIndex } from './scores.ts';
import { Viewpoint } from './viewpoint.ts';

/** The share of a model that has nothing but a value to offer. */
const LONE_VALUE = 0.8;

const amount = z.number().min(0);

export const networkOptions = z.object({
  search: z.boolean().default(false).describe('Guide a tree search, in place of playing at once'),
  encoding: z
    .string()
    .optional()
    .describe("The game's tensors; else the model's, or those that fit"),
  temperature: amount
    .optional()
    .describe("Without search: how much it varies from its best move; else the model's, or 0"),
  priors: amount.default(3).describe('The weight of the policy in exploring; 0 for none'),
  softness: z.number().positive().default(1).describe('The temperature of the priors'),
  order: z.boolean().default(true).describe('Widening lets moves in by the policy'),
  visits: z.int().min(0).default(16).describe('Visits before the policy is asked about a node'),
  rollouts: z.boolean().default(false).describe('Rollouts draw their moves from the policy'),
  // Time buys more as priors with the game's own rollouts than as a value for every leaf.
  value: amount.max(1).default(0).describe("The network's share in the value of a leaf"),
  depth: z
    .int()
    .min(0)
    .optional()
    .describe("Turns in a rollout; else 0 with a value, or the game's choice"),
  batch: z.int().min(1).max(4096).default(32).describe('Leaves that are evaluated in one call'),
  c: amount
    .default(MCTS_DEFAULTS.c)
    .describe('The weight of exploration where there are no priors'),
  widening: amount
    .default(MCTS_DEFAULTS.widening)
    .describe('After N visits, consider widening × √N moves; 0 for all'),
  rave: amount
    .default(0)
    .describe("Visits at which a move's own mean counts as much as its RAVE mean"),
});

export type NetworkOptions = z.infer<typeof networkOptions>;

/** It uses whichever of a policy and a value the model has. */
export function guidedSearch<G extends GameTypes>(
  { game, seat, random }: BotContext<G>,
  { encoder, evaluator }: { encoder: Encoder<G>; evaluator: Evaluator },
  options: NetworkOptions,
): GuidedSearch<G> {
  const model = searchModelOf(encoder);
  if (!model)
    throw new InputError(
      `${game.id} offers a network no search model in this match. Play it without search, as \`network\` does.`,
    );
  const guidance = {
    ...options,
    ...(!evaluator.hasPolicy && {
      priors: 0,
      order: false,
      rollouts: false,
      value: options.value || LONE_VALUE,
    }),
    ...(!evaluator.hasValue && { value: 0 }),
  };
  const depth = options.depth ?? (guidance.value > 0 && !guidance.rollouts ? 0 : undefined);
  // Asking a network costs more than a node does, so every leaf is expanded when it is met again.
  const expand = guidance.value > 0 ? 1 : MCTS_DEFAULTS.expand;
  const settings = { ...MCTS_DEFAULTS, ...options, depth, expand };
  return new GuidedSearch(model, seat, random, settings, guidance, encoder, evaluator);
}

export function createNetworkBot<G extends GameTypes>(
  context: BotContext<G>,
  network: Network,
  given: Partial<NetworkOptions> = {},
): Bot<G> {
  const { seat, random, note } = context;
  const options = networkOptions.parse(given);
  const { encoder, evaluator } = network.join(context, options.encoding);
  if (options.search) {
    const search = guidedSearch(context, { encoder, evaluator }, options);
    return {
      async act(view, budget) {
        const { action, ...findings } = await search.decide(view, budget);
        note(findings);
        return action;
      },
    };
  }
  if (!evaluator.hasPolicy)
    throw new InputError(
      `${network.name} has no policy, so it can only guide a search: add :search=true.`,
    );
  const temperature =
    (options.temperature ?? network.numberOnCard('temperature')) * evaluator.policyScale;
  const viewpoint = new Viewpoint(encoder, seat, random);
  return {
    async act(view) {
      viewpoint.observe(view);
      const { tensors, moveCount, itemCount } = viewpoint;
      const batch = evaluator.withMoves;
      const row = batch.add(tensors, moveCount, itemCount);
      await batch.done;
      if (evaluator.hasValue) note({ value: batch.value(row) });
      return viewpoint.actionAt(drawIndex(batch.policy(row), moveCount, temperature, random));
    },
  };
}

/** A loaded model as a bot with options, such as a module can export. */
export function networkBot(network: Network): FreshBotDefinition<GameTypes, NetworkOptions> {
  return {
    id: 'network',
    summary: 'A neural network',
    options: networkOptions,
    create: (context, options) => createNetworkBot(context, network, options),
  };
}
