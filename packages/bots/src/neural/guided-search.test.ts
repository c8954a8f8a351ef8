import { loadScenarios, Random } from '@agon/engine';
import { matrixGame, ticTacToe, withEncoding } from '@agon/engine/testing';
import { expect, test } from '@jest/globals';
import { guidedSearch, networkOptions } from './bot.ts';
import { Evaluator } from './evaluator.ts';

const MOVE_FEATURES = 9;

/** A search by a network that is a function of a move, or of a position's features, or both. */
function searchIn(rules, { policy, value }, options = {}, opening = []) {
  const game = withEncoding(rules);
  const referee = game.start({ scenario: loadScenarios(game)[0], seats: 2, seed: '1' });
  for (const move of opening) referee.play([move]);
  const [seat] = referee.toAct();
  const encoder = game.encodings[0].open(referee.briefing(seat), seat);
  const rowsOf = ({ data }, width) =>
    Array.from({ length: data.length / width }, (_, row) =>
      data.subarray(row * width, (row + 1) * width),
    );
  const session = {
    outputs: [policy && { name: 'policy' }, value && { name: 'value' }].filter(Boolean),
    idle: () => new Promise(setImmediate),
    run: async ({ moves, position }) => ({
      policy: {
        dims: moves.dims.slice(0, 2),
        data: Float32Array.from(rowsOf(moves, MOVE_FEATURES), (move) => policy?.(move.indexOf(1))),
      },
      value: {
        dims: [position.dims[0]],
        data: Float32Array.from(rowsOf(position, position.dims[1]), (row) => value?.(row)),
      },
    }),
  };
  const evaluator = new Evaluator(session, encoder.layout, 'The network', 1);
  const context = { game, seat, random: new Random('search') };
  const search = guidedSearch(context, { encoder, evaluator }, networkOptions.parse(options));
  return { search, evaluator, decide: (steps) => search.decide(referee.view(seat), { steps }) };
}

const favouring = (favourite) => (move) => (move === favourite ? 4 : 0);
const DRAWN = matrixGame(Array.from({ length: 9 }, () => [0.5, 0.5]));

test('where all moves are alike, priors decide, and softness evens them out', async () => {
  const shareOfBest = async (options) => {
    const { decide } = searchIn(
      DRAWN,
      { policy: favouring(6) },
      { order: false, widening: 0, ...options },
    );
    const { candidates, iterations } = await decide(400);
    return [candidates[0].action, candidates[0].visits / iterations];
  };
  expect(await shareOfBest({ softness: 1 })).toEqual([6, expect.closeTo(0.87, 1)]);
  expect(await shareOfBest({ softness: 4 })).toEqual([6, expect.closeTo(0.25, 1)]);
  expect((await shareOfBest({ priors: 0 }))[1]).toBeLessThan(0.15);
});

test("with priors it plays the policy's favourite among equals, and without them it mixes", async () => {
  const actionsWith = async (options) => {
    const { decide } = searchIn(DRAWN, { policy: (move) => move / 9 }, { widening: 0, ...options });
    const actions = new Set();
    for (let turn = 0; turn < 10; turn++) actions.add((await decide(2000)).action);
    return [...actions];
  };
  expect(await actionsWith({})).toEqual([8]);
  expect((await actionsWith({ priors: 0 })).length).toBeGreaterThan(2);
});

test("widening lets the policy's favourites in first", async () => {
  const { search, decide } = searchIn(
    DRAWN,
    { policy: (move) => move },
    { priors: 0, widening: 0.25 },
  );
  await decide(100);
  expect(search.ranking.map(({ move }) => move).sort()).toEqual([6, 7, 8]);
});

test.each([
  [{ priors: 3 }, {}],
  [{ priors: 0 }, {}],
  [{ priors: 0, order: false, rollouts: true }, {}],
  [{ value: 1 }, { value: () => 0.5 }],
  [{ value: 0.5, depth: 2, rollouts: true, batch: 1 }, { value: () => 0.5 }],
])('with %j it blocks a line that its network overlooks', async (options, heads) => {
  const { decide } = searchIn(ticTacToe, { policy: favouring(8), ...heads }, options, [0, 4, 1]);
  const { action, steps } = await decide(3000);
  expect(action).toBe(2);
  expect(steps).toBeLessThanOrEqual(3000);
});

test('a value alone guides each seat by its own view of a leaf', async () => {
  // Seat 0 gains by holding square 5, and seat 1 by denying it.
  const value = (row) => (row[27] === 1 ? 0.1 + 0.8 * row[5] : 0.9 - 0.8 * row[5]);
  expect((await searchIn(ticTacToe, { value }, { value: 1 }).decide(200)).action).toBe(5);
  expect((await searchIn(ticTacToe, { value }, { value: 1 }, [0]).decide(200)).action).toBe(5);
});

// The steps are those of one rollout for each free square, worked out by hand.
test.each([
  ['lowest', -50, 12, { 1: 0, 3: 0, 5: 0, 6: 0, 7: 0 }],
  ['highest', 50, 24, { 1: 0.5, 3: 0.5, 5: 0.5, 6: 0.5, 7: 0 }],
])('rollouts follow a policy that takes the %s square', async (_, slope, steps, results) => {
  const options = { priors: 0, order: false, rollouts: true, widening: 0, batch: 1 };
  const heads = { policy: (move) => slope * move };
  const { search, decide } = searchIn(ticTacToe, heads, options, [4, 0, 8, 2]);
  await decide(steps);
  expect(Object.fromEntries(search.ranking.map(({ move, mean }) => [move, mean]))).toEqual(results);
});

test('leaves are run many to a call, and the policy only at nodes that are often visited', async () => {
  const callsOf = async (heads, options) => {
    const { evaluator, decide } = searchIn(ticTacToe, heads, options);
    await decide(3000);
    return evaluator.tally;
  };
  const { positions, calls } = await callsOf({ value: () => 0.5 }, { batch: 32 });
  expect(positions / calls).toBeGreaterThan(32);
  const asked = (visits) => callsOf({ policy: () => 0 }, { visits });
  expect((await asked(1e6)).positions).toBe(1);
  expect((await asked(20)).positions).toBeLessThan((await asked(0)).positions / 2);
});
