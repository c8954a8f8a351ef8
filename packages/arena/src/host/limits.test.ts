import { doors } from '@agon/engine/testing';
import { expect, test } from '@jest/globals';
import { limitsFor, timeLimitOf } from './limits.ts';

const game = { ...doors, timeLimit: { decisionMs: 40, lateMs: 50, setupMs: 1000 } };

test.each([
  [{ steps: 1 }, {}, { decisionMs: 40, lateMarginMs: 10, setupMs: 1000, startMs: 5000 }],
  [{ ms: 10 }, {}, { decisionMs: 10, lateMarginMs: 2.5, setupMs: 1000 }],
  [
    { ms: 10 },
    { decisionMs: 400, startMs: 9000 },
    { decisionMs: 400, lateMarginMs: 100, setupMs: 9000 },
  ],
])('under %j and %j the limits are %j, and a replay keeps them', (budget, settings, expected) => {
  const limits = limitsFor(game, budget, settings);
  expect(limits).toMatchObject(expected);
  expect(limitsFor(doors, { ms: 1 }, { timeLimit: timeLimitOf(limits) })).toMatchObject(expected);
});
