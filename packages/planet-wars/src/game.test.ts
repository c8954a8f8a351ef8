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
