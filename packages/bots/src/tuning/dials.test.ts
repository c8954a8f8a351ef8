import { Random } from '@agon/engine';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { chooseDials, coordinateOf, startOf, valuesAt } from './dials.ts';

const DECLARED = {
  c: { default: 0.8, min: 0 },
  horizon: { default: 16, min: 1, max: 1000, integer: true },
  share: { min: 0, max: 1 },
  depth: { min: 0, integer: true },
};
const summary = (choice, declared = DECLARED) =>
  chooseDials(declared, choice).map((it) => `${it.name}=${it.start} ${it.low}..${it.high}`);

test('numbers with a value or a range are tuned, unless some are named', () => {
  expect(summary()).toEqual(['c=0.8 0..2.4', 'horizon=16 1..1000', 'share=0.5 0..1']);
  expect(summary({ given: { depth: '4', c: '2' }, fix: ['horizon', 'share'] })).toEqual([
    'c=2 0..6',
    'depth=4 0..12',
  ]);
  expect(summary({ vary: [{ name: 'c', low: 1, high: 2 }] })).toEqual(['c=1.5 1..2']);
  expect(summary({ vary: [{ name: 'x', low: -1, high: 3 }] }, {})).toEqual(['x=1 -1..3']);
});

test.each([
  [{ vary: [{ name: 'shaer' }] }, 'Did you mean "share"?'],
  [{ vary: [{ name: 'c' }], fix: ['c'] }, 'named twice'],
  [{ vary: [{ name: 'depth' }] }, 'depth needs a range'],
  [{ vary: [{ name: 'c', low: -1, high: 1 }] }, 'c must be at least 0, not -1'],
  [{ vary: [{ name: 'c', low: 2, high: 1 }] }, 'leaves nothing to tune'],
  [{ vary: [{ name: 'depth', low: 1.2, high: 2.8 }] }, 'leaves nothing to tune'],
  [{ given: { share: '2' } }, 'share=2 is outside its range, 0..1'],
  [{ given: { share: 'half' } }, 'share=half is not a number'],
])('%j is refused', (choice, message) => {
  expect(() => chooseDials(DECLARED, choice)).toThrow(message);
});

test('a run begins at the starting values, and a wide range goes by ratios', () => {
  const dials = chooseDials(DECLARED);
  expect(valuesAt(dials, dials.map(coordinateOf))).toEqual(startOf(dials));
  expect(valuesAt(dials, [0, 1 / 3, 1.25])).toEqual({ c: 0, horizon: 10, share: 0.75 });
});

test('any point gives values within the range, and whole ones where they must be', () => {
  const real = (min, max) => fc.double({ min, max, noNaN: true });
  const property = fc.property(
    ...[real(-1e6, 1e6), real(2.5, 1e6), fc.boolean(), real(-50, 50)],
    (min, width, integer, coordinate) => {
      const dials = chooseDials({ x: { min, max: min + width, integer } });
      const { x } = valuesAt(dials, [coordinate], new Random(String(coordinate)));
      return x >= min && x <= min + width && (!integer || Number.isInteger(x));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
});
