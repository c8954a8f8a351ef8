// A teacher looks ahead with the network's help, and so chooses better than the network alone.
import type { BotContext, Budget, Encoder, GameTypes } from '@agon/engine';
import { Allowance } from '../look-ahead.ts';
import { guidedSearch, type NetworkOptions, networkOptions } from '../neural/bot.ts';
import type { Evaluator } from '../neural/evaluator.ts';
import type { Viewpoint } from '../neural/viewpoint.ts';
import { OnePly } from './one-ply.ts';

export interface Teacher<G extends GameTypes> {
  /** Takes the network's logits for the viewpoint's moves, and gives better ones. */
  improve(viewpoint: Viewpoint<G>, scores: Float32Array, budget: Budget): Promise<number[]>;
}

export type TeacherPlan =
  | { readonly kind: 'one-ply'; readonly value: number }
  | { readonly kind: 'tree'; readonly options: Partial<NetworkOptions> };

/** The power of the visits in a tree's choice. A short search spreads them too evenly. */
const SHARPENING = 2;

export function teacherOf<G extends GameTypes>(
  plan: TeacherPlan,
  context: BotContext<G>,
  joined: { encoder: Encoder<G>; evaluator: Evaluator },
): Teacher<G> {
  if (plan.kind === 'one-ply') return new OnePly(context, joined, plan.value);
  const search = guidedSearch(context, joined, networkOptions.parse(plan.options));
  return {
    async improve({ moves, moveCount }, _scores, budget) {
      await search.ponder(new Allowance(budget));
      const logits = new Array<number>(moveCount).fill(Number.NEGATIVE_INFINITY);
      for (const { move, visits } of search.ranking)
        logits[moves.indexOf(move)] = SHARPENING * Math.log(visits);
      return logits;
    },
  };
}
