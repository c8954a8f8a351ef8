import { Random } from '@agon/engine';
import { expect, test } from '@jest/globals';
import { trueDistance } from './galaxy.ts';
import { generateMap } from './generator.ts';

const maps = Array.from({ length: 300 }, (_, seed) => generateMap(new Random(`${seed}`)).planets);
const pairsOf = (planets) =>
  planets.flatMap((a, index) => planets.slice(0, index).map((b) => [a, b]));
const turns = (a, b) => Math.ceil(trueDistance(a, b));

/** What the map looks like from a home. */
const outlook = (planets, own, other) =>
  planets
    .map((p) => `${turns(p, planets[own])} ${turns(p, planets[other])} ${p.ships} ${p.growth}`)
    .sort();

test('both homes face the same map', () => {
  for (const planets of maps) expect(outlook(planets, 1, 2)).toEqual(outlook(planets, 2, 1));
});

test('sizes run from 15 to 30, and about half the maps are point symmetric', () => {
  expect(new Set(maps.map((planets) => planets.length)).size).toBe(16);
  expect(maps.every(({ length }) => length >= 15 && length <= 30)).toBe(true);
  const pointSymmetric = maps.filter(
    ([, a, b]) => Math.hypot(a.x + b.x - 30, a.y + b.y - 30) < 1e-9,
  );
  expect(Math.abs(pointSymmetric.length - 150)).toBeLessThan(30);
});

test('planets are where and what they were in the finals', () => {
  for (const [centre, first, second, ...neutrals] of maps) {
    expect(centre).toMatchObject({ x: 15, y: 15, owner: 0 });
    expect(first).toMatchObject({ owner: 1, ships: 100, growth: 5 });
    expect(second).toMatchObject({ owner: 2, ships: 100, growth: 5 });
    expect(turns(first, second)).toBeGreaterThanOrEqual(4);
    expect(trueDistance(first, centre)).toBeGreaterThanOrEqual(2);
    const inRange = ({ owner, ships, growth }) =>
      owner === 0 && ships >= 1 && ships <= 100 && growth >= 1 && growth <= 5;
    expect(neutrals.every((planet) => inRange(planet) && trueDistance(planet, centre) < 15)).toBe(
      true,
    );
    expect(neutrals.some(({ ships }) => ships < 5 * turns(first, second))).toBe(true);
  }
});

test.each([3, 4, 30, 100, 1000])(
  'a map of %i planets keeps every distance clear of whole numbers',
  (size) => {
    const { planets } = generateMap(new Random('size'), size);
    expect(planets).toHaveLength(size);
    const distances = pairsOf(planets).map(([a, b]) => trueDistance(a, b));
    expect(distances.every((d) => d > 1 && Math.abs(d - Math.round(d)) > 0.0019)).toBe(true);
  },
);

// Stored replays depend on this.
test('the map of a seed never changes', () => {
  expect([maps[0].length, maps[0].at(-1)]).toMatchInlineSnapshot(`
[
  17,
  {
    "growth": 5,
    "owner": 0,
    "ships": 81,
    "x": 15.556124069262296,
    "y": 26.90076663158834,
  },
]
`);
});
