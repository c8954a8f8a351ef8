import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { grainsOf } from './grains.ts';

test('a higher value is a higher pitch, and another field another timbre', () => {
  const grains = [-1000, -1, 0, 0.4, 0.6, 30, 1000].flatMap((value) => grainsOf({ value }));
  const pitches = grains.map(({ carrierHz }) => carrierHz);
  expect([...new Set(pitches)].sort((a, b) => a - b)).toEqual(pitches);
  expect(new Set(grains.map(({ ratio }) => ratio)).size).toBe(1);
  expect(grainsOf({ visits: 0 })[0].ratio).not.toBe(grains[0].ratio);
});

test('any note is a few grains that can be heard', () => {
  const property = fc.property(fc.jsonValue({ depthSize: 'large' }), (note) => {
    const grains = grainsOf([note, Array(100).fill(1)]);
    expect(grains).toHaveLength(24);
    for (const { carrierHz } of grains) expect(carrierHz >= 200 && carrierHz <= 3200).toBe(true);
  });
  fc.assert(property, { seed: 1 });
});
