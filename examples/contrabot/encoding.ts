import type { Encoding } from 'agon';
import { createModel } from './model.ts';
import {
  Cell,
  CODES,
  CONTACT_MEMORY,
  CONTRABAND,
  contactOf,
  INSPECTOR_MEMORY,
  recognises,
} from './rules.ts';
import type { Contrabot } from './types.ts';

const MOVE_FEATURES = 4;

/** What a network sees. A code means nothing in itself, so a box is described by who knows it. */
export const boxes: Encoding<Contrabot> = {
  name: 'boxes',
  summary: 'The lead, the time left, and who would recognise each box',
  open: (briefing, own) => ({
    layout: { position: 2, move: MOVE_FEATURES },
    model: createModel(briefing, own),
    isZeroSum: true,

    write(state: Int32Array, seat, moves, count, into) {
      const lead = state[Cell.Scores + seat] - state[Cell.Scores + 1 - seat];
      into.position.set([Math.tanh(lead / 10), 1 - state[Cell.Turn] / briefing.turns]);
      for (let row = 0; row < count; row++) {
        const code = moves[row] % CODES;
        const features = [
          moves[row] >= CONTRABAND,
          code === state[contactOf(seat)],
          recognises(state, contactOf(seat), CONTACT_MEMORY, code),
          recognises(state, Cell.Inspector, INSPECTOR_MEMORY, code),
        ];
        into.moves.set(features.map(Number), row * MOVE_FEATURES);
      }
      // This game has no set of things, such as planets or players, to write as items.
      return 0;
    },
  }),
};
