import { expect, test } from '@jest/globals';
import { play } from '../testing/play.ts';

const chase = (line: string, level: string, seed = 0) =>
  play({ root: 'obs=wall', sprites: `c > ${line}; prey > Door; -p >; -q >`, level, seed });

test.each([
  ['Chaser stype=avatar', 'cw.A', '10,0 > 20,0'],
  ['Chaser stype=prey', 'p..c.qA', '40,0 > 50,0'],
  ['Chaser stype=avatar maxDistance=30', 'c..A', '10,0 > 20,0'],
  ['AlternateChaser stype1=avatar stype2=p', 'cp.A', '10,0 > 20,0'],
  ['AlternateChaser stype1=avatar fleeing=True', 'c..A', '10,0 > 20,0'],
  ['RandomAltChaser stype1=avatar', 'c/./A', '0,10 > 0,20'],
])('%s in %s heads straight for the nearest target', (line, level, path) => {
  expect(chase(line, level).path('..', 'c')).toBe(path);
});

test.each([1, 4096, 8192, -9000])('a chaser draws among its ways (seed %d)', (seed) => {
  for (const [line, level, ways] of [
    ['Chaser stype=avatar', 'c./.A', ['0,10', '10,0']],
    ['Fleeing stype=avatar', 'cA', ['0,-10', '-10,0', '0,10']],
    ['Chaser stype=avatar fleeing=True', 'c./.A', ['0,-10', '-10,0']],
    ['AlternateChaser stype1=avatar', 'c./.A', ['0,10', '10,0', '0,10', '10,0']],
  ] as const) {
    const game = chase(line, level, seed);
    const way = ways[game.draws().below(ways.length)];
    expect(game.path('.', 'c')).toBe(way);
  }
});

test.each([
  ['Chaser stype=p', 0],
  ['Chaser stype=avatar maxDistance=29', 0],
  ['LOSChaser stype=avatar', 0],
  ['AlternateChaser stype1=p', 0],
  ['RandomAltChaser stype1=avatar epsilon=1', 1],
  ['PathChaser stype=p', 0],
  ['PathAltChaser stype1=p', 0],
  ['RandomPathAltChaser stype1=avatar epsilon=1', 1],
])('%s takes a random step', (line, rolls) => {
  for (const seed of [1, 4096, 8192]) {
    const game = chase(line, 'c..A', seed);
    const draws = game.draws();
    if (rolls) draws.double();
    const [x, y] = draws.direction();
    expect(game.path('.', 'c')).toBe(`${10 * x},${10 * y}`);
  }
});

test('a LOSChaser goes for what lies ahead in the direction of its last wander, walls or not', () => {
  // Seed 42 draws DOWN first.
  const game = chase('LOSChaser stype=avatar', 'c/./w/./A', 42);
  expect(game.path('....', 'c')).toBe('0,10 > 0,20 > 0,30 > 0,40');
});

test.each([
  'PathChaser stype=avatar',
  'PathChaser stype=avatar fleeing=True maxDistance=1',
  'PathAltChaser stype1=avatar',
  'PathAltChaser stype1=avatar randomTarget=True',
  'RandomPathAltChaser stype1=avatar',
])('%s goes round obstacles, and stands still if there is no path', (line) => {
  expect(chase(line, 'cwA/...').path('....', 'c')).toBe('0,10 > 10,10 > 20,10 > 20,0');
  expect(chase(line, 'cwA').path('..', 'c')).toBe('0,0 > 0,0');
});

test('of two paths of one length, that which starts downward comes before that to the right', () => {
  expect(chase('PathChaser stype=avatar', 'c./.A').path('.', 'c')).toBe('0,10');
});

test('paths stay those of the start when an obstacle goes', () => {
  const setup = { root: 'obs=wall', sprites: 'c > PathChaser stype=avatar', level: 'cwA' };
  expect(play({ ...setup, rules: 'wall TIME > killSprite' }, '...').at('c')).toBe('0,0');
});

test.each([
  ['PathChaser stype=p', '50,0 > 40,0 > 30,0'],
  ['PathAltChaser stype1=p', '50,0 > 60,0 > 70,0'],
])('when its target is removed, %s goes %s', (line, path) => {
  const setup = { root: 'obs=wall', sprites: `p > Door; c > ${line}`, level: 'p...c..pA' };
  const game = play({ ...setup, rules: 'p avatar > killSprite' });
  expect(game.path('L..', 'c')).toBe(path);
});
