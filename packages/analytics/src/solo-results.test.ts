import { Random } from '@agon/engine';
import { expect, test } from '@jest/globals';
import { SoloResults } from './solo-results.ts';

function play(names, rounds, performanceOf, sampleIdOf = String) {
  const results = new SoloResults(names);
  for (let round = 0; round < rounds; round++) {
    const entries = names.map((name) => ({
      name,
      sampleId: sampleIdOf(round),
      ...performanceOf(name),
    }));
    results.addRound(entries, String(round));
  }
  return results.ratings();
}
const fixed = (name) => ({ wins: Number(name !== 'c'), score: 1, turns: name === 'a' ? 9 : 5 });

test('Elo comes from comparisons, and games and points from matches', () => {
  expect(play(['a', 'b', 'c'], 4, fixed)).toMatchObject([
    { name: 'b', games: 4, points: 4 },
    { name: 'a', games: 4, points: 4, elo: 0 },
    { name: 'c', games: 4, points: 0 },
  ]);
  expect(play(['a'], 3, fixed)).toMatchObject([{ games: 3, points: 3, elo: 0, low: null }]);
});

test('repeats do not narrow the intervals', () => {
  const width = ([{ low, high }]) => high - low;
  expect(width(play(['a', 'b'], 50, fixed, () => '0'))).toBeGreaterThanOrEqual(
    width(play(['a', 'b'], 1, fixed)),
  );
});

test('among eight equal bots, about 95% of the intervals hold the truth', () => {
  const random = new Random('1');
  const ratings = Array.from({ length: 150 }, () =>
    play([...'abcdefgh'], 40, () => ({ wins: 0, score: random.fraction(), turns: 1 })),
  ).flat();
  const held = ratings.filter(({ low, high }) => low <= 0 && high >= 0).length / ratings.length;
  expect(held).toBeGreaterThan(0.92);
  expect(held).toBeLessThan(0.98);
});
