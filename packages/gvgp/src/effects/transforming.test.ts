import { expect, test } from '@jest/globals';
import { DOWN, LEFT, play, UP } from '../testing/play.ts';

const DOORS = 'a > Door; b > Door; c > Door';

test('transformTo hands on position, resources and health, and nothing else', () => {
  const game = play({
    sprites: 'a > Passive speed=2; b > Passive healthPoints=5; r > Resource',
    rules: 'a avatar > changeResource resource=r; a avatar > transformTo stype=b',
    level: 'Aa',
  }).press('R');
  expect(game.at('a')).toBe('');
  expect(game.one('b')).toMatchObject({ x: 10, held: { r: 1 }, health: 0, speed: 0 });
});

test.each([
  ['Missile', '', UP],
  ['Missile orientation=DOWN', '', DOWN],
  ['Missile orientation=DOWN', 'forceOrientation=True', UP],
  ['Passive', '', [0, 0]],
])('what points up and becomes a %s with %j points along %j', (line, flag, direction) => {
  const sprites = `a > Conveyor orientation=UP; b > ${line}`;
  const game = play({ sprites, rules: `a avatar > transformTo stype=b ${flag}`, level: 'Aa' }, 'R');
  expect(game.one('b').direction).toEqual(direction);
});

test("an avatar that becomes another stays the player's, with its score and its prev", () => {
  const rules = 'avatar wall > transformTo stype=a scoreChange=1; a wall > stepBack';
  const game = play({ sprites: 'a > VerticalAvatar', rules, level: 'Aw' }, 'RRD');
  expect([game.at(), game.at('a'), game.score]).toEqual(['', '0,10', 1]);
});

test('an avatar that becomes a thing is dead, and is not transformed again', () => {
  const game = play(
    { sprites: DOORS, rules: 'avatar wall > transformTo stype=a', level: 'Aw' },
    'R.',
  );
  expect([game.state.isAlive(), game.at('a')]).toEqual([false, '10,0']);
});

test.each([
  ['transformTo stype=b killSecond=True', 'Aw', ['', '10,0', '']],
  ['transformTo stype=b killSecond=True', 'Aw.b', ['10,0', '30,0', '10,0']],
  ['transformIfCount stype=b stypeCount=a', 'Aw.b', ['', '30,0 10,0', '10,0']],
  ['transformToAll stype=a stypeTo=b', 'Aw.ba', ['', '30,0 10,0 40,0', '10,0']],
])('into a singleton, %s in %s gives %j', (effect, level, expected) => {
  const game = play({
    sprites: 'a > Door; b > Door singleton=True',
    mapping: 'w > wall a',
    rules: `a wall > ${effect}`,
    level,
  }).press('.');
  expect([game.at('a'), game.at('b'), game.at('wall')]).toEqual(expected);
});

test('transformToAll spares subtypes, and twice in one tick makes duplicates', () => {
  const rules = 'avatar wall > transformToAll stype=p stypeTo=b repeat=2';
  const game = play({ sprites: `${DOORS}; p > Door; -q >`, rules, level: 'Awpq' }, 'R');
  expect([game.at('p'), game.at('q'), game.at('b')]).toEqual(['', '30,0', '20,0 20,0']);
});

test('transformToAll brings a dead avatar back', () => {
  const rules = 'avatar wall > killSprite; avatar wall > transformToAll stype=avatar stypeTo=a';
  expect(play({ sprites: 'a > MovingAvatar', rules, level: 'Aw' }, 'RD').at('a')).toBe('10,10');
});

test.each([
  ['geq=2 leq=2 estype=c', ['b', 1, 1]],
  ['geq=3 estype=c', ['c', 0, 10]],
  ['leq=1', ['a', 0, 0]],
])('transformIfCount %s, with two to count, gives %j', (range, expected) => {
  const rules = `a avatar > transformIfCount stype=b stypeCount=wall ${range} scoreChange=1 counter=1, counterElse=10,`;
  const game = play({ root: 'no_counters=1', sprites: DOORS, rules, level: 'Aaww' }, 'R');
  const left = [...'abc'].filter((name) => game.one(name));
  expect([...left, game.score, ...game.counters]).toEqual(expected);
});

test.each([0, 1, 2, 3, 42])(
  'transformToRandomChild draws among ancestors too (seed %d)',
  (seed) => {
    const sprites = 'g > Door; -set >; --p >; --q >';
    const rules = 'wall avatar > transformToRandomChild stype=set';
    const game = play({ sprites, rules, level: 'Aw', seed });
    const child = 'gpq'[game.draws().below(3)];
    expect([game.press('R').at(child), game.at('wall')]).toEqual(['10,0', '']);
  },
);

test('transformToSingleton turns the old one back, and can face the new one against the partner', () => {
  const game = play({
    sprites: 'avatar > OrientedAvatar; a > Door; b > Door; c > Door',
    rules: 'a avatar > transformToSingleton stype=c stype_other=b takeOrientation=True',
    level: 'Aac',
  }).press('R');
  expect([game.at('a'), game.at('b'), game.at('c')]).toEqual(['', '20,0', '10,0']);
  expect(game.one('c').direction).toEqual(LEFT);
});
