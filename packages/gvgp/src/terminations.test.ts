import { expect, test } from '@jest/globals';
import { play, type Setup } from './testing/play.ts';

/** Walking right, the avatar eats an `a`, another `a` and a `b`, and then dies. */
const MEAL = {
  sprites: 'food > Door; -a >; -b >; c > Door',
  rules: 'food avatar > killSprite; avatar c > killSprite',
  level: 'Aaabc',
};

test.each([
  ['SpriteCounter stype=a', 2],
  ['SpriteCounter stype=food', 3],
  ['SpriteCounter stype=food limit=5', 1],
  ['SpriteCounter stype=avatar', 4],
  ['SpriteCounterMore stype=food limit=2', 1],
  ['SpriteCounterMore stype=food limit=3', null],
  ['MultiSpriteCounter stype1=a stype2=b stype3=c limit=1', 3],
  ['MultiSpriteCounter stype1=a stype2=b limit=5', null],
  ['MultiSpriteCounter stype1=a stype2=c limit=1 min=True', 1],
  ['MultiSpriteCounterSubTypes stype1=food limit=1 subTypesNum=1', 2],
  ['MultiSpriteCounterSubTypes stype1=food limit=2 subTypesNum=1', null],
  ['Timeout', 1],
  ['Timeout limit=3', 4],
  ['StopCounter stype1=a', null],
  ['StopCounter stype1=b limit=1; SpriteCounter stype=a', 3],
  ['StopCounter stype1=food min=True; SpriteCounter stype=a limit=1', 3],
  ['SpriteCounter stype=a; StopCounter stype1=b limit=1', 4],
  ['StopCounter stype1=c limit=1; Timeout limit=1', 2],
])('%s ends the game after %p ticks', (ends, ticks) => {
  const { state } = play({ ...MEAL, ends }, 'RRRRRR');
  expect(state.isOver ? state.tick : null).toBe(ticks);
});

function resultsOf(ends: string, prizes = '', setup: Partial<Setup> = {}): string {
  const root = 'no_players=2 no_counters=2';
  const rules = `wall EOS > killSprite ${prizes}`;
  const sprites = 'wall > Immovable hMult=2';
  const { state } = play({ root, sprites, rules, ends, level: 'AAw', ...setup }, '.', '.');
  return [0, 1].map((player) => ['loss', 'win'][state.result(player)]).join(' ');
}

test.each([
  ['', 'loss loss'],
  ['win=True', 'win loss'],
  ['win=False,True', 'loss win'],
  ['win=True,True', 'win win'],
])('with %j the players get %s', (win, results) => {
  expect(resultsOf(`Timeout ${win}`)).toBe(results);
});

test('of two that fire together, the first in the file decides', () => {
  expect(resultsOf('SpriteCounter stype=wall win=False,True; Timeout win=True')).toBe('loss win');
});

test.each([
  ['0,0', 'loss loss'],
  ['1,2', 'loss win'],
  ['3,3', 'win win'],
  ['0,-1', 'win loss'],
  ['-1,0', 'win loss'],
])('count_score replaces win, and turns scores of %s into %s', (scores, results) => {
  expect(resultsOf('Timeout count_score=True win=True', `scoreChange=${scores}`)).toBe(results);
});

test.each([
  ['compare=True', '2,2', 'loss win'],
  ['compare=True', '2,3', 'win loss'],
  ['limits=9,3', '2,3', 'win loss'],
  ['limits=2,9', '2,3', 'loss loss'],
])('use_counter with %s turns counters of %s into %s', (how, counters, results) => {
  expect(resultsOf(`Timeout use_counter=True ${how}`, `counter=${counters}`)).toBe(results);
});
