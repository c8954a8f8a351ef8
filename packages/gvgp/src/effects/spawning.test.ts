import { expect, test } from '@jest/globals';
import { play } from '../testing/play.ts';

const SPRITES = 'a > Door; b > Door; r > Resource';

test.each([
  ['avatar wall > spawn', 'R', '10,0'],
  ['avatar wall > spawn prob=0', 'R', ''],
  ['wall avatar > spawnBehind', 'R.', '0,0'],
  ['wall avatar > spawnAbove', 'R', '10,-10'],
  ['wall avatar > spawnBelow', 'R', '10,10'],
  ['wall avatar > spawnLeft', 'R.', '0,0 0,0'],
  ['wall avatar > spawnRight', 'R', '20,0'],
  ['wall avatar > spawnBelow stepBack=True', 'R.', '0,10'],
])('%s given %s creates at %j, and always scores', (rule, keys, at) => {
  const game = play(
    { sprites: SPRITES, rules: `${rule} stype=a scoreChange=1`, level: 'Aw' },
    keys,
  );
  expect([game.at('a'), game.score]).toEqual([at, keys.length]);
});

test('spawn draws even when prob is 1', () => {
  const game = play({ sprites: SPRITES, rules: 'avatar wall > spawn stype=a', level: 'Aw' });
  const { double } = game.draws();
  const [, second] = [double(), double()];
  expect(game.press('R').draws().double()).toBe(second);
});

test('cloneSprite creates a default instance where the subject is', () => {
  const rules = 'a avatar > halfSpeed; a avatar > cloneSprite';
  const game = play({ sprites: 'a > Passive speed=1', rules, level: 'Aa' }, 'R');
  expect([game.at('a'), game.all('a').map(({ speed }) => speed)]).toEqual(['10,0 10,0', [0.5, 1]]);
});

test.each([
  ['spawnIfHasMore limit=2 spend=1', 1, 1],
  ['spawnIfHasMore limit=2 spend=5', 1, 0],
  ['spawnIfHasMore limit=3 spend=1', 0, 2],
  ['spawnIfHasMore prob=0 spend=1', 0, 2],
  ['spawnIfHasLess limit=2', 1, 2],
  ['spawnIfHasLess limit=1', 0, 2],
])('with two held, %s creates and scores %d, and leaves %d', (effect, made, left) => {
  const rules = `r avatar > collectResource; avatar wall > ${effect} stype=a resource=r scoreChange=1`;
  const game = play({ sprites: SPRITES, rules, level: 'Arrw' }, 'RRR');
  expect([game.all('a').length, game.score, game.one().held.r]).toEqual([made, made, left]);
});

test.each([
  ['limit=3 subTypesNum=1', ['10,0', '', 1, 11]],
  ['limit=3 subTypesNum=2', ['', '10,0', 0, 10]],
  ['limit=2 subTypesNum=1', ['', '10,0', 0, 10]],
])('spawnIfCounterSubTypes %s, of three sprites in two kinds, gives %j', (test, expected) => {
  const game = play({
    root: 'no_counters=1',
    sprites: `${SPRITES}; set > Door; -p >; -q >`,
    rules: `avatar wall > spawnIfCounterSubTypes stype=a estype=b stypeCount=set ${test} scoreChange=1 counter=1, counterElse=10,`,
    level: 'Awppq',
  }).press('R');
  expect([game.at('a'), game.at('b'), game.score, ...game.counters]).toEqual(expected);
});

test.each([
  ['SpawnPoint stype=a', 1],
  ['Bomber stype=a', 1],
  ['BomberRandomMissile stypeMissile=wall', 1],
  ['BomberRandomMissile stypeMissile=a', 0],
])('after updateSpawnType at a wall, a %s makes %d of the new type', (line, made) => {
  const rules = 'avatar wall > updateSpawnType spawnPoint=s stype=b';
  const game = play({ sprites: `${SPRITES}; s > ${line}`, rules, level: 'Aws' }, 'RL');
  expect(game.all('b')).toHaveLength(made);
});
