import type { RolloutPolicy } from '../look-ahead.ts';

/** Writes each seat's value, from 0 to 1, for the state in which a rollout stops. */
export type Evaluation<State = unknown> = (state: State, into: Float64Array) => void;

export interface MctsSettings<State = unknown> {
  /** The weight of exploration, in standard deviations of the values that a choice has seen. */
  readonly c: number;
  /** The visits at which a move's own mean and its RAVE mean count alike. 0 turns RAVE off. */
  readonly rave: number;
  /** A choice with N visits considers its first `widening * sqrt(N)` moves. 0 considers all. */
  readonly widening: number;
  /** How many rollouts start at a node before it gets choices of its own. */
  readonly expand: number;
  /** Whether to keep the part of the tree that the match has gone into. */
  readonly reuse: boolean;
  /** The turns in a rollout. Without it, the model's `rolloutTurns`. */
  readonly depth?: number;
  /** Without it, the model's `rolloutMove`, or else `uniformRollout`. */
  readonly rollout?: RolloutPolicy<State>;
  /** Without it, the model's `evaluate`, which always judges a finished match. */
  readonly evaluate?: Evaluation<State>;
  /** Has the other seats play by the rollout policy in the tree too, in place of searching for them. */
  readonly foreseesOthers?: boolean;
}
