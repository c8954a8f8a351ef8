import { expect, test } from '@jest/globals';
import { DOWN, LEFT, play, RIGHT, UP } from '../testing/play.ts';

test.each([
  ['', '8,0'],
  ['pixelPerfect=True', '10,0'],
])('stepBack %s stops an avatar with steps of 8 at %s', (flag, at) => {
  const sprites = 'avatar > MovingAvatar speed=0.8';
  expect(play({ sprites, rules: `avatar wall > stepBack ${flag}`, level: 'A.w' }, 'RR').at()).toBe(
    at,
  );
});

test.each([
  ['', '20,0'],
  ['notStype=m', '20,10'],
])('undoAll %s takes back every move of the tick but those listed', (spared, at) => {
  const sprites = 'm > Missile orientation=DOWN';
  const game = play({ sprites, rules: `avatar wall > undoAll ${spared}`, level: 'Awm' }, '.R');
  expect([game.at(), game.at('m')]).toEqual(['0,0', at]);
});

test.each([
  ['b avatar > bounceForward', 'Ab.', '20,0'],
  ['b avatar > bounceForward; b wall > undoAll', 'Abw', '10,0'],
  ['b avatar > bounceForward; b b > bounceForward repeat=2', 'Abb', '20,0 30,0'],
])('%s in %s pushes boxes to %s', (rules, level, at) => {
  expect(play({ sprites: 'b > Passive', rules, level }, 'R').at('b')).toBe(at);
});

test.each([
  ['m wall > reverseDirection', { x: 10, y: 0, direction: LEFT }],
  ['m wall > turnAround', { x: 0, y: 20, direction: LEFT }],
  ['m wall > halfSpeed', { speed: 0.5 }],
  ['m wall > setSpeedForAll stype=m value=3', { speed: 3 }],
  ['m wall > increaseSpeedToAll stype=m', { speed: 1.1 }],
  ['m wall > decreaseSpeedToAll stype=m', { speed: 0.9 }],
  ['m wall > decreaseSpeedToAll stype=m value=5', { speed: 0 }],
])('%s leaves a missile with %j', (rules, expected) => {
  const game = play({ sprites: 'm > Missile orientation=RIGHT', rules, level: 'mwA' }, '..');
  expect(game.one('m')).toMatchObject(expected);
});

test('the effects on all speeds take in subtypes', () => {
  const rules = 'avatar TIME > setSpeedForAll stype=set value=2';
  expect(play({ sprites: 'set > Door; -a >', rules, level: 'Aa' }, '.').one('a').speed).toBe(2);
});

test.each([1, 4096, -9000])('flipDirection draws one of the four (seed %d)', (seed) => {
  const game = play({ rules: 'avatar wall > flipDirection', level: 'Aw', seed });
  const direction = game.draws().direction();
  expect(game.press('R').one().direction).toEqual(direction);
});

test.each([
  ['RIGHT', '', '0,10'],
  ['LEFT', '', '20,10'],
  ['DOWN', 'offset=0.5', '10,5'],
  ['UP', 'offset=0.5', '10,15'],
])('going %s, wrapAround %s comes in at %s', (way, offset, at) => {
  const sprites = `m > Missile orientation=${way}`;
  const game = play(
    { sprites, rules: `m EOS > wrapAround ${offset}`, level: 'A../.m./...' },
    '...',
  );
  expect(game.at('m')).toBe(at);
});

const PORTALS = {
  sprites: 'p > Portal stype=e; e > Conveyor orientation=UP',
  rules: 'avatar p > teleportToExit',
};

test.each([0, 1, 2, 3])('teleportToExit draws an exit, and turns as it does (seed %d)', (seed) => {
  const game = play({ ...PORTALS, level: 'Apeee', seed });
  const x = 20 + 10 * game.draws().below(3);
  expect(game.press('R').one()).toMatchObject({ x, direction: UP });
});

test('teleportToExit kills where there is no exit, and does nothing where none is named', () => {
  expect(play({ ...PORTALS, level: 'Ap' }, 'R').state.isAlive()).toBe(false);
  const game = play({ ...PORTALS, sprites: 'p > Portal', level: 'Ap' }, 'R');
  expect(game.one()).toMatchObject({ x: 10, isDead: false });
});

test.each([
  ['attractGaze', 'Conveyor orientation=DOWN', 3, DOWN],
  ['attractGaze prob=0', 'Conveyor orientation=DOWN', 3, RIGHT],
  ['attractGaze', 'Immovable', 3, RIGHT],
  ['attractGaze align=True', 'Conveyor orientation=DOWN', 10, DOWN],
  ['attractGaze align=True', 'Conveyor orientation=LEFT', 3, LEFT],
  ['align', 'Conveyor orientation=DOWN', 10, DOWN],
  ['align orient=False', 'Conveyor orientation=DOWN', 10, RIGHT],
])('%s at a %s leaves x at %d, pointing along %j', (effect, line, x, direction) => {
  const sprites = `avatar > OrientedAvatar speed=0.3; c > ${line}`;
  const game = play({ sprites, rules: `avatar c > ${effect}`, level: 'Ac' }, 'R');
  expect(game.one()).toMatchObject({ x, y: 0, direction });
});

test.each([
  ['MovingAvatar', '', '...', '0,0 > 5,0 > 10,0'],
  ['MovingAvatar', 'repeat=2', '...', '0,0 > 5,0 > 10,0'],
  ['MovingAvatar speed=0.1', '', '.D', '0,0 > 0,1'],
  ['MovingAvatar speed=0.1', 'pixelPerfect=True', '.D', '0,0 > 5,0'],
  ['MovingAvatar physicstype=CONT', '', '.', '0,-10'],
])('pullWithIt carries a %s %s given %s along %s', (line, flag, keys, path) => {
  const sprites = `avatar > ${line}; log > Missile orientation=RIGHT speed=0.5`;
  const rules = `avatar log > pullWithIt ${flag}`;
  expect(play({ sprites, mapping: 'x > avatar log', rules, level: 'x' }).path(keys)).toBe(path);
});

test('waterPhysics makes gravity 0.2', () => {
  const sprites = 'm > Missile physicstype=CONT orientation=DOWN gravity=3';
  const game = play({ sprites, rules: 'm TIME > waterPhysics', level: 'mA' }, '..');
  expect(game.one('m').speed).toBeCloseTo(1.2, 9);
});
