import { InputError, loadScenarios, Random } from '@agon/engine';
import { expect, test } from '@jest/globals';
import { readActionFile, replayActionFile } from './action-file.ts';
import { createGvgp } from './game.ts';
import { textsOf } from './testing/play.ts';
import { SAVINGS } from './testing/sample.ts';

const read = (text) => readActionFile({ path: 'f', text });

function replay(setup, levels, text) {
  const rules = textsOf({ ...setup, level: '' }).game;
  const game = createGvgp([{ name: 'game', summary: '', rules, levels }]);
  return replayActionFile(game, loadScenarios(game, { rules: 'game' }), read(text));
}

// From seed 42, Java's first nextInt(4) is 2, which sends a RandomNPC down.
const CATCH = {
  sprites: 'n > RandomNPC',
  rules: 'n avatar > killSprite scoreChange=5',
  ends: 'SpriteCounter stype=n win=True; Timeout limit=1',
};
const SOLO = '42 1 5.0 0\nACTION_LEFT\n';
const LONG = '42 1 5.0 9999\nACTION_LEFT\n';
const DUEL = '-7 2\n0.0 1.0 \n0 1 \nACTION_LEFT ACTION_NIL \nACTION_LEFT \nACTION_RIGHT \n';

test("plays with the reference's generator, on the one level that gives the result", async () => {
  const { scenario, outcome } = await replay(CATCH, [' A\nn ', 'n \n A'], SOLO);
  expect([scenario.name, scenario.options.javaSeed, outcome.scores]).toEqual(['game/1', 42, [5]]);
});

test("a dead player's actions are missing from the lines", async () => {
  const setup = {
    root: 'no_players=2',
    sprites: 'x > Immovable; p > MovingAvatar; q > MovingAvatar',
    rules: 'p x > killSprite',
    ends: 'Timeout limit=2 win=False,True',
  };
  const { actions } = await replay(setup, ['xp  q'], DUEL);
  expect(actions).toEqual([['LEFT', 'NIL'], ['LEFT'], ['RIGHT']]);
});

test.each([
  [
    ['n \n A'],
    SOLO.replace('5.0', '6.0'),
    'records a win with 6 at tick 0, but the rules give a win with 5',
  ],
  [['n \n A', 'n  \n A'], SOLO, 'fits several levels'],
  [['nA'], DUEL, 'is of 2 players'],
])('a file that does not fit %j is refused', async (levels, text, message) => {
  await expect(replay(CATCH, levels, text)).rejects.toThrow(message);
});

test.each(SAVINGS)('a file saved with %s reads alike', (_, save) => {
  expect([read(save(SOLO)), read(save(DUEL))]).toEqual([read(SOLO), read(DUEL)]);
});

test.each([
  ['42 1 5.0\n', 'f:1:1: Expected "seed win score lastTick"'],
  ['4294967296 1 5 0\n', 'f:1:1: A seed is an integer of 32 bits'],
  ['1 5\n0\n', 'f:2:1: Expected two scores'],
  [`${LONG} ACTION_LEF\n`, 'f:3:2: Unknown action "ACTION_LEF". Did you mean "ACTION_LEFT"?'],
  [`${LONG}ACTION_UP ACTION_UP\n`, 'f:3:11: A player has one action'],
  [LONG + 'ACTION_UP\n'.repeat(2001), 'f:2003:1: This game has at most 2,001 ticks'],
])('error %#', (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test('damaged files are read or refused, and nothing else', () => {
  const random = new Random('damage');
  const kinds = new Set();
  for (let round = 0; round < 2000; round++) {
    const characters = [...random.pick([SOLO, DUEL])];
    const insert = random.pick(['', '\n', ' ', '-', '1e999', 'NaN', '\0', '__proto__']);
    characters.splice(random.below(characters.length), random.below(30), insert);
    try {
      kinds.add(read(characters.join('')).actions.constructor);
    } catch (error) {
      kinds.add(error.constructor);
    }
  }
  expect(kinds).toEqual(new Set([Array, InputError]));
});

test('a disqualification is replayed as one', async () => {
  const { outcome } = await replay({}, ['A '], '42 -100 -1000.0 1\nACTION_RIGHT\nACTION_NIL\n');
  expect(outcome).toMatchObject({ scores: [-1000], reason: 'a disqualification' });
});

test('actions after the last tick are refused', () => {
  expect(() => read(`${SOLO}ACTION_UP\n`)).toThrow('f:3:1: This game has at most 1 tick.');
});
