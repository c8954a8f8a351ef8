import { describe, expect, test } from '@jest/globals';
import { SAMPLE_GAME, SAMPLE_LEVEL, SAVINGS } from '../testing/sample.ts';
import { readGameFile } from './game-file.ts';
import { readLevelFile } from './level-file.ts';

/** Each pair of `edits` is a piece of the sample game and what replaces it. */
function read(text: string, edits: Record<string, string> = {}, blockSize?: number) {
  const rules = Object.entries(edits).reduce((all, edit) => all.replace(...edit), SAMPLE_GAME);
  const game = readGameFile({ path: 'g', text: rules });
  const level = readLevelFile({ path: 'l', text }, game, blockSize);
  const placed = level.sprites.map(
    ({ id, type, x, y }) => `${id} ${game.types[type].name.text} ${x},${y}`,
  );
  return { ...level, placed };
}
const grid = (width: number, height: number, fill = ' ') =>
  `A${`${fill.repeat(width)}\n`.repeat(height).slice(1)}`;
const TWO_PLAYERS = { square_size: 'no_players=2 square_size' };

test('sprites are numbered by row, then by column, then in the order of the mapping', () => {
  expect(read('w b\nA')).toMatchObject({
    width: 3,
    height: 2,
    placed: ['0 wall 0,0', '1 bat 20,0', '2 coin 20,0', '3 avatar 0,10'],
    avatars: [3],
    nextId: 4,
    warnings: [],
  });
});

test.each<(typeof SAVINGS)[number]>([
  ...SAVINGS,
  ['short rows padded', (text) => text.replace(/.+/g, (row) => row.padEnd(6))],
  ['spaces and tabs after later rows', (text) => text.replace(/(?<=\n.+)\n/g, '  \t\n')],
])('a level with %s reads as the clean one', (_, save) => {
  expect(read(save(SAMPLE_LEVEL))).toEqual(read(SAMPLE_LEVEL));
});

test('a long row is cut to the first, with a warning', () => {
  expect(read('Aw\nccc')).toMatchObject({
    nextId: 4,
    warnings: ['l:2:3: This row is cut to the width of the first.'],
  });
});

test('a blank line is a row, with a warning if it is the last', () => {
  expect(read('A\n\nw\n\n')).toMatchObject({
    height: 4,
    warnings: ["l:4:1: This empty line counts in the level's height."],
  });
});

test('an unmapped character places nothing, and is reported once', () => {
  expect(read('A??\n.?')).toMatchObject({
    placed: ['0 avatar 0,0'],
    warnings: [
      'l:1:2: "?" is not in the LevelMapping, and places nothing.',
      'l:2:1: "." is not in the LevelMapping, and places nothing.',
    ],
  });
});

test('any character takes one cell', () => {
  expect(read('🦇éA', { 'b >': '🦇 >', 'r > rat': 'é > rat' })).toMatchObject({
    width: 3,
    placed: ['0 bat 0,0', '1 coin 0,0', '2 rat 10,0', '3 avatar 20,0'],
  });
});

test.each([
  [30, 11, 26],
  [5, 7, 114],
  [256, 1, 3],
])('without square_size, %d by %d cells have blocks of %d', (width, height, blockSize) => {
  expect(read(grid(width, height), { 'square_size=10': '' }).blockSize).toBe(blockSize);
});

test("the caller's block size overrides the game's", () => {
  expect(read(' A', {}, 7).placed).toEqual(['0 avatar 7,0']);
});

test('a singleton is placed once, and a refusal uses no id', () => {
  const { placed } = read('brA', { 'foe > Missile': 'foe > Missile singleton=True' });
  expect(placed).toEqual(['0 bat 0,0', '1 coin 0,0', '2 avatar 20,0']);
});

describe('players', () => {
  test('an avatar too many is left out, with a warning, though it uses an id', () => {
    expect(read('AAw')).toMatchObject({
      placed: ['0 avatar 0,0', '2 wall 20,0'],
      warnings: ['l:1:2: The game has 1 player, so this avatar is left out.'],
    });
  });

  test('an avatar too few is an error', () => {
    expect(() => read('w')).toThrow('l:1:1: The level has 0 avatars, and the game needs 1.');
    expect(() => read('A', TWO_PLAYERS)).toThrow('has 1 avatar, and the game needs 2.');
  });

  test('are numbered by layer, and within a type the newest first', () => {
    expect(read('AA', TWO_PLAYERS).avatars).toEqual([1, 0]);
    expect(read('gA', { ...TWO_PLAYERS, Door: 'NullAvatar' }).avatars).toEqual([0, 1]);
  });

  test('an avatar that no player can have is an error at its type', () => {
    const asParent = { 'foe > Missile': 'foe > NullAvatar', 'r > rat': 'r > foe' };
    expect(() => read('r', asParent)).toThrow('g:5:5: No player can have "foe"');
    const asFirstLayer = {
      'coin > Resource': 'coin > NullAvatar',
      'dart >': 'wall > Door\n    $&',
    };
    expect(() => read('c', asFirstLayer)).toThrow('g:3:5: No player can have "coin"');
  });
});

describe('a faulty type is an error only in a level that needs it', () => {
  test.each([
    ['placed', { Door: 'Dor' }, 'Ag', 'g:4:12: Unknown sprite class "Dor". Did you mean "Door"?'],
    ['misspelled in the mapping', { 'g > gate': 'g > gat' }, 'Ag', 'g:12:9: Unknown sprite type'],
    ['spawned', { Door: 'Dor', Resource: 'Bomber stype=gate' }, 'Ac', 'g:4:12: Unknown sprite'],
    ['made by a rule', { Door: 'Dor', stepBack: 'spawn stype=gate' }, 'Aw', 'g:4:12: Unknown'],
  ])('%s', (_, edits, level, message) => {
    expect(() => read(level, edits)).toThrow(message);
    expect(read('A', edits).placed).toHaveLength(1);
  });
});

describe('limits', () => {
  test.each(['', '\n', '\nA'])('%j has no width', (text) => {
    expect(() => read(text)).toThrow("l:1:1: The first row sets the level's width, and is empty.");
  });

  test('a side has at most 256 cells', () => {
    expect(read(grid(256, 256))).toMatchObject({ width: 256, height: 256 });
    for (const side of [257, 1e6]) {
      expect(() => read(grid(side, 1))).toThrow('l:1:257: A level has at most 256 by 256 cells.');
      expect(() => read(grid(1, side))).toThrow('l:257:1: A level has at most 256 by 256 cells.');
    }
  });

  test('a level has at most 10,000 sprites', () => {
    expect(read(grid(100, 100, 'w')).nextId).toBe(10_000);
    expect(() => read(grid(100, 101, 'w'))).toThrow('l:101:1: A level has at most 10,000 sprites.');
  });

  test('a level with paths has at most 10,000 cells', () => {
    expect(read(grid(100, 100), { '=10': '=10 obs=wall' }).width).toBe(100);
    expect(() => read(grid(100, 101), { '=10': '=10 obs=wall' })).toThrow('at most 10,000 cells');
  });

  test.each(['wMult=0.05', 'hMult=-1', 'hMult=3277'])('%s makes a side out of range', (size) => {
    expect(() => read('Ag', { Door: `Door ${size}` })).toThrow(/^g:4:5: .* from 1 to 32767\.$/);
  });
});
