import { expect, test } from '@jest/globals';
import { readGameFile } from './game-file.ts';

function read(section: string, line: string) {
  const text = `BasicGame\n ${section}\n  ${line}`;
  const { rules, warnings } = readGameFile({ path: 'g', text });
  const { values } = rules.interactions[0] ?? rules.terminations[0] ?? rules.types[2];
  return { value: Object.values(values)[0], warnings: warnings.length };
}

test.each([
  ['cooldown=+3', 3],
  ['cooldown=-2147483648', -(2 ** 31)],
  ['speed=2', 2],
  ['speed=.5', 0.5],
  ['speed=1e3', 1000],
  ['speed=0.25f', 0.25],
  ['speed=-0', 0],
  ['physicstype=GRID', 0],
  ['physicstype=CONT', 1],
  ['solid=tRuE', true],
  ['solid=False', false],
  ['hidden=False,True', [false, true]],
  ['orientation=LEFT', [-1, 0]],
  ['orientation=DUP', [0, -1]],
  ['orientation=NIL', [-1, -1]],
])('%s is read as %j', (setting, value) => {
  expect(read('SpriteSet', `a > Door ${setting}`)).toEqual({ value, warnings: 0 });
});

test.each([
  'cooldown=2.0',
  'cooldown=2147483648',
  'cooldown=0x10',
  'cooldown=True',
  'speed=1e999',
  'speed=NaN',
  'speed=1/2',
  'speed=UP',
  'solid=0',
  'orientation=1,0',
])('%s leaves the default, with a warning', (setting) => {
  expect(read('SpriteSet', `a > Door ${setting}`)).toEqual({ value: undefined, warnings: 1 });
});

test.each([
  ['scoreChange=2', [2], 0],
  ['scoreChange=1,-1', [1, -1], 0],
  ['scoreChange=1,', [1], 0],
  ['scoreChange=0.5,3', [0, 3], 1],
  ['counter=1,0', [1, 0], 0],
  ['counter=1,', [1], 0],
  ['counter=1', undefined, 1],
])('the list %s is read as %j', (setting, value, warnings) => {
  expect(read('InteractionSet', `wall EOS > undoAll ${setting}`)).toEqual({ value, warnings });
});

test('in a list of flags, anything but True is false', () => {
  const expected = { value: [false, true], warnings: 1 };
  expect(read('TerminationSet', 'Timeout win=yes,True')).toEqual(expected);
});
