import { expect, test } from '@jest/globals';
import { deriveSeed, Random } from './random.ts';

const draw = (random) => Array.from({ length: 4 }, () => random.bits());

test('a seed and its labels decide the stream', () => {
  expect(draw(new Random('1', 'map'))).toEqual(draw(new Random('1', 'map')));
  const streams = [['1'], ['2'], ['1', 'map'], ['1', 'ma', 'p'], ['1map']];
  expect(new Set(streams.map((parts) => String(draw(new Random(...parts))))).size).toBe(5);
});

// Stored replays depend on these values.
test('streams and derived seeds never change', () => {
  expect(draw(new Random('1'))).toMatchInlineSnapshot(`
[
  207209884,
  -39420104,
  -354484957,
  -1809122066,
]
`);
  expect(deriveSeed('1', 'bot', 0)).toMatchInlineSnapshot(`"79ee2d9a563c6a4ca6dbd4cf974b8539"`);
});

test('below is uniform and stays in range', () => {
  const random = new Random('uniform');
  const counts = new Array(10).fill(0);
  for (let n = 0; n < 100_000; n++) counts[random.below(10)]++;
  const chiSquare = counts.reduce((sum, count) => sum + (count - 10_000) ** 2 / 10_000, 0);
  expect(counts).toHaveLength(10);
  expect(chiSquare).toBeLessThan(27.9);
});

test('shuffle gives every order equally often', () => {
  const random = new Random('shuffle');
  const counts = {};
  for (let n = 0; n < 12_000; n++) {
    const order = random.shuffle([1, 2, 3]).join('');
    counts[order] = (counts[order] ?? 0) + 1;
  }
  expect(Object.keys(counts)).toHaveLength(6);
  for (const count of Object.values(counts)) expect(Math.abs(count - 2000)).toBeLessThan(150);
});
