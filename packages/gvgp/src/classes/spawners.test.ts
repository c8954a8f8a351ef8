import { expect, test } from '@jest/globals';
import { DOWN, LEFT, play, RIGHT, UP } from '../testing/play.ts';

const spawner = (line: string, child = 'Door') =>
  play({ sprites: `s > ${line}; a > ${child}; b > Door`, level: 'sA' });

test.each([
  ['', [1, 2, 3, 4]],
  ['cooldown=3', [1, 1, 1, 2]],
  ['total=2', [1, 2, 2, 2]],
  ['prob=0', [0, 0, 0, 0]],
])('a SpawnPoint with %j has made %j', (settings, counts) => {
  const game = spawner(`SpawnPoint stype=a ${settings}`);
  expect(game.trace('....', (it) => it.all('a').length)).toEqual(counts);
});

test('a SpawnPoint is killed with its last child, and a refused child does not count', () => {
  expect(spawner('SpawnPoint stype=a total=2').path('..', 's')).toBe('0,0 > ');
  const game = spawner('SpawnPoint stype=a total=2', 'Door singleton=True').press('...');
  expect([game.at('s'), game.at('a')]).toEqual(['0,0', '0,0']);
});

test('a SpawnPoint spawns when its first tick plus this one is a multiple of its cooldown', () => {
  const sprites = 'avatar > FlakAvatar stype=s; s > SpawnPoint stype=a cooldown=3; a > Door';
  const counts = play({ sprites, level: 'A' }).trace('.*....', (it) => it.all('a').length);
  expect(counts).toEqual([0, 0, 1, 1, 1, 2]);
});

test('a SpawnPoint draws in every update, even while it cools down', () => {
  const game = spawner('SpawnPoint stype=a prob=0.5 cooldown=2');
  const { below } = game.draws();
  let count = 0;
  const counts = Array.from({ length: 20 }, (_, tick) => (below(2) + (tick % 2) ? count : ++count));
  expect(game.trace('.'.repeat(20), (it) => it.all('a').length)).toEqual(counts);
});

test.each([
  ['spawnorientation=UP orientation=LEFT', 'orientation=DOWN', UP],
  ['orientation=LEFT', 'orientation=DOWN', DOWN],
  ['orientation=LEFT', '', LEFT],
])('of a spawner with %j, a child with %j points along %j', (settings, own, direction) => {
  const game = spawner(`SpawnPoint stype=a ${settings}`, `Missile ${own}`).press('.');
  expect(game.one('a').direction).toEqual(direction);
});

test('a Bomber spawns and then drifts, both by one cooldown', () => {
  const game = spawner('Bomber stype=a speed=1 cooldown=2').press('.....');
  expect([game.at('a'), game.one('s')]).toMatchObject(['0,0 10,0 20,0', { direction: RIGHT }]);
});

test('a RandomBomber takes a random step before it spawns', () => {
  const game = spawner('RandomBomber stype=a');
  const [x, y] = game.draws().direction();
  expect(game.press('.').at('a')).toBe(`${10 * x},${10 * y}`);
});

test('a BomberRandomMissile draws what to spawn, and then whether to', () => {
  const game = spawner('BomberRandomMissile stypeMissile=a,b');
  const { below } = game.draws();
  let count = 0;
  const counts = Array.from({ length: 12 }, () => (below(2) + below(1) ? ++count : count));
  expect(game.trace('.'.repeat(12), (it) => it.all('b').length)).toEqual(counts);
});

test('a SpawnPointMultiSprite creates all of its types in order, and each counts', () => {
  const game = spawner('SpawnPointMultiSprite stypes=b,a total=3').press('...');
  expect([...'sab'].map((name) => game.all(name).map(({ id }) => id))).toEqual([
    [],
    [3, 5],
    [2, 4],
  ]);
});
