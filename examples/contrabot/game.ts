import { type Game, Random, rankByScore, z } from 'agon';
import { analysis } from './analysis.ts';
import { boxes } from './encoding.ts';
import { createModel } from './model.ts';
import {
  Cell,
  CODES,
  CONTACT_MEMORY,
  CONTRABAND,
  contactOf,
  createState,
  EMPTY,
  FATES,
  INSPECTOR_MEMORY,
  playTurn,
  scramble,
} from './rules.ts';
import type { Contrabot } from './types.ts';

const game: Game<Contrabot> = {
  id: 'contrabot',
  version: 1,
  summary: 'Teach your contact a code faster than the inspector learns it',
  options: z.object({
    turns: z.int().min(1).max(10_000).default(40).describe('Boxes that each seat sends'),
  }),
  action: z.object({
    code: z
      .int()
      .min(0)
      .max(CODES - 1),
    contraband: z.boolean(),
  }),
  seats: () => ({ min: 2, max: 2 }),
  timeLimit: { decisionMs: 200 },
  randomAction: (_briefing, _view, random) => ({
    code: random.below(CODES),
    contraband: random.chance(0.5),
  }),
  searchModel: createModel,
  analysis,
  encodings: [boxes],

  start({ scenario, seed }) {
    const { turns } = scenario.options;
    const state = createState();
    // All chance comes from the seed, which no bot ever sees.
    const spotChecks = new Random(seed, 'spot checks');
    const codes = [0, 0];
    const scores = () => [state[Cell.Scores], state[Cell.Scores + 1]];
    const memory = (start: number, size: number) =>
      [...state.subarray(start, start + size)].filter((code) => code !== EMPTY);

    return {
      turnLimit: turns,
      toAct: () => (state[Cell.Turn] < turns ? [0, 1] : []),
      briefing: () => ({ turns }),
      view: (seat) => ({
        turn: state[Cell.Turn],
        scores: scores(),
        contact: memory(contactOf(seat), CONTACT_MEMORY),
        code: codes[seat],
        fate: FATES[state[Cell.Fates + seat]],
      }),
      // Live spectators get only what both seats know.
      publicView: () => ({ turn: state[Cell.Turn], turns, scores: scores() }),
      objection: () => null,
      // A fault costs a point, and sends an empty box.
      penalise(seat) {
        state[Cell.Scores + seat]--;
        return { code: codes[seat], contraband: false };
      },
      play(sent) {
        for (const [seat, { code }] of sent.entries()) codes[seat] = code;
        playTurn(
          state,
          sent.map(({ code, contraband }) => code + (contraband ? CONTRABAND : 0)),
          spotChecks,
        );
      },
      outcome: () => ({ ranks: rankByScore(scores()), scores: scores(), reason: 'last box' }),
      // Whoever watches a replay may see everything.
      draw: () =>
        [
          ...[0, 1].map(
            (seat) =>
              `Contact ${seat} knows: ${memory(contactOf(seat), CONTACT_MEMORY).join(', ')}`,
          ),
          `The inspector knows: ${memory(Cell.Inspector, INSPECTOR_MEMORY).join(', ')}`,
        ].join('\n'),
      // `agon check` calls this, and fails the game if the seat's view then changes.
      redrawSecrets(seat, random) {
        scramble(state, Cell.Inspector, INSPECTOR_MEMORY, random);
        scramble(state, contactOf(1 - seat), CONTACT_MEMORY, random);
        codes[1 - seat] = random.below(CODES);
        state[Cell.Fates + 1 - seat] = random.below(FATES.length);
      },
    };
  },
};

export default game;
