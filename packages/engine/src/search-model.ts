import type { GameTypes, Seat } from './game.ts';
import type { Random } from './random.ts';

/** A whole number from 0 to 2^31 - 1 that stands for an action. */
export type Move = number;

/**
 * What a bot builds from its views in order to look ahead. It runs the referee's rule code on flat
 * states, and nothing from `sample` down may allocate. A state is opaque to general algorithms.
 */
export interface SearchModel<G extends GameTypes = GameTypes, State = unknown> {
  readonly seats: number;
  /** True if nothing is hidden or left to chance, so that the moves played decide the state. */
  readonly exact: boolean;
  /** The most moves that `listMoves` writes. */
  readonly maxMoves: number;
  /** True if `listMoves` puts the most promising moves first. */
  readonly ranksMoves?: boolean;
  /** How many turns a rollout should last before `evaluate`. Without it, to the end. */
  readonly rolloutTurns?: number;

  createState(): State;
  /** Takes in the view of the decision at hand. */
  observe(view: G['view']): void;
  /** The action that a move stands for in a state sampled from the latest view. */
  toAction(state: State, seat: Seat, move: Move): G['action'];

  /** Writes a state that fits all that was observed, with its hidden parts drawn afresh. */
  sample(into: State, random: Random): void;
  copy(from: State, into: State): void;
  /** The seats that decide next, with bit `1 << seat` set for each. 0 once the match is over. */
  toAct(state: State): number;
  /** Writes the moves worth trying, all legal and at least one, and returns how many there are. */
  listMoves(state: State, seat: Seat, into: Int32Array): number;
  /** A legal move for a rollout, found faster or chosen better than by drawing from the list. */
  rolloutMove?(state: State, seat: Seat, random: Random): Move;
  /** Plays a turn. `moves[seat]` is read for each seat that is to act. */
  step(state: State, moves: Int32Array, random: Random): void;
  /**
   * For a game whose moves are not all seen: a move-sized number for what every seat saw of the turn
   * just played. A tree then branches on this, and so cannot act on what is hidden.
   */
  news?(state: State): number;
  /** Writes each seat's value, from 0 to 1: its result if the match is over, else an estimate. */
  evaluate(state: State, into: Float64Array): void;
  /** 32 bits that are the same for the same position, however it came about. */
  hash(state: State): number;
}

/** Folds a whole number into a 32-bit hash, for a model's `hash`. */
export function mixHash(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value ^ 0x5bd1e995, 0x9e3779b1);
  const spread = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca77);
  return spread ^ (spread >>> 13);
}
