import { Random } from '@agon/engine';
import { expect, test } from '@jest/globals';
import { Act, STEP_X, STEP_Y } from '../actions.ts';
import { idOf, nextOf, xOf, yOf } from '../machine/memory.ts';
import { firstOf } from '../machine/records.ts';
import { play } from '../testing/play.ts';
import { distance, findNearest, nearest } from './nearest.ts';

function instancesOf(kind) {
  const sprites = [];
  for (let sprite = firstOf(kind); sprite !== 0; sprite = nextOf(sprite)) sprites.push(sprite);
  return sprites;
}

test.each(['GRID', 'CONT'])('under %s it finds what a look at every target finds', (physics) => {
  const random = new Random(physics);
  let withTies = 0;
  for (let round = 0; round < 40; round++) {
    const [width, height] = [random.between(3, 40), random.between(3, 30)];
    const letters = [...'cpq', ...'.'.repeat(random.between(1, 60))];
    const row = () => Array.from({ length: width }, () => random.pick(letters)).join('');
    const level = [`A${row().slice(1)}`, ...Array.from({ length: height }, row)].join('/');
    // Some of the chasers and the targets drift off the screen.
    const sprites = `c > Missile orientation=UP speed=0.7 physicstype=${physics}; p > Door;
      q > Missile orientation=LEFT speed=0.3`;
    const { state } = play({ sprites, level }, '.'.repeat(random.between(1, 20)));
    state.edit();
    const [chaser, ...pool] = state.book.kinds.slice(2);
    for (const sprite of instancesOf(chaser)) {
      const sight = random.chance(0.7) ? Act.Nil : random.between(Act.Up, Act.Right);
      const gaps = pool
        .flatMap(instancesOf)
        .map((it) => ({ id: idOf(it), x: xOf(it) - xOf(sprite), y: yOf(it) - yOf(sprite) }))
        .filter(({ x, y }) => {
          return !sight || x * STEP_X[sight] + y * STEP_Y[sight] === Math.abs(x) + Math.abs(y);
        });
      const least = Math.min(...gaps.map(({ x, y }) => distance(chaser, x, y)));
      const expected = gaps.filter(({ x, y }) => distance(chaser, x, y) === least);
      const count = findNearest(sprite, chaser, pool, sight);
      expect(Array.from(nearest.subarray(0, count), idOf)).toEqual(expected.map(({ id }) => id));
      withTies += Number(count > 1);
    }
  }
  expect(withTies).toBeGreaterThan(10);
});

test('a chaser sees a target that appeared after the turn of another kind of chaser', () => {
  const sprites = `prey >; -m > Immovable; c > Chaser stype=prey;
    h > SpawnPoint stype=m; o > Chaser stype=prey`;
  expect(play({ sprites, level: 'm.....c.h/A.o......' }).path('.', 'c')).toBe('70,0');
});
