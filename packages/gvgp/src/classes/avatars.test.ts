import { expect, test } from '@jest/globals';
import { ACTIONS } from '../actions.ts';
import { DOWN, play, RIGHT } from '../testing/play.ts';

const hero = (line: string) =>
  play({ sprites: `avatar > ${line}; a > Missile speed=0; b > Door`, level: 'A' });
/** Starts on three of `r`, which it holds after the first tick. */
const armed = (line: string) =>
  play({
    sprites: `avatar > ${line}; a > Door; b > Door; r > Resource value=3 limit=9`,
    mapping: 'x > avatar r',
    rules: 'r avatar > collectResource',
    level: 'x',
  });

test.each([
  ['MovingAvatar', 'LEFT RIGHT DOWN UP'],
  ['HorizontalAvatar', 'LEFT RIGHT'],
  ['VerticalAvatar', 'UP DOWN'],
  ['NullAvatar', ''],
  ['FlakAvatar stype=a', 'USE LEFT RIGHT'],
  ['OrientedAvatar', 'LEFT RIGHT DOWN UP'],
  ['ShootAvatar stype=a', 'USE LEFT RIGHT DOWN UP'],
  ['ShootOnlyAvatar stype=a', 'LEFT UP RIGHT DOWN USE'],
  ['MissileAvatar', 'LEFT RIGHT DOWN UP'],
  ['OngoingAvatar', 'LEFT RIGHT DOWN UP'],
  ['OngoingShootAvatar stype=a', 'USE LEFT RIGHT DOWN UP'],
  ['OngoingTurningAvatar', 'LEFT RIGHT DOWN UP'],
  ['AimedAvatar stype=a', 'USE DOWN UP'],
  ['SpaceshipAvatar stype=a', 'USE LEFT RIGHT DOWN UP'],
  ['LanderAvatar', 'LEFT RIGHT DOWN UP'],
  ['CarAvatar', 'LEFT RIGHT DOWN UP'],
  ['BirdAvatar', 'USE'],
  ['PlatformerAvatar', 'LEFT RIGHT USE'],
  ['WizardAvatar stype=a', 'LEFT RIGHT USE UP'],
])('%s offers %j and NIL', (line, actions) => {
  const offered = hero(line).state.actions();
  expect(offered.map((it) => ACTIONS[it]).join(' ')).toBe(`${actions} NIL`.trim());
});

test.each([
  ['MovingAvatar', 'RD.*', '10,0 > 10,10 > 10,10 > 10,10'],
  ['MovingAvatar speed=0.55', 'LL', '-5,0 > -10,0'],
  ['MovingAvatar speed=0', 'R', '10,0'],
  ['MovingAvatar cooldown=2', 'RRRR', '0,0 > 10,0 > 10,0 > 20,0'],
  ['MovingAvatar stationary=True', 'R', '0,0'],
  ['MovingAvatar timeToLive=0', 'RR', '10,0 > 20,0'],
  ['MovingAvatar physicstype=CONT', 'RR..', '0,0 > 1,0 > 3,0 > 5,0'],
  ['HorizontalAvatar', 'RD', '10,0 > 10,0'],
  ['VerticalAvatar', 'RD', '0,0 > 0,10'],
  ['NullAvatar', 'RD', '0,0 > 0,0'],
  ['FlakAvatar stype=a', 'RU', '10,0 > 10,0'],
  ['OrientedAvatar', 'RDD', '10,0 > 10,0 > 10,10'],
  ['OrientedAvatar rotateInPlace=False', 'RD', '10,0 > 10,10'],
  ['ShootOnlyAvatar stype=a', 'RR', '0,0 > 0,0'],
  ['MissileAvatar', 'DDD', '0,0 > 10,0 > 20,0'],
  ['OngoingAvatar', '.D.U', '0,0 > 0,10 > 0,20 > 0,10'],
  ['OngoingTurningAvatar', '.LDU', '0,0 > 10,0 > 10,10 > 10,20'],
])('%s given %s goes %s', (line, keys, path) => {
  expect(hero(line).path(keys)).toBe(path);
});

test.each([
  ['FlakAvatar stype=a', 'R*', '10,0', [0, 0]],
  ['ShootAvatar stype=a', '*', '10,0', RIGHT],
  ['ShootAvatar stype=a', 'D*', '0,10', DOWN],
  ['ShootAvatar stype=a rotateInPlace=False', 'D*', '0,20', DOWN],
  ['ShootOnlyAvatar stype=b,a', 'LUR*', '10,0', RIGHT],
  ['OngoingShootAvatar stype=a', 'D*', '0,20', DOWN],
])('%s given %s shoots at %s', (line, keys, at, direction) => {
  const game = hero(line).press(keys);
  expect([game.at('a'), game.one('a').direction]).toEqual([at, direction]);
});

test.each([
  ['FlakAvatar stype=a ammo=r', 3, 0, 0],
  ['FlakAvatar stype=a ammo=r minAmmo=1', 2, 0, 1],
  ['FlakAvatar stype=a ammo=r ammoCost=2', 2, 0, -1],
  ['ShootAvatar stype=a ammo=r', 3, 0, 0],
  ['ShootAvatar stype=a,b ammo=r', 3, 2, 0],
])('with three rounds and five tries, %s fires %d and %d, and has %d left', (line, ...expected) => {
  const game = armed(line).press('.*****');
  expect([game.all('a').length, game.all('b').length, game.one().held.r]).toEqual(expected);
});

test('a refused shot spends nothing, and no later weapon is tried', () => {
  const sprites =
    'avatar > ShootAvatar stype=a,b ammo=r; a > Door singleton=True; b > Door; r > Resource value=2';
  const game = play({ sprites, rules: 'r avatar > collectResource', level: 'Ar' }, 'R**');
  expect([game.at('a'), game.at('b'), game.one().held.r]).toEqual(['20,0', '', 1]);
});

test('an OngoingTurningAvatar leaves a wall, or spawnBehind, once it is clear of its last box', () => {
  expect(hero('OngoingTurningAvatar').press('..D').at('wall')).toBe('0,0 10,0');
  expect(hero('OngoingTurningAvatar spawnBehind=b').press('..').at('b')).toBe('0,0');
  expect(hero('OngoingTurningAvatar speed=0.5').press('....').at('wall')).toBe('');
});

test('an avatar that belongs to no player is never updated', () => {
  const sprites = 'a > MissileAvatar; s > SpawnPoint stype=a total=1';
  expect(play({ sprites, level: 'sA' }, 'RRR').at('a')).toBe('0,0');
});
