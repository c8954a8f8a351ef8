import { expect, test } from '@jest/globals';
import { play } from '../testing/play.ts';

const SHIELDED = {
  sprites: 'set > Door; -a >; s > Flicker timeToLive=0; f > Flicker',
  mapping: '1 > a s f; 2 > a f',
  level: 'A12',
};

test('shieldFrom protects every sprite of the type, for that tick only', () => {
  const rules = 'a s > shieldFrom stype=f ftype=killSprite; a f > killSprite';
  expect(play({ ...SHIELDED, rules }).path('..', 'a')).toBe('10,0 20,0 > ');
});

test.each([
  ['another effect', 'a s > shieldFrom stype=f ftype=killBoth; a f > killSprite'],
  ['a rule on a parent', 'set s > shieldFrom stype=f ftype=killSprite; set f > killSprite'],
  ['an earlier rule', 'a f > killSprite; a s > shieldFrom stype=f ftype=killSprite'],
])('shieldFrom does not stop %s', (_, rules) => {
  expect(play({ ...SHIELDED, rules }, '.').at('a')).toBe('');
});

test('addTimer applies its effect later', () => {
  const rules = 'avatar wall > addTimer timer=2 ftype=transformToAll stype=a stypeTo=b';
  const game = play({ sprites: 'a > Door; b > Door', rules, level: 'Awa' });
  expect(game.path('RL.', 'b')).toBe(' >  > 20,0');
});

test.each([
  ['', 'RL....', [1, 1, 2, 2, 2, 2]],
  ['', 'R.L...', [1, 2, 3, 4, 4, 4]],
  ['repeating=True', 'RL....', [1, 1, 2, 2, 3, 3]],
])('addTimer %s given %s scores as it queues and as it fires', (flag, keys, scores) => {
  const rules = `avatar wall > addTimer timer=2 ftype=killSprite scoreChange=1 ${flag}`;
  const game = play({ rules, level: 'Aw' });
  expect(game.trace(keys, (it) => it.score)).toEqual(scores);
  // What is queued has no subject to kill.
  expect(game.state.isAlive()).toBe(true);
});
