import { expect, test } from '@jest/globals';
import { play } from '../testing/play.ts';
import { draw24, drawAside, drawBelow, drawDirection, drawDouble } from './generator.ts';

const start = (seed: number) => play({ level: 'A', seed }).state.edit();

/** `java.util.Random`, as its documentation defines it. */
function javaBits(seed: number) {
  let state = BigInt.asUintN(48, BigInt(seed) ^ 0x5deece66dn);
  return (count: number) => {
    state = BigInt.asUintN(48, state * 0x5deece66dn + 11n);
    return Number(state >> BigInt(48 - count));
  };
}

test('seed 42 gives the numbers that Java gives', () => {
  start(42);
  expect([drawBelow(4), drawBelow(3), draw24() / 2 ** 24]).toEqual([2, 0, Math.fround(0.6832234)]);
  expect([drawDouble(), drawBelow(1), drawBelow(10)]).toEqual([0.047939305137387644, 0, 5]);
});

test.each([0, -1, 2 ** 31 - 1, -(2 ** 31)])(
  'seed %d keeps in step with exact arithmetic',
  (seed) => {
    const bits = javaBits(seed);
    // Nearly half of the draws below this are thrown away.
    const awkward = 2 ** 30 + 1;
    start(seed);
    for (let round = 0; round < 200; round++) {
      expect(drawDouble()).toBe((bits(26) * 2 ** 27 + bits(27)) / 2 ** 53);
      expect(drawDirection()).toBe(1 + bits(2));
      let kept = bits(31);
      while (kept >= awkward) kept = bits(31);
      expect(drawBelow(awkward)).toBe(kept);
    }
  },
);

test('draws aside leave the main stream where it was', () => {
  start(42);
  drawAside();
  expect([drawBelow(4), drawBelow(3)]).toEqual([2, 0]);
});
