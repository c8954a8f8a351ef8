import { loadScenarios, playMatch } from '@agon/engine';
import { checkGame, randomPlayer } from '@agon/engine/testing';
import { expect, test } from '@jest/globals';
import { planetWars } from './game.ts';

test.each([
  [{ turns: 60 }],
  [{ turns: 40, fog: true }],
  [{ turns: 40, collisions: true }],
  [{ turns: 15, planets: 100, fog: true, collisions: true }],
  [{ planets: 3 }],
])('passes the checks of every game with %j', async (options) => {
  expect(await checkGame(planetWars, { options, matches: 4 })).toEqual([]);
});

test('a match on 1,000 planets runs to its end', async () => {
  const [scenario] = loadScenarios(planetWars, { planets: 1000 });
  const players = [randomPlayer('a'), randomPlayer('b')];
  const { actions, faults } = await playMatch({ game: planetWars, players, scenario, seed: '1' });
  expect([actions.length, faults]).toEqual([200, []]);
});

const reader = (text) => () => [{ path: '/home/someone/a.txt', name: 'a.txt', text }];

test('a scenario carries its map, and not the path to it', () => {
  const text = 'P 0 0 1 5 1\nP 3 0 2 5 1';
  const scenarios = loadScenarios(planetWars, { map: '/home/someone' }, reader(text));
  expect(scenarios).toMatchObject([
    { name: 'a.txt', options: { map: 'a.txt' }, files: { map: text } },
  ]);
});

test('a map whose ships could overflow is refused', () => {
  const read = reader('P 0 0 1 5 9000000\nP 3 0 2 5 1');
  expect(loadScenarios(planetWars, { map: 'a', turns: 100 }, read)).toHaveLength(1);
  expect(() => loadScenarios(planetWars, { map: 'a' }, read)).toThrow('the limit is 1,000,000,000');
});

test('a map file and a number of planets exclude each other', () => {
  expect(() => loadScenarios(planetWars, { map: 'a', planets: 5 }, reader(''))).toThrow('not both');
});

test.each([false, true])('with fog %s, spectators get the counts that both seats see', (fog) => {
  const text = 'P 0 0 1 5 1\nP 3 0 2 6 1\nP 9 9 0 7 1\nF 1 2 0 2 13 4\nF 2 3 1 2 11 4';
  const [scenario] = loadScenarios(planetWars, { map: 'a.txt', fog }, reader(text));
  const { sites, planets, fleets } = planetWars
    .start({ scenario, seats: 2, seed: '1' })
    .publicView();
  expect(sites[2]).toEqual({ x: 9, y: 9, growth: 1 });
  expect([...planets, ...fleets].map(({ owner }) => owner)).toEqual([1, 2, 0, 1, 2]);
  expect([...planets, ...fleets].map(({ ships }) => ships)).toEqual(
    fog ? [-1, -1, 7, -1, -1] : [5, 6, 7, 2, 3],
  );
});
