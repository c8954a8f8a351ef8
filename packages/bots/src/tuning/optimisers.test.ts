import { Random, standardNormal } from '@agon/engine';
import { expect, test } from '@jest/globals';
import { cmaEs } from './cma-es.ts';
import { hillClimbing } from './hill-climbing.ts';
import { sum } from './optimiser.ts';

function minimise(optimiser, cost, { size, generations, population = 12, noise = 0, seed = '1' }) {
  const random = new Random(seed);
  let state = optimiser.start(new Array(size).fill(0), 0.2);
  for (let generation = 0; generation < generations; generation++) {
    const points = optimiser.propose(state, population, random);
    const fitness = points.map((point) => noise * standardNormal(random) - cost(point));
    state = optimiser.learn(state, points, fitness);
  }
  return state;
}

const sphere = (x) => sum(x.map((it) => (it - 0.7) ** 2));
/** Its axes are a thousand times apart in length, and none lies along a coordinate. */
const ellipsoid = (x) =>
  sum(x.map((_, at) => 1e6 ** (at / (x.length - 1)) * (sum(x.slice(0, at + 1)) - 1) ** 2));
const rosenbrock = (x) =>
  sum(x.slice(1).map((it, at) => 100 * (it - x[at] ** 2) ** 2 + (1 - x[at]) ** 2));

test.each([
  ['sphere', sphere, 120],
  ['skewed ellipsoid', ellipsoid, 300],
  ["Rosenbrock's valley", rosenbrock, 350],
])('CMA-ES finds the least of the %s', (_, cost, generations) => {
  for (const seed of ['1', '2'])
    expect(cost(minimise(cmaEs, cost, { size: 6, generations, seed }).best)).toBeLessThan(1e-9);
});

test('where all is noise, its steps stay within bounds', () => {
  const { step, covariance } = minimise(cmaEs, () => 0, { size: 3, generations: 2000, noise: 1 });
  expect(step).toBeLessThanOrEqual(0.5);
  expect(covariance.flat().every((it) => Math.abs(it) <= 1 + 1e-9)).toBe(true);
});

test.each([
  ['CMA-ES', cmaEs],
  ['hill climbing', hillClimbing],
])('%s climbs through noise', (_, optimiser) => {
  const { best } = minimise(optimiser, sphere, { size: 5, generations: 100, noise: 0.05 });
  expect(sphere(best)).toBeLessThan(0.1);
});

test('a hill climber changes its best only for a point that wins twice', () => {
  const [holder, lucky, other] = [[0], [1], [2]];
  const state = hillClimbing.learn(hillClimbing.start(holder, 0.2), [holder, lucky], [0, 1]);
  expect(state.best).toBe(holder);
  expect(hillClimbing.propose(state, 4, new Random('1')).slice(0, 2)).toEqual([holder, lucky]);
  expect(hillClimbing.learn(state, [holder, lucky, other], [1, 0, 2]).best).toBe(holder);
  expect(hillClimbing.learn(state, [holder, lucky, other], [0, 1, 2]).best).toBe(lucky);
});
