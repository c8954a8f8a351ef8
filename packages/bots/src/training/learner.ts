// Gradient descent by Adam (Kingma and Ba 2015), with decoupled weight decay.
import { InputError } from '@agon/engine';
import { Collator, type PositionAt } from '../neural/positions.ts';
import type { NamedTensors, Runtime, Session } from '../neural/session.ts';
import type { Design } from './architecture.ts';
import { exampleFieldsOf, type Objective } from './examples.ts';
import { gradientModel } from './gradient-model.ts';
import { weightsOf } from './weights.ts';

export interface LearnerState {
  steps: number;
  readonly weights: Float32Array;
  /** Running means of the gradient and of its square. */
  readonly momentum: Float32Array;
  readonly variance: Float32Array;
  /**
   * A running mean of the weights, which is what plays. It smooths as a falling rate would, but
   * needs no end to be known, so a run that is stopped or resumed loses nothing.
   */
  readonly average: Float32Array;
}

const MOMENTUM_KEPT = 0.9;
const VARIANCE_KEPT = 0.99;
const WEIGHT_DECAY = 0.02;
/** The average covers about this share of all steps so far, and at most `longestAverage`. */
const AVERAGED_SHARE = 0.05;

export const freshState = (weights: Float32Array): LearnerState => ({
  steps: 0,
  weights,
  momentum: new Float32Array(weights.length),
  variance: new Float32Array(weights.length),
  average: weights.slice(),
});

export interface Pace {
  readonly rate: number;
  /** The share of the rate by which weights shrink in a step. */
  readonly decay?: number;
  /** In steps. */
  readonly longestAverage: number;
}

export class Learner {
  private readonly collator: Collator;
  private readonly slices: ReturnType<typeof weightsOf>;

  private constructor(
    design: Design,
    private readonly session: Session,
  ) {
    this.collator = new Collator(exampleFieldsOf(design));
    this.slices = weightsOf(design);
  }

  static async open(design: Design, objective: Objective, runtime: Runtime): Promise<Learner> {
    return new Learner(design, await runtime(gradientModel(design, objective)));
  }

  /** `outputs` has the network's, and `gradient`. `examples` holds until the next call. */
  async run(weights: Float32Array, positions: readonly PositionAt[]) {
    const examples = this.collator.collate(positions);
    for (const { name, shape, start, end } of this.slices)
      examples[`weights.${name}`] = { dims: shape, data: weights.subarray(start, end) };
    return { examples: examples as NamedTensors, outputs: await this.session.run(examples) };
  }

  /** Returns what `run` gave before the step. */
  async step(
    state: LearnerState,
    positions: readonly PositionAt[],
    { rate, longestAverage, decay = WEIGHT_DECAY }: Pace,
  ) {
    const { weights, momentum, variance, average } = state;
    const ran = await this.run(weights, positions);
    const gradient = ran.outputs.gradient.data;
    let sum = 0;
    for (let at = 0; at < gradient.length; at++) sum += gradient[at];
    if (!Number.isFinite(sum))
      throw new InputError(
        'Training has diverged. Lower the rate, or keep the features near -1 to 1.',
      );
    const steps = ++state.steps;
    const stride = (rate * Math.sqrt(1 - VARIANCE_KEPT ** steps)) / (1 - MOMENTUM_KEPT ** steps);
    const averaging = 1 / Math.min(1 + AVERAGED_SHARE * steps, longestAverage);
    for (let at = 0; at < weights.length; at++) {
      momentum[at] += (1 - MOMENTUM_KEPT) * (gradient[at] - momentum[at]);
      variance[at] += (1 - VARIANCE_KEPT) * (gradient[at] * gradient[at] - variance[at]);
      const move = (stride * momentum[at]) / (Math.sqrt(variance[at]) + 1e-6);
      weights[at] -= move + rate * decay * weights[at];
      average[at] += averaging * (weights[at] - average[at]);
    }
    return ran;
  }

  close(): Promise<void> {
    return this.session.close();
  }
}
