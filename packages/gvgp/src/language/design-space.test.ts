import { expect, test } from '@jest/globals';
import { readGameFile } from './game-file.ts';

const textOf = (parameter: string) => `GameSpace
  SpriteSet
    dart > Missile speed=X
    lamp > Immovable solid=X
  InteractionSet
    dart lamp > killSprite scoreChange=X,7
  TerminationSet
    Timeout limit=X win=True
  ParameterSet
    X > ${parameter}
`;

function read(parameter: string, design: Record<string, string> = {}) {
  return readGameFile({ path: 'g', text: textOf(parameter) }, new Map(Object.entries(design)));
}
const speedOf = (...given: Parameters<typeof read>) => read(...given).rules.types[2].values.speed;

test.each([
  ['1:1:5', 5, 3],
  ['1:1:4', 4, 2],
  ['0:4:10', 3, 4],
  ['7:1:7', 1, 7],
  ['9:-2:1', 5, 5],
  ['0.5:0.25:1.5', 5, 1],
  // In doubles, 0.3 / 0.1 is just under 3.
  ['0:0.1:0.3', 3, 0.1],
])('values=%s has %d points, and left unchosen is the middle one, %d', (range, points, middle) => {
  expect(read(`values=${range}`).designParameters[0].points).toBe(points);
  expect(speedOf(`values=${range}`)).toBe(middle);
});

test('a chosen point replaces the name in sprites, rules, lists and terminations', () => {
  const { types, interactions, terminations } = read('values=1:1:5', { X: '4' }).rules;
  expect(types[2].values.speed).toBe(4);
  expect(interactions[0].values.scoreChange).toEqual([4, 7]);
  expect(terminations[0].values.limit).toBe(4);
});

test('a point can be chosen by its short decimal', () => {
  expect(speedOf('values=0.1:0.1:1.0', { X: '0.3' })).toBe(0.1 + 2 * 0.1);
});

test('a range with a dot is real even at a whole point', () => {
  expect(read('values=1.0:1:3').warnings).toContain(
    'g:8:19: limit takes a whole number, so "2.0" is ignored.',
  );
});

test('a flag is false unless it is chosen', () => {
  expect(read('values=True:False').rules.types[3].values.solid).toBe(false);
  expect(read('values=True:False', { X: 'TRUE' }).rules.types[3].values.solid).toBe(true);
});

test('value= fixes a parameter', () => {
  expect(speedOf('values=1:1:5 value=9')).toBe(9);
  expect(() => read('values=1:1:5 value=9', { X: '2' })).toThrow('The game fixes "X" at "9".');
});

test('string= labels a parameter, and its name does otherwise', () => {
  expect(read('values=1:1:5 string=Pace').designParameters[0].label).toBe('Pace');
  expect(read('values=1:1:5').designParameters[0].label).toBe('X');
});

test.each(['0', '7', '2', 'fast', ''])('the choice %j is no point of 1:2:5', (X) => {
  expect(() => read('values=1:2:5', { X })).toThrow('"X" is from 1 to 5 in steps of 2, not');
});

test('choosing a parameter that the game lacks names the nearest', () => {
  expect(() => read('values=1:1:5', { x: '1' })).toThrow(/parameter "x". Did you mean "X"/);
});

test.each(['1:5', '1:0:5', '5:1:1', 'a:b:c', '1:1:5:9', '0:1e-300:1'])(
  'values=%s is refused at its position',
  (range) => {
    expect(() => read(`values=${range}`)).toThrow('g:10:16: Expected values=min:step:max');
  },
);

test('only a GameSpace has a ParameterSet', () => {
  const text = textOf('values=1:1:5').replace('GameSpace', 'BasicGame');
  expect(() => readGameFile({ path: 'g', text })).toThrow('g:9:3: A game with a ParameterSet');
});

test('the first line does not take design parameters', () => {
  const text = textOf('values=1:1:5').replace('GameSpace', 'GameSpace square_size=X');
  expect(readGameFile({ path: 'g', text }).blockSize).toBeUndefined();
});

test('a parameter named like an effect does not replace the effect that addTimer queues', () => {
  const text = textOf('values=1:1:5')
    .replace('killSprite', 'addTimer ftype=X')
    .replaceAll('X', 'undoAll');
  expect(readGameFile({ path: 'g', text }).rules.interactions[0].values.ftype).toBe('undoAll');
});
