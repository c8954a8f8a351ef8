import { expect, test } from '@jest/globals';
import { play } from '../testing/play.ts';

test.each([
  ['a b > killSprite', 'b p q'],
  ['a b > killBoth', 'p q'],
  ['a b > killAll stype=q', 'a b p'],
  ['a b > killAll stype=p', 'a b q'],
  ['a b > killIfAlive', 'b p q'],
  ['b a > killSprite; a b > killIfAlive', 'a p q'],
  ['a TIME > killBoth', 'a b p q'],
])('%s leaves %s', (rules, left) => {
  const sprites = 'a > Door; b > Door; p > Door; -q >';
  const game = play({ sprites, mapping: 'x > a b', rules, level: 'xpqA' }, '.');
  expect([...'abpq'].filter((name) => game.one(name)).join(' ')).toBe(left);
});

test('an effect that lacks its partner does nothing, but scores', () => {
  const game = play({ rules: 'avatar EOS > killBoth scoreChange=1', level: 'A' }, 'L');
  expect([game.state.isAlive(), game.score]).toEqual([true, 1]);
});

test('killIfAlive takes a dead avatar for alive', () => {
  const rules = 'avatar wall > killSprite; wall avatar > killIfAlive';
  expect(play({ rules, level: 'Aw' }, 'R').at('wall')).toBe('');
});

test.each([
  ['avatar wall > killIfHasMore limit=2', true, 2],
  ['avatar wall > killIfHasMore limit=3', false, 2],
  ['avatar wall > killIfHasLess limit=2', true, 2],
  ['avatar wall > killIfHasLess limit=1', false, 2],
  ['wall avatar > killIfOtherHasMore limit=2', true, 2],
  ['wall avatar > killIfOtherHasMore limit=1 subtract=True', true, 1],
  ['wall avatar > killIfOtherHasMore limit=3 subtract=True', false, 2],
])('with two held, %s kills and scores: %p', (rule, kills, left) => {
  const rules = `r avatar > collectResource; ${rule} resource=r scoreChange=1`;
  const game = play({ sprites: 'r > Resource', rules, level: 'Arrw' }, 'RRR');
  const isKilled = !game.state.isAlive() || !game.one('wall');
  expect([isKilled, game.score, game.one().held.r]).toEqual([kills, Number(kills), left]);
});

test.each([
  ['killIfFromAbove', 'Passive', 'A/a', '.D', true, 1],
  ['killIfFromAbove', 'Passive', 'a/A', '.U', false, 0],
  ['killIfFromAbove', 'Missile orientation=UP', 'A/a', '..', false, 0],
  ['killIfFrontal', 'Missile orientation=LEFT', 'A.a', '.R', true, 1],
  ['killIfFrontal', 'Missile orientation=UP', 'A./.a', '.R', false, 0],
  ['killIfFrontal', 'Passive', 'Aa', '.R', true, 1],
  ['killIfNotFrontal', 'Missile orientation=LEFT', 'A.a', '.R', false, 0],
  ['killIfNotFrontal', 'Missile orientation=UP', 'A./.a', '.R', true, 1],
  ['killIfNotFrontal', 'Passive', 'Aa', '.R', true, 1],
  ['killIfFast limspeed=0.9', 'Immovable', 'Aa', 'R', true, 1],
  ['killIfFast', 'Immovable speed=9', 'Aa', 'R', false, 1],
  ['killIfSlow', 'Immovable', 'Aa', 'R', false, 1],
  ['killIfSlow limspeed=1.1', 'Immovable', 'Aa', 'R', true, 1],
  ['killIfFast', 'Missile orientation=UP speed=9', 'Aa', 'R', false, 1],
  ['killIfNotUpright', 'Passive', 'Aa', 'R', true, 1],
  ['killIfNotUpright', 'Passive rotation=-1.57', 'Aa', 'R', false, 1],
  ['killIfNotUpright', 'Passive rotation=5.1', 'Aa', 'R', true, 1],
  ['killIfNotUpright', 'Passive rotation=-7.85', 'Aa', 'R', true, 1],
])('%s of a %s in %s, given %s, kills: %p', (effect, line, level, keys, kills, score) => {
  const rules = `a avatar > ${effect} scoreChange=1`;
  const game = play({ sprites: `a > ${line}`, rules, level }, keys);
  expect([!game.one('a'), game.score]).toEqual([kills, score]);
});

test("against a static partner, killIfFast measures the subject's speed", () => {
  const setup = { sprites: 'avatar > MovingAvatar speed=2', rules: 'avatar wall > killIfFast' };
  expect(play({ ...setup, level: 'A.w' }, 'R').state.isAlive()).toBe(false);
});

test.each([
  [0, true],
  [-1, false],
])('killIfScoreNegative spares an avatar with a score of %d: %p', (score, isSpared) => {
  const rules = `avatar wall > stepBack scoreChange=${score}; avatar TIME > killIfScoreNegative timer=1 repeating=True`;
  expect(play({ rules, level: 'Aw' }, 'R.').state.isAlive()).toBe(isSpared);
});
