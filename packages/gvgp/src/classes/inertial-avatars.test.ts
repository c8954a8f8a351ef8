import { expect, test } from '@jest/globals';
import { DOWN, LEFT, play, RIGHT, UP } from '../testing/play.ts';

const hero = (line: string, keys: string) =>
  play({ sprites: `avatar > ${line}; a > Missile speed=0; b > Door`, level: 'A' }, keys);
const near = (numbers: number[]) => numbers.map((it) => expect.closeTo(it, 9));

test('an AimedAvatar turns its aim where it stands, and shoots twice', () => {
  const game = hero('AimedAvatar stype=a angle_diff=0.5', 'UDD*');
  const direction = near([Math.cos(0.5), Math.sin(0.5)]);
  expect(game.one()).toMatchObject({ x: 0, y: 0, direction, rotation: expect.closeTo(0.5, 9) });
  expect([game.at('a'), game.one('a').direction]).toEqual(['8,4 8,4', direction]);
});

test.each([
  ['SpaceshipAvatar stype=a', 0.3],
  ['LanderAvatar', 0.3],
  ['CarAvatar', 0.15],
])('%s steers by %d', (line, angle) => {
  expect(hero(`${line} physicstype=CONT`, 'RLL').one().rotation).toBe(-angle);
});

test.each([
  ['SpaceshipAvatar stype=a', 'UU', 2, RIGHT],
  ['SpaceshipAvatar stype=a', 'D', 1, LEFT],
  [`LanderAvatar rotation=${-Math.PI / 2} mass=0.5`, 'UD', 2, UP],
  ['CarAvatar', '..', 6, RIGHT],
  ['CarAvatar', 'D.', 4, RIGHT],
  ['CarAvatar facing=1', '.U', 6, RIGHT],
  ['BirdAvatar orientation=DOWN speed=0.75', '.', 1.25, [0.8, 0.6]],
  ['BirdAvatar speed=3 jump_strength=4', '*', 5, [0.6, -0.8]],
  ['PlatformerAvatar', 'R', 0.5, RIGHT],
  ['PlatformerAvatar air_slowdown_factor=0.01', 'L', 30, LEFT],
  ['PlatformerAvatar orientation=DOWN', '*', 1, DOWN],
])('%s given %s reaches a speed of %d', (line, keys, speed, direction) => {
  const avatar = hero(`${line} physicstype=CONT`, keys).one();
  expect([avatar.speed, ...avatar.direction]).toEqual(near([speed, ...direction]));
});

test('a SpaceshipAvatar shoots twice, where its nose points', () => {
  const game = hero('SpaceshipAvatar stype=a physicstype=CONT angle_diff=1', 'R*');
  expect(game.at('a')).toBe('5,8 5,8');
});

test('a BirdAvatar points where it flies', () => {
  const { rotation } = hero('BirdAvatar physicstype=CONT speed=10', '*').one();
  expect(rotation).toBeCloseTo(-Math.PI / 4, 9);
});

/** Falls onto the floor in its second tick. */
const landed = (line: string, floor = 'solid=True') =>
  play(
    {
      sprites: `avatar > ${line} physicstype=CONT orientation=DOWN speed=12; f > Immovable ${floor}`,
      rules: 'avatar f > wallStop',
      level: 'A/./f',
    },
    '..',
  );

test.each(['PlatformerAvatar', 'WizardAvatar stype=f'])(
  '%s jumps from solid ground only',
  (line) => {
    expect(landed(line).path('**')).toBe('0,5 > 0,-5');
    expect(landed(line, '').path('*')).toBe('0,10');
  },
);

test('on the ground, a PlatformerAvatar is pushed by ground_speedup_factor', () => {
  expect(landed('PlatformerAvatar ground_speedup_factor=3').press('R').one().speed).toBe(3);
});

test('a WizardAvatar casts every fifth tick at most, to the side that it last chose', () => {
  const game = hero('WizardAvatar stype=a,b stationary=True', 'UUUUU');
  expect(game.at('b')).toBe('');
  expect(game.press('ULUUU').at('b')).toBe('12,0');
  expect([game.press('U').at('b'), game.at('a')]).toEqual(['12,0 -12,0', '12,0 -12,0']);
});
