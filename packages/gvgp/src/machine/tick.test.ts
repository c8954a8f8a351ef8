import { describe, expect, test } from '@jest/globals';
import { DOWN, play, type Setup } from '../testing/play.ts';
import { Ending, Result } from './memory.ts';

const DOORS = 'a > Door; b > Door; c > Door';
const scores = (setup: Setup, keys: string) => play(setup).trace(keys, (game) => game.score);

/** Plays rules that spawn a, b and c, and gives the order in which they did. */
function orderOf(setup: Setup, keys = '.'): string {
  const game = play({ sprites: DOORS, ...setup }, keys);
  const spawned = [...'abc'].flatMap((name) => game.all(name).map(({ id }) => ({ id, name })));
  return spawned.sort((one, other) => one.id - other.id).reduce((all, it) => all + it.name, '');
}

describe('updates', () => {
  test('avatars go first, and then the types from the last declared to the first', () => {
    const sprites = `avatar > FlakAvatar stype=c; s > SpawnPoint stype=a; t > SpawnPoint stype=b; ${DOORS}`;
    expect(orderOf({ sprites, level: 'stA' }, '*')).toBe('cba');
  });

  test.each([
    ['m > Missile orientation=DOWN; s > SpawnPoint stype=m total=1', '0,0 > 0,10 > 0,20'],
    ['s > SpawnPoint stype=m total=1; m > Missile orientation=DOWN', '0,0 > 0,0 > 0,10'],
  ])("a new sprite is updated at once if its type's turn is still to come: %s", (sprites, path) => {
    expect(play({ sprites, level: 'sA' }).path('...', 'm')).toBe(path);
  });

  test('an instance of a parent type is never updated, but collides', () => {
    const sprites = 'p > Missile orientation=DOWN; -q >';
    const game = play({ sprites, rules: 'q avatar > killSprite', level: 'pA' });
    expect(game.path('..L', 'p')).toBe('0,0 > 0,0 > ');
  });

  test('timers come before edge rules, and those before collisions', () => {
    const rules = 'm wall > spawn stype=c; m EOS > spawn stype=b; m TIME > spawn stype=a';
    const sprites = `${DOORS}; m > Passive hMult=2`;
    expect(orderOf({ sprites, rules, mapping: 'x > m wall', level: 'xA' })).toBe('abc');
  });
});

describe('the end', () => {
  test('a game that nothing ends is lost after 2,001 ticks', () => {
    const game = play({ level: 'A' }, '.'.repeat(2000));
    expect(game.state.isOver).toBe(false);
    const { state } = game.press('..');
    expect([state.tick, state.ending, state.result()]).toEqual([
      2001,
      Ending.LastTick,
      Result.Loss,
    ]);
  });

  test('a win in the last tick stands', () => {
    const { state } = play({ ends: 'Timeout limit=2000 win=True', level: 'A' }, '.'.repeat(2001));
    expect(state.result()).toBe(Result.Win);
  });

  test('ESCAPE ends the game before any termination', () => {
    const { state } = play({ ends: 'Timeout win=True', level: 'A' }, 'E');
    expect([state.ending, state.result()]).toEqual([Ending.Abandoned, Result.None]);
  });

  test('rules that ask for too much work end the game, lost', () => {
    const { state } = play(
      { rules: 'avatar wall > halfSpeed repeat=2000000000', level: 'Aw' },
      'R',
    );
    expect([state.ending, state.result()]).toEqual([Ending.Overload, Result.Loss]);
  });
});

describe('timers', () => {
  test.each([
    ['', [1, 1, 1, 1, 1]],
    ['timer=2', [1, 1, 1, 1, 1]],
    ['timer=2 nextExecution=99', [0, 0, 1, 1, 1]],
    ['timer=2 repeating=True', [1, 1, 2, 2, 3]],
    ['timer=2 nextExecution=0 repeating=True', [0, 0, 1, 1, 2]],
  ])('a TIME rule with %j has scored %j', (timing, expected) => {
    const rules = `avatar TIME > halfSpeed scoreChange=1 ${timing}`;
    expect(scores({ rules, level: 'A' }, '.....')).toEqual(expected);
  });

  test('a TIME rule scores for each sprite, whatever its effect decides', () => {
    const rules = 'wall TIME > killIfHasMore limit=9 scoreChange=1';
    expect(scores({ rules, level: 'wwA' }, '.')).toEqual([2]);
  });

  test('rules that are due together run last first, and the order flips each time', () => {
    const rules = [...'abc'].map((it) => `avatar TIME > spawn stype=${it} timer=1 repeating=True`);
    expect(orderOf({ rules: rules.join(';'), level: 'A' }, '...')).toBe('cbaabccba');
  });

  test('a TIME rule passes over the doomed and the dead', () => {
    const rules = 'TIME wall avatar > halfSpeed scoreChange=1; TIME wall avatar > killSprite';
    expect(scores({ rules, level: 'wA' }, '.')).toEqual([0]);
  });

  test('a repeating rule outlives a tick in which it finds no sprite', () => {
    const sprites = 'avatar > FlakAvatar stype=a; a > Door';
    const rules = 'a TIME > killSprite timer=2 repeating=True scoreChange=1';
    expect(scores({ sprites, rules, level: 'A' }, '.*.')).toEqual([0, 0, 1]);
  });
});

