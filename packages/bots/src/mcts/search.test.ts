import { loadScenarios, playMatch, Random } from '@agon/engine';
import { blindBid, matrixGame, randomPlayer, ticTacToe } from '@agon/engine/testing';
import { planetWars } from '@agon/planet-wars';
import { describe, expect, test } from '@jest/globals';
import { prunedMove } from '../planet-wars/mcts2.ts';
import { createMctsBot, MCTS_DEFAULTS } from './bots.ts';
import { Mcts } from './search.ts';

const start = (game, options = {}, seats = 2) =>
  game.start({ scenario: loadScenarios(game, options)[0], seats, seed: '1' });

function searcher(game, referee, settings = {}, seat = 0, wrap = (model) => model) {
  const model = wrap(game.searchModel(referee.briefing(seat), seat));
  const search = new Mcts(model, seat, new Random('search'), { ...MCTS_DEFAULTS, ...settings });
  return (budget) => search.decide(referee.view(seat), budget);
}

function shares(count, draw) {
  const counts = [0, 0, 0];
  for (let n = 0; n < count; n++) counts[draw()] += 1 / count;
  return counts;
}

describe.each([
  ['UCT', { rave: 0 }],
  ['RAVE', {}],
])('%s', (_, settings) => {
  const player = { name: 'search', create: (context) => createMctsBot(context, settings) };

  test.each([
    ['takes a win', [0, 3, 1, 4], [2]],
    ['blocks a line', [0, 4, 8, 1], [7]],
    ['avoids a fork', [0, 4, 8], [1, 3, 5, 7]],
  ])('%s at tic-tac-toe', (_, marks, best) => {
    const referee = start(ticTacToe);
    for (const mark of marks) referee.play([mark]);
    expect(best).toContain(
      searcher(ticTacToe, referee, settings, marks.length % 2)({ steps: 10_000 }).action,
    );
  });

  test('never loses at tic-tac-toe, to chance or to itself', async () => {
    for (let seed = 0; seed < 12; seed++) {
      const players = [seed % 2 ? player : randomPlayer('random'), player];
      const { outcome } = await playMatch({
        game: ticTacToe,
        players,
        seed: `${seed}`,
        budget: { steps: 10_000 },
      });
      expect(outcome.ranks[1]).toBe(1);
    }
  });

  test.each([0, 1])('seat %i plays a dominant move of a simultaneous game', (seat) => {
    const game = matrixGame([
      [0.2, 0.1, 0.3],
      [0.7, 0.5, 0.9],
      [0.4, 0.3, 0.6],
    ]);
    const decide = searcher(game, start(game), settings, seat);
    expect(shares(20, () => decide({ steps: 500 }).action)[1]).toBeCloseTo(1);
  });

  // A search in which one seat answered the other would think this game won or lost.
  test.each([0, 1])(
    'seat %i mixes its moves at rock-paper-scissors, and expects a draw',
    (seat) => {
      const game = matrixGame([
        [0.5, 0, 1],
        [1, 0.5, 0],
        [0, 1, 0.5],
      ]);
      const decide = searcher(game, start(game), settings, seat);
      for (const share of shares(150, () => decide({ steps: 500 }).action)) {
        expect(Math.abs(share - 1 / 3)).toBeLessThan(0.12);
      }
      expect(Math.abs(decide({ steps: 20_000 }).value - 0.5)).toBeLessThan(0.1);
    },
  );

  test('averages over what is hidden, among ten seats', () => {
    const { action, value } = searcher(
      blindBid,
      start(blindBid, {}, 10),
      settings,
    )({ steps: 100_000 });
    expect([3, 4]).toContain(action);
    expect(value).toBeCloseTo(1 / 3, 1);
  });

  test.each([{}, { fog: true }, { collisions: true }, { planets: 100, turns: 60 }])(
    'beats random play at Planet Wars with %j',
    async (options) => {
      const [scenario] = loadScenarios(planetWars, options);
      const players = [randomPlayer('random'), player];
      const replay = await playMatch({
        game: planetWars,
        scenario,
        players,
        seed: '1',
        budget: { steps: 200 },
      });
      expect([replay.faults, replay.outcome.ranks]).toEqual([[], [2, 1]]);
    },
  );
});

test.each([1, 7, 1000])('a budget of %i steps is spent exactly', (steps) => {
  let taken = 0;
  const counting = (model) => ({ ...model, step: (...args) => model.step(...args, taken++) });
  searcher(ticTacToe, start(ticTacToe), {}, 0, counting)({ steps });
  expect(taken).toBe(steps);
});

test('even a budget too small to search gives a legal move', () => {
  const referee = start(ticTacToe);
  expect(referee.objection(0, searcher(ticTacToe, referee)({ ms: 1e-6 }).action)).toBeNull();
});

test('the subtree of the moves that were played is kept, unless reuse is off', () => {
  const [kept, dropped] = [true, false].map((reuse) => {
    const referee = start(ticTacToe);
    const decide = searcher(ticTacToe, referee, { reuse });
    referee.play([decide({ steps: 20_000 }).action]);
    referee.play([referee.view(1).legal[0]]);
    const { reused, action } = decide({ steps: 10 });
    expect(referee.objection(0, action)).toBeNull();
    return reused;
  });
  expect(kept).toBeGreaterThan(0);
  expect(dropped).toBe(0);
});

test('progressive widening lets in the best-ranked moves first', () => {
  const game = matrixGame(Array.from({ length: 9 }, (_, row) => [row / 8]));
  const ranked = (model) => ({ ...model, ranksMoves: true });
  const best = (widening, steps) =>
    searcher(game, start(game), { widening }, 0, ranked)({ steps }).action;
  expect(best(0.25, 100)).toBeLessThan(3);
  expect(best(0.25, 5000)).toBe(8);
  expect(best(0, 100)).toBe(8);
});

test('a move that only some samples allow is played only in those', () => {
  const illegal = [];
  const upToTheDie = (model) => ({
    ...model,
    listMoves: (cells, seat, into) => Math.min(cells[1], model.listMoves(cells, seat, into)),
    step: (cells, moves) => model.step(cells, moves, moves[0] > cells[1] && illegal.push(moves[0])),
  });
  searcher(blindBid, start(blindBid, {}, 1), {}, 0, upToTheDie)({ steps: 2000 });
  expect(illegal).toEqual([]);
});

test('the rollout policy and the evaluation can be replaced', () => {
  let rolloutMoves = 0;
  const { action } = searcher(planetWars, start(planetWars), {
    depth: 2,
    rollout: (state, seat, random) => prunedMove(state, seat, random, rolloutMoves++),
    // A miser: only ships at home count.
    evaluate: (state, into) => into.fill(state.ships(1) / (100 + 5 * state.turn)),
  })({ steps: 3000 });
  expect(rolloutMoves).toBeGreaterThan(1000);
  expect(action).toEqual([]);
});

test('a game with no search model is a fault that says so', async () => {
  const game = { ...ticTacToe, searchModel: undefined };
  const players = [{ name: 'search', create: createMctsBot }, randomPlayer('random')];
  const { faults } = await playMatch({ game, players, seed: '1' });
  expect(faults[0].detail).toContain('offers no search model');
});
