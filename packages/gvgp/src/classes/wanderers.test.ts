import { expect, test } from '@jest/globals';
import { play, RIGHT } from '../testing/play.ts';

const lone = (line: string, seed = 0) => play({ sprites: `a > ${line}`, level: 'aA', seed });

function pathOf(steps: number[][]): string {
  const at = [0, 0];
  return steps.map((step) => step.map((it, axis) => (at[axis] += 10 * it))).join(' > ');
}

test('a RandomNPC steps in a drawn direction in every tick', () => {
  const game = lone('RandomNPC');
  const steps = Array.from({ length: 6 }, game.draws().direction);
  expect(game.path('......', 'a')).toBe(pathOf(steps));
});

test('with cons it first stands still, and then holds each direction', () => {
  const game = lone('RandomNPC cons=2');
  const [one, two] = Array.from({ length: 2 }, game.draws().direction);
  expect(game.path('......', 'a')).toBe(pathOf([[0, 0], [0, 0], one, one, one, two]));
});

test('it draws even when its cooldown forbids the step', () => {
  const game = lone('RandomNPC cooldown=2');
  const steps = Array.from({ length: 6 }, game.draws().direction);
  expect(game.path('......', 'a')).toBe(pathOf(steps.map((it, tick) => (tick % 2 ? it : [0, 0]))));
});

test('a RandomInertial is accelerated, not moved, in the drawn direction', () => {
  const game = lone('RandomInertial mass=0.25');
  const direction = game.draws().direction();
  expect(game.press('.').one('a')).toMatchObject({ x: 0, y: 0, speed: 4, direction });
});

test('a Walker keeps walking at max_speed', () => {
  const game = lone('Walker physicstype=CONT orientation=LEFT max_speed=3');
  expect(game.path('...', 'a')).toBe('0,0 > -3,0 > -6,0');
});

test.each([1, 4096])('a Walker with no direction draws left or right (seed %d)', (seed) => {
  const game = lone('Walker physicstype=CONT', seed);
  const side = game.draws().below(2) === 0 ? -5 : 5;
  expect(game.path('..', 'a')).toBe(`0,0 > ${side},0`);
});

test('a WalkerJumper in the air speeds up along its way, and cannot jump', () => {
  const game = lone('WalkerJumper physicstype=CONT orientation=RIGHT speed=2 probability=1');
  expect(game.path('....', 'a')).toBe('0,0 > 3,0 > 7,0 > 12,0');
  expect(game.one('a').direction).toEqual(RIGHT);
});

test.each([
  [1, true],
  [0, false],
])('on the ground, a WalkerJumper with probability=%d jumps: %p', (probability, jumps) => {
  const sprites = `a > WalkerJumper physicstype=CONT orientation=DOWN probability=${probability}`;
  const game = play({ sprites, rules: 'a wall > wallStop', level: 'aA/./w' });
  const ys = game.trace('.....', (it) => it.one('a').y);
  // The hop of five pixels only makes up for that tick's fall.
  expect(ys).toEqual([0, 5, 10, 10, jumps ? 9 : 10]);
});