describe('edge rules', () => {
  test('nothing but a rule keeps a sprite on the screen', () => {
    expect(play({ level: 'A' }).path('LU')).toBe('-10,0 > -10,-10');
    expect(play({ rules: 'avatar EOS > stepBack', level: 'A' }, 'LURD').at()).toBe('0,0');
  });

  test('a sprite is at the edge once any part of it is outside, and in each tick of that', () => {
    const sprites = 'avatar > MovingAvatar speed=0.1';
    const rules = 'avatar EOS > waterPhysics scoreChange=1';
    expect(scores({ sprites, rules, level: 'A' }, '.L.R')).toEqual([0, 1, 2, 2]);
  });

  test('a type with two edge rules has both run twice', () => {
    const rules = 'avatar EOS > spawn stype=a; avatar EOS > spawn stype=b';
    expect(orderOf({ rules, level: 'A' }, 'L')).toBe('abab');
  });

  test('they pass over a sprite that an earlier one has brought back or killed', () => {
    for (const first of ['stepBack', 'killSprite']) {
      const rules = `avatar EOS > ${first}; avatar EOS > spawn stype=a`;
      expect(orderOf({ rules, level: 'A' }, 'L')).toBe('');
    }
  });
});

describe('collisions', () => {
  const MEETING = { sprites: DOORS, mapping: '2 > a a; 3 > a b', level: 'A3' };

  test('a later rule for an earlier pair jumps ahead of the rules between', () => {
    const rules =
      'avatar wall > spawn stype=a; wall avatar > spawn stype=b; avatar wall > spawn stype=c';
    expect(orderOf({ rules, level: 'Aw' }, 'R')).toBe('acb');
  });

  test('repeat lists an effect several times in a row', () => {
    const rules = 'avatar wall > spawn stype=a repeat=2; avatar wall > spawn stype=b';
    expect(orderOf({ rules, level: 'Aw' }, 'R')).toBe('aab');
  });

  test('an overlap fires in every tick, and touching edges never', () => {
    const rules = 'avatar wall > waterPhysics scoreChange=1';
    expect(scores({ rules, level: 'Aw' }, '.R.R')).toEqual([0, 1, 2, 2]);
  });

  test('sprites that swap cells do not meet', () => {
    const sprites = 'm > Missile orientation=LEFT';
    const game = play({ sprites, rules: 'm avatar > killSprite', level: 'Am' }, '.R');
    expect([game.at(), game.at('m')]).toEqual(['10,0', '0,0']);
  });

  test.each([
    ['a type meets itself in both orders', 'a a > halfSpeed scoreChange=1', 'A2', 2],
    ['a doomed sprite is no subject', 'a b > killSprite; a b > halfSpeed scoreChange=1', 'A3', 0],
    ['a doomed sprite is a partner', 'a b > killSprite; b a > halfSpeed scoreChange=1', 'A3', 1],
    [
      'a subject that has left meets no more partners',
      'avatar a > stepBack scoreChange=1',
      'A2',
      1,
    ],
    ['an effect does not see what it creates', 'a b > cloneSprite scoreChange=1', 'A3', 1],
    ['the next effect sees it', 'a b > cloneSprite; a b > halfSpeed scoreChange=1', 'A3', 2],
    ['enabled=False turns a rule off', 'a b > killSprite scoreChange=1 enabled=False', 'A3', 0],
    [
      'applyScore=False withholds the score',
      'a b > undoAll scoreChange=1 applyScore=False',
      'A3',
      0,
    ],
  ])('%s', (_, rules, level, score) => {
    expect(play({ ...MEETING, rules, level }, 'R').score).toBe(score);
  });

  test('a dead avatar stays, takes no actions, and still collides', () => {
    const game = play({ rules: 'avatar wall > killSprite scoreChange=1', level: 'Aw' }, 'RRR');
    expect([game.one(), game.score]).toMatchObject([{ x: 10, isDead: true }, 3]);
  });

  test('partners are met in the order of their family, not of their age', () => {
    const sprites = 'p > Conveyor; -u > orientation=UP; -d > orientation=DOWN';
    const setup = { sprites, mapping: 'x > d u', rules: 'avatar p > align', level: 'Ax' };
    expect(play(setup, 'R').one().direction).toEqual(DOWN);
  });

  test.each([
    ['2', [2, 2]],
    ['1,-3', [1, -3]],
  ])('scoreChange=%s gives two players %j', (change, expected) => {
    const rules = `a b > killSprite scoreChange=${change}`;
    const { state } = play({ ...MEETING, root: 'no_players=2', rules, level: 'AA3' }, '.', '.');
    expect([state.score(0), state.score(1)]).toEqual(expected);
  });

  test('counter and counterElse are both added, and a short list repeats its first', () => {
    const rules = 'a b > killSprite counter=1,2 counterElse=10,20';
    expect(play({ ...MEETING, root: 'no_counters=3', rules }, '.').counters).toEqual([11, 22, 11]);
  });
});

test('two still sprites of a cell meet at once, though an avatar meets one of them too', () => {
  const game = play(
    {
      sprites: 'a > Immovable; f > Immovable',
      mapping: '1 > avatar a f',
      rules: 'a avatar > waterPhysics; a f > killSprite',
      level: '1',
    },
    '.',
  );
  expect(game.at('a')).toBe('');
});
