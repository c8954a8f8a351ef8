import { InputError } from '@agon/engine';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { packCheckpoint, unpackCheckpoint } from './checkpoint.ts';
import { freshState } from './learner.ts';

const weights = Float32Array.of(0.1, -2e-20, 3e7);
const verdict = { isBetter: true, mark: 0.6, games: 40 };
const run = {
  settings: { seed: '1' },
  network: 'small',
  checkpoint: {
    learner: freshState(weights),
    best: { weights, generation: 1 },
    curve: [{ generation: 1, seconds: 0.5, games: 8, examples: 90, verdict }],
  },
};
const text = packCheckpoint(run);

test('a checkpoint comes back to the last bit', () => {
  expect(unpackCheckpoint(text, 'run')).toMatchObject(run);
});

test('a damaged one is refused by name, or is still whole', () => {
  const place = fc.nat(text.length - 1);
  fc.assert(
    fc.property(place, fc.nat(6), fc.string({ maxLength: 3 }), (at, cut, put) => {
      try {
        const damaged = text.slice(0, at) + put + text.slice(at + cut);
        const { learner, best } = unpackCheckpoint(damaged, 'run').checkpoint;
        return [learner.weights, learner.average, best.weights].every(
          (it) => it.length === 3 && it.every(Number.isFinite),
        );
      } catch (error) {
        return error instanceof InputError && error.message.startsWith('run is not a checkpoint');
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('weights that are no numbers, and a later format, are refused', () => {
  const best = { weights: weights.with(1, Number.NaN), generation: 1 };
  const spoilt = text.replace(
    /"best":\{"weights":"[^"]*"/,
    `"best":{"weights":"${Buffer.from(best.weights.buffer).toString('base64')}"`,
  );
  expect(() => unpackCheckpoint(spoilt, 'run')).toThrow('damaged');
  expect(() => unpackCheckpoint(text.replace('"version":1', '"version":2'), 'run')).toThrow(
    'version',
  );
});
