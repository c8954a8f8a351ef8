import { mixHash, type SearchModel } from 'agon';
import {
  Cell,
  CODES,
  CONTACT_MEMORY,
  CONTRABAND,
  contactOf,
  createState,
  EMPTY,
  forgetOldest,
  INSPECTOR_MEMORY,
  learn,
  playTurn,
  scramble,
  TILES,
} from './rules.ts';
import type { Contrabot } from './types.ts';

/** What one seat can work out from its own views. The rest is drawn afresh for each sample. */
export function createModel(
  { turns }: Contrabot['briefing'],
  own: number,
): SearchModel<Contrabot, Int32Array> {
  // Its inspector has learnt from this seat's boxes alone.
  const known = createState();
  let rivalWasSeized = false;

  return {
    seats: 2,
    exact: false,
    maxMoves: 2 * (TILES + 2),
    rolloutTurns: 4,
    createState,

    observe({ turn, scores, contact, code, fate }) {
      if (turn > known[Cell.Turn]) {
        if (fate === 'seized') learn(known, Cell.Inspector, INSPECTOR_MEMORY, code);
        if (fate === 'opened') forgetOldest(known);
        rivalWasSeized = scores[1 - own] < known[Cell.Scores + 1 - own];
      }
      known[Cell.Turn] = turn;
      known.set(scores, Cell.Scores);
      known.set(contact, contactOf(own));
    },

    sample(into, random) {
      into.set(known);
      scramble(into, contactOf(1 - own), CONTACT_MEMORY, random);
      if (rivalWasSeized) learn(into, Cell.Inspector, INSPECTOR_MEMORY, random.below(CODES));
    },

    toAction: (_state, _seat, move) => ({ code: move % CODES, contraband: move >= CONTRABAND }),
    copy: (from, into) => into.set(from),
    toAct: (state) => (state[Cell.Turn] < turns ? 0b11 : 0),

    /** The contact's newest code, its opposite and its neighbours, each with and without goods. */
    listMoves(state, seat, into) {
      const newest = state[contactOf(seat)] === EMPTY ? 0 : state[contactOf(seat)];
      into[0] = newest;
      into[1] = newest ^ (CODES - 1);
      for (let tile = 0; tile < TILES; tile++) into[2 + tile] = newest ^ (1 << tile);
      for (let at = 0; at < TILES + 2; at++) into[TILES + 2 + at] = into[at] + CONTRABAND;
      return 2 * (TILES + 2);
    },

    step: playTurn,

    evaluate(state, values) {
      const lead = state[Cell.Scores] - state[Cell.Scores + 1];
      values[0] =
        state[Cell.Turn] < turns ? 1 / (1 + Math.exp(-lead / 20)) : (1 + Math.sign(lead)) / 2;
      values[1] = 1 - values[0];
    },

    hash: (state) => state.reduce(mixHash, 0),
  };
}
