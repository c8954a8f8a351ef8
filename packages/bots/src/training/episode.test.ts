import { describe, expect, test } from '@jest/globals';
import { Positions } from '../neural/positions.ts';
import { Episode, resultOf } from './episode.ts';
import { labelsOf } from './examples.ts';

/** The reward that counts as `tamed`, so that the sums below can be done by hand. */
const reward = (tamed) => Math.sign(tamed) * Math.expm1(Math.abs(tamed));

/** Three decisions, which are followed by rewards of 1, 0 and -1. The second explores. */
const MOMENTS = [
  { value: 0.2, bestWorth: 3, regret: 0, rewards: 0 },
  { value: 0.4, bestWorth: 2, regret: 0.8, rewards: reward(1) },
  { value: 0.6, bestWorth: 4, regret: 0, rewards: reward(1) },
];
const FINAL_REWARDS = reward(1) + reward(-1);

function labelsAfter(result, horizons, kept = [0, 1, 2]) {
  const examples = new Positions(labelsOf({ hasBeliefs: false }));
  const episode = new Episode({ tensors: {}, moveCount: 1, itemCount: 0, encoder: {} }, examples);
  for (const [at, moment] of MOMENTS.entries())
    episode.add(moment, kept.includes(at) ? Float32Array.of(1) : undefined);
  episode.finish(result, FINAL_REWARDS, undefined, { discount: 0.5, valueTrace: 1, ...horizons });
  const column = (name) =>
    Array.from({ length: examples.count }, (_, at) => examples.view(at, name)[0]);
  return { worths: column('worth'), values: column('result') };
}

const near = (numbers) => numbers.map((it) => expect.closeTo(it, 5));

describe('a move is worth', () => {
  test.each([
    // The last is -1 + 2, the second 0 + 1 / 2, and the first 1 + 0.5 / 2.
    ['a win', 1, [1.25, 0.5, 1]],
    ['a draw', 0.5, [0.75, -0.5, -1]],
    ['a loss', 0, [0.25, -1.5, -3]],
  ])('by Monte Carlo, all that followed it in %s', (_, result, worths) => {
    expect(labelsAfter(result, {}).worths).toEqual(near(worths));
  });

  test('by Q(0), its reward and the estimate of the best move after it', () => {
    const qLearning = { trace: 0, regretShare: 0 };
    expect(labelsAfter(1, { qLearning }).worths).toEqual(near([1 + 2 / 2, 0 + 4 / 2, 1]));
  });

  test('by Q(1), all that followed it, with what later exploring cost made good', () => {
    const qLearning = { trace: 1, regretShare: 0 };
    expect(labelsAfter(1, { qLearning }).worths).toEqual(near([1 + (0.5 + 0.8) / 2, 0.5, 1]));
  });

  test('by Q(λ), a blend of the two', () => {
    // The third position is worth (4 + 1) / 2, and the second (2 + 1.25 + 0.8) / 2.
    const qLearning = { trace: 0.5, regretShare: 0 };
    expect(labelsAfter(1, { qLearning }).worths).toEqual(near([1 + 2.025 / 2, 2.5 / 2, 1]));
  });

  test('by advantage learning, less a share of its regret, and only the rest is made good', () => {
    // The second position is worth (2 + 1.25 + 0.6) / 2.
    const qLearning = { trace: 0.5, regretShare: 0.25 };
    expect(labelsAfter(1, { qLearning }).worths).toEqual(near([1 + 1.925 / 2, 1.25 - 0.2, 1]));
  });
});

test.each([
  [1, [1, 1, 1]],
  [0, [0.4, 0.6, 1]],
  [0.5, [0.6, 0.8, 1]],
])('with a trace of %d, the values of a win are %j', (valueTrace, values) => {
  expect(labelsAfter(1, { valueTrace }).values).toEqual(near(values));
});

test('decisions that are not kept as examples still count in the returns', () => {
  const horizons = { valueTrace: 0.5, qLearning: { trace: 0.5, regretShare: 0.25 } };
  const { worths, values } = labelsAfter(1, horizons);
  expect(labelsAfter(1, horizons, [0])).toEqual({ worths: [worths[0]], values: [values[0]] });
});

test.each([
  [{ ranks: [1], won: [true] }, [1]],
  [{ ranks: [1], won: [false] }, [0]],
  [{ ranks: [1] }, [0.5]],
  [{ ranks: [1, 1] }, [0.5, 0.5]],
  [{ ranks: [3, 1, 2] }, [0, 1, 0.5]],
  [{ ranks: [1, 1, 3], won: [true, true, false] }, [1, 1, 0]],
  [{ ranks: [2, 1], won: [false, false] }, [0, 1]],
])('the results of %j are %j', (outcome, results) => {
  expect(outcome.ranks.map((_, seat) => resultOf(outcome, seat))).toEqual(results);
});
