// Asks a network about the states that a search comes to.
import {
  createTensors,
  type Encoder,
  type GameTypes,
  type Random,
  type Seat,
  type Tensors,
} from '@agon/engine';
import type { Batch, Evaluator } from './evaluator.ts';
import { drawIndex } from './scores.ts';

interface Turn<State> {
  readonly state: State;
  /** As the model gives it. */
  toAct: number;
  /** By seat. */
  readonly moves: Int32Array;
}

export interface Leaf<State> extends Omit<Turn<State>, 'moves'> {
  /** By seat. */
  readonly values: Float64Array;
}

const NO_MOVES: readonly number[] = [];

export class Oracle<G extends GameTypes, State> {
  private readonly tensors: Tensors;
  private readonly listed: Int32Array;

  constructor(
    private readonly encoder: Encoder<G, State>,
    readonly evaluator: Evaluator,
    private readonly seat: Seat,
  ) {
    this.tensors = createTensors(encoder);
    this.listed = new Int32Array(encoder.model.maxMoves);
  }

  /** Adds a position to a batch, and returns its row. */
  ask(batch: Batch, state: State, seat: Seat, moves: ArrayLike<number>): number {
    if (moves.length > 0) this.listed.set(moves);
    const items = this.encoder.write(state, seat, this.listed, moves.length, this.tensors);
    return batch.add(this.tensors, moves.length, items);
  }

  /** Draws a move from the policy for each seat that is to act. */
  async drawMoves(turns: readonly Turn<State>[], random: Random): Promise<void> {
    const { listed, evaluator } = this;
    const batch = evaluator.withMoves;
    const asked: { turn: Turn<State>; seat: Seat; moves: Int32Array; row: number }[] = [];
    for (const turn of turns) {
      for (let seat = 0; turn.toAct >> seat !== 0; seat++) {
        if ((turn.toAct & (1 << seat)) === 0) continue;
        const moves = listed.slice(0, this.encoder.model.listMoves(turn.state, seat, listed));
        asked.push({ turn, seat, moves, row: this.ask(batch, turn.state, seat, moves) });
      }
    }
    await batch.done;
    for (const { turn, seat, moves, row } of asked) {
      const index = drawIndex(batch.policy(row), moves.length, evaluator.policyScale, random);
      turn.moves[seat] = moves[index];
    }
  }

  /** Moves each leaf's values that share of the way to the network's. */
  async blendInValues(leaves: readonly Leaf<State>[], share: number): Promise<void> {
    const { isZeroSum } = this.encoder;
    const batch = this.evaluator.withoutMoves;
    let row = batch.rows.length;
    for (const { state, toAct, values } of leaves) {
      if (isZeroSum) this.ask(batch, state, this.witnessOf(toAct), NO_MOVES);
      else for (const seat of values.keys()) this.ask(batch, state, seat, NO_MOVES);
    }
    await batch.done;
    for (const { toAct, values } of leaves) {
      for (let seat = 0; seat < values.length; seat++) {
        const answer = batch.value(isZeroSum ? row : row + seat);
        const value = isZeroSum && seat !== this.witnessOf(toAct) ? 1 - answer : answer;
        values[seat] += share * (value - values[seat]);
      }
      row += isZeroSum ? 1 : values.length;
    }
  }

  /** Of two seats, the one to ask. A network has learnt from the positions in which it was to act. */
  private witnessOf(toAct: number): Seat {
    return toAct & (1 << this.seat) ? this.seat : 1 - this.seat;
  }
}
