import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { Act } from '../actions.ts';
import { SPRITE_CLASSES } from '../classes/index.ts';
import { EFFECTS } from '../effects/index.ts';
import { Result } from '../machine/memory.ts';
import { TERMINATION_CLASSES } from '../terminations.ts';
import { loadGame } from '../testing/random-game.ts';

const manual = readFileSync(new URL('../../../../docs/vgdl.md', import.meta.url), 'utf8');
const ENTRIES = [...SPRITE_CLASSES, ...EFFECTS, ...TERMINATION_CLASSES];
const rows = manual.split('\n').filter((line) => line.startsWith('| `'));
const rowOf = (name: string) => rows.find((row) => row.split('|')[1].includes(`\`${name}\``));
const block = (kind: string) => manual.split(`\`\`\`${kind}\n`)[1].split('```')[0];

test('every class, effect and termination has a row, with its required parameters in bold', () => {
  const named = ENTRIES.map(([name]) => [
    name,
    rowOf(name)
      ?.match(/(?<=\*\*`)\w+/g)
      ?.sort() ?? [],
  ]);
  const required = ENTRIES.map(([name, { parameters }]) => [
    name,
    Object.keys(parameters)
      .filter((key) => parameters[key].fallback === undefined)
      .sort(),
  ]);
  expect(ENTRIES.map(([name]) => name).filter((name) => !rowOf(name))).toEqual([]);
  expect(named).toEqual(required);
});

test('every parameter is mentioned', () => {
  const names = new Set(ENTRIES.flatMap(([, { parameters }]) => Object.keys(parameters)));
  expect([...names].filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});

test('the defaults in the rows are those of the code', () => {
  for (const [name, { parameters }] of ENTRIES) {
    for (const [, key, value] of rowOf(name)?.matchAll(/`(\w+)`=([-\d.]+|True)/g) ?? []) {
      expect(`${name} ${key} ${parameters[key]?.fallback}`).toBe(
        `${name} ${key} ${value.toLowerCase()}`,
      );
    }
  }
});

test('the example loads without warnings, and can be won', () => {
  const { game, level, state } = loadGame({ game: block('vgdl'), level: block('level') });
  expect([game.warnings, level.warnings]).toEqual([[], []]);
  const moves = { U: Act.Up, D: Act.Down, R: Act.Right, _: Act.Nil };
  for (const key of 'DDUURRRRR__DD') state.advance([moves[key]]);
  expect([state.result(), state.score()]).toEqual([Result.Win, 3]);
});
