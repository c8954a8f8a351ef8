// A search of one turn's depth, after Muesli (Hessel and others 2021). A few moves are drawn from the
// policy and played, and each one's logit moves by how much better than the others it turned out.
import {
  type BotContext,
  type Encoder,
  type GameTypes,
  type SearchModel,
  searchModelOf,
} from '@agon/engine';
import type { Evaluator } from '../neural/evaluator.ts';
import { type Leaf, Oracle } from '../neural/oracle.ts';
import { chancesOf } from '../neural/scores.ts';
import type { Viewpoint } from '../neural/viewpoint.ts';
import type { Teacher } from './teacher.ts';

const MOVES_TRIED = 8;
/** The temperature at which they are drawn, so that doubted moves get their turn. */
const SOFTNESS = 3;
/** The logits shrink by this in each lesson, or they would grow without end. */
const KEPT = 0.9;
/** What an advantage of one standard deviation adds to a logit. */
const PULL = 2;
/** Differences in value much below this are noise. */
const LEAST_SPREAD = 0.002;

export class OnePly<G extends GameTypes> implements Teacher<G> {
  private readonly model: SearchModel<G>;
  private readonly oracle: Oracle<G, unknown>;
  private readonly leaves: Leaf<unknown>[];
  /** By seat. */
  private readonly played: Int32Array;

  constructor(
    private readonly context: BotContext<G>,
    { encoder, evaluator }: { encoder: Encoder<G>; evaluator: Evaluator },
    /** The network's share in a value. The rest is the model's. */
    private readonly valueShare: number,
  ) {
    const model = searchModelOf(encoder) as SearchModel<G>;
    this.model = model;
    this.oracle = new Oracle(encoder, evaluator, context.seat);
    this.played = new Int32Array(model.seats);
    this.leaves = Array.from({ length: MOVES_TRIED }, () => ({
      state: model.createState(),
      toAct: 0,
      values: new Float64Array(model.seats),
    }));
  }

  async improve(viewpoint: Viewpoint<G>, scores: Float32Array): Promise<number[]> {
    const { moves, moveCount } = viewpoint;
    const tried = this.drawDistinct(scores, moveCount);
    const values = await this.valuesAfter(
      viewpoint.state,
      tried.map((at) => moves[at]),
    );
    const priors = chancesOf(
      tried.map((at) => scores[at]),
      tried.length,
    );
    const expected = values.reduce((sum, value, at) => sum + priors[at] * value, 0);
    const advantages = values.map((value) => value - expected);
    const spread = Math.hypot(...advantages) / Math.sqrt(tried.length) + LEAST_SPREAD;
    const logits = Array.from({ length: moveCount }, (_, at) => KEPT * scores[at]);
    for (const [at, index] of tried.entries()) logits[index] += (PULL * advantages[at]) / spread;
    return logits;
  }

  /** The largest logits after Gumbel noise are a sample without replacement. */
  private drawDistinct(scores: Float32Array, count: number): number[] {
    const { random } = this.context;
    const keys = Array.from(
      { length: count },
      (_, at) => scores[at] / SOFTNESS - Math.log(-Math.log(random.fraction())),
    );
    return [...keys.keys()].sort((a, b) => keys[b] - keys[a]).slice(0, MOVES_TRIED);
  }

  /** All meet the same moves of the other seats, so that only their own merit sets them apart. */
  private async valuesAfter(state: unknown, moves: readonly number[]): Promise<number[]> {
    const { model, oracle, played } = this;
    const { seat, random } = this.context;
    const others = model.toAct(state) & ~(1 << seat);
    if (others !== 0) await oracle.drawMoves([{ state, toAct: others, moves: played }], random);
    const leaves = this.leaves.slice(0, moves.length);
    for (const [at, leaf] of leaves.entries()) {
      model.copy(state, leaf.state);
      played[seat] = moves[at];
      model.step(leaf.state, played, random);
      leaf.toAct = model.toAct(leaf.state);
      model.evaluate(leaf.state, leaf.values);
    }
    const unfinished = leaves.filter(({ toAct }) => toAct !== 0);
    if (this.valueShare > 0) await oracle.blendInValues(unfinished, this.valueShare);
    return leaves.map(({ values }) => values[seat]);
  }
}
