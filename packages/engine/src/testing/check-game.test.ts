import { expect, test } from '@jest/globals';
import * as z from 'zod';
import { blindBid, checkGame, doors, matrixGame, ticTacToe, withEncoding } from './index.ts';

test.each([
  ticTacToe,
  blindBid,
  doors,
  withEncoding(blindBid),
  matrixGame([
    [1, 0],
    [0, 1],
  ]),
])('$id passes', async (game) => {
  expect(await checkGame(game, { matches: 10 })).toEqual([]);
});

const withReferee = (game, change) => ({
  ...game,
  start(setup) {
    const referee = game.start(setup);
    return { ...referee, ...change(referee, setup) };
  },
});
const withModel = (change) => ({
  ...ticTacToe,
  searchModel(briefing, seat) {
    const model = ticTacToe.searchModel(briefing, seat);
    return { ...model, ...change(model) };
  },
});
const shared = { played: 0 };
let matchesStarted = 0;

const observedBy = (observe) => ({ ...ticTacToe, analysis: { observe } });

const [bits] = withEncoding(ticTacToe).encodings;
const withEncoder = (change) => ({
  ...ticTacToe,
  encodings: [
    {
      ...bits,
      open(briefing, seat) {
        const encoder = bits.open(briefing, seat);
        return { ...encoder, ...change(encoder) };
      },
    },
  ],
});
const thenWrites = (more, layout) =>
  withEncoder((encoder) => ({
    layout: { ...encoder.layout, ...layout },
    write: (...given) => encoder.write(...given) + (more(given[4]) ?? 0),
  }));

test.each([
  ...[
    ['position[0] unwritten', withEncoder(() => ({ write: () => 0 }))],
    ['moves[2] 500', thenWrites(({ moves }) => moves.set([500], 2))],
    ['wrote 3 items', thenWrites(() => 3)],
    [
      'links a move to 4',
      thenWrites(({ links, planes }) => void [links.fill(4), planes.fill(0)], {
        links: 1,
        planes: [1, 2, 2],
      }),
    ],
    ['illegal move', withEncoder(({ model }) => ({ model: { ...model, toAction: () => 9 } }))],
  ].map((row) => ['encodings write every feature', ...row]),
  [
    'the analysis follows a match',
    'finite numbers',
    observedBy(() => ({ signals: () => [0 / 0] })),
  ],
  [
    'the analysis follows a match',
    'twice',
    observedBy((_, log) => ({
      beforeTurn: ([seat]) => [1, 2].map(() => log.atom(seat, 'wait', true)),
    })),
  ],
  [
    'the analysis follows a match',
    'no seat 2',
    observedBy((_, log) => ({ afterTurn: () => log.measure(2, 'reach', 1) })),
  ],
  ['ends in time', 'past its limit', withReferee(ticTacToe, () => ({ turnLimit: 3 }))],
  [
    'ends in time',
    'true or false in won',
    withReferee(doors, ({ outcome }) => ({ outcome: () => ({ ...outcome(), won: [] }) })),
  ],
  ['ends in time', 'none left out', { ...ticTacToe, sides: () => [0, 2] }],
  [
    'the same seed gives the same match',
    'differ',
    { ...blindBid, start: (setup) => blindBid.start({ ...setup, seed: `${matchesStarted++}` }) },
  ],
  [
    'matches are independent',
    'share state',
    withReferee(ticTacToe, (referee) => {
      shared.played = 0;
      return {
        play: (actions) => referee.play(actions, shared.played++),
        view: (seat) => ({ ...referee.view(seat), played: shared.played }),
      };
    }),
  ],
  [
    'illegal actions are refused',
    'accepts anything',
    {
      ...withReferee(matrixGame([[1]]), (r) => ({
        objection: () => null,
        play: () => r.play([0, 0]),
      })),
      action: z.any(),
    },
  ],
  [
    'illegal actions are refused',
    '9 is illegal',
    withReferee(ticTacToe, () => ({ penalise: () => 9 })),
  ],
  [
    'views leak nothing',
    'contains the seed',
    withReferee(ticTacToe, (_, { seats, seed }) => ({ briefing: () => ({ seats, seed }) })),
  ],
  [
    'views leak nothing',
    'changes the match',
    withReferee(ticTacToe, () => {
      const briefing = { seats: 2 };
      return { briefing: () => briefing };
    }),
  ],
  [
    'views leak nothing',
    'depends on a secret',
    withReferee(blindBid, (referee, { seats }) => ({
      view: (seat) => referee.view((seat + 1) % seats),
    })),
  ],
  [
    'views leak nothing',
    'the public view at turn 1 depends on a secret',
    withReferee(blindBid, (referee) => ({ publicView: () => referee.view(0) })),
  ],
  [
    'views leak nothing',
    'the public view at turn 1 contains the seed',
    withReferee(ticTacToe, (_, { seed }) => ({ publicView: () => ({ seed }) })),
  ],
  [
    'views leak nothing',
    'the public view at turn 1 is not plain',
    withReferee(ticTacToe, () => ({ publicView: () => new Set([1]) })),
  ],
  ['copies are independent', 'differs', withModel(() => ({ copy() {} }))],
  [
    'copies are independent',
    'changes its original',
    withModel(({ createState }) => {
      const only = createState();
      return { createState: () => only };
    }),
  ],
  [
    'the search model agrees with the referee',
    'illegal move',
    withModel(() => ({ toAction: () => 9 })),
  ],
  [
    'the search model agrees with the referee',
    'another position',
    withModel(({ step }) => ({
      step: (cells, moves) =>
        step(
          cells,
          moves.map((move) => 8 - move),
        ),
    })),
  ],
  [
    'the search model agrees with the referee',
    'contradict the ranks',
    withModel(() => ({ evaluate: (_, into) => into.fill(0.5) })),
  ],
])('"%s" catches: %s', async (check, detail, game) => {
  expect(await checkGame(game)).toContainEqual({ check, detail: expect.stringContaining(detail) });
});
