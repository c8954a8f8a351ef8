// Turns the text of parameters into values. As in the reference, spelling decides what a value is.
import { quote } from '@agon/engine';
import { MAX_LIST } from '../limits.ts';
import { type Parameter, type Parameters, UNKNOWN_RESOURCE } from '../parameters.ts';
import type { Value, Values } from '../rules.ts';
import type { Source, Word } from './source.ts';
import type { Setting, Settings } from './tree.ts';

/** What the names in a game file stand for. */
export interface Scope {
  readonly source: Source;
  readonly types: ReadonlyMap<string, number>;
  /** The values of a `GameSpace`'s parameters. */
  readonly design: ReadonlyMap<string, string>;
}

const DIRECTIONS = new Map(
  Object.entries({
    UP: [0, -1],
    DOWN: [0, 1],
    LEFT: [-1, 0],
    RIGHT: [1, 0],
    NONE: [0, 0],
    NIL: [-1, -1],
  }).flatMap(([name, vector]) => [name, `D${name}`].map((key) => [key, vector] as const)),
);
const PHYSICS = new Map([
  ['GRID', 0],
  ['CONT', 1],
]);

export function integerOf(text: string): number | undefined {
  const number = /^[-+]?\d+$/.test(text) ? Number(text) : PHYSICS.get(text);
  return number !== undefined && (number | 0) === number ? number | 0 : undefined;
}

export function realOf(text: string): number | undefined {
  const isReal = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?[fd]?$/i.test(text);
  const number = isReal ? Number.parseFloat(text) : PHYSICS.get(text);
  return Number.isFinite(number) ? (number as number) + 0 : undefined;
}

export function booleanOf(text: string): boolean | undefined {
  return /^(true|false)$/i.test(text) ? text.length === 4 : undefined;
}

export function typeOf(word: Word, { source, types }: Scope): number {
  const type = types.get(word.text);
  if (type === undefined) throw source.unknown('sprite type', word, types.keys());
  return type;
}

/** The entries of a comma list, with those that name a design parameter replaced. */
export function entriesOf(value: Word, { source, design }: Scope): Word[] {
  const texts = value.text.split(',', MAX_LIST + 1);
  if (texts.length > MAX_LIST) throw source.error(value, `A list has at most ${MAX_LIST} entries.`);
  while (texts.length > 1 && texts.at(-1) === '') texts.pop();
  let next = value.column;
  return texts.map((text) => {
    const column = next;
    next += text.length + 1;
    return { text: design.get(text) ?? text, line: value.line, column };
  });
}

/** Undefined, after a warning, if the parameter keeps its default. */
function readValue({ key, value }: Setting, parameter: Parameter, scope: Scope): Value | undefined {
  const { source, types } = scope;
  const entries = entriesOf(value, scope);
  const whole = { ...value, text: entries.map(({ text }) => text).join(',') };
  const checked = <T>(
    read: T | undefined,
    word: Word,
    expected: string,
    outcome = 'is ignored',
  ) => {
    if (read === undefined) {
      source.warn(word, `${key.text} takes ${expected}, so ${quote(word.text)} ${outcome}.`);
    }
    return read;
  };
  const counts = () =>
    entries.map((at) => checked(integerOf(at.text), at, 'whole numbers', 'counts as 0') ?? 0);
  const isSkipped = (word: Word) => {
    if (!parameter.isLenient || types.has(word.text)) return false;
    source.warnUnknown('sprite type', word, types.keys(), 'It is ignored.');
    return true;
  };
  const resourceOf = (word: Word) => {
    if (!types.has(word.text))
      source.warnUnknown('resource', word, types.keys(), 'Nobody has any.');
    return types.get(word.text) ?? UNKNOWN_RESOURCE;
  };

  switch (parameter.form) {
    case 'integer':
      return checked(integerOf(whole.text), whole, 'a whole number');
    case 'real':
      return checked(realOf(whole.text), whole, 'a number');
    case 'boolean':
      return checked(booleanOf(whole.text), whole, 'True or False');
    case 'direction':
      return checked(DIRECTIONS.get(whole.text), whole, 'UP, DOWN, LEFT, RIGHT or NONE');
    case 'type':
      return isSkipped(whole) ? undefined : typeOf(whole, scope);
    case 'types':
      return entries.filter((entry) => !isSkipped(entry)).map((entry) => typeOf(entry, scope));
    case 'resource':
      return resourceOf(whole);
    case 'resources':
      return entries.map(resourceOf);
    case 'scores':
      return counts();
    case 'integers':
      return checked(value.text.includes(',') ? counts() : undefined, whole, 'a list such as 1,0');
    case 'booleans':
      return entries.map(
        (at) => checked(booleanOf(at.text), at, 'True or False', 'counts as False') ?? false,
      );
    case 'effect':
      return value.text;
    case 'ignored':
      return undefined;
  }
}

/** The values of the settings that are among the parameters. `owner` is what has the parameters. */
export function readValues(settings: Settings, parameters: Parameters, owner: Word, scope: Scope) {
  const values: Record<string, Value> = {};
  for (const name in parameters) {
    const setting = settings.get(name);
    const value = setting && readValue(setting, parameters[name], scope);
    if (value !== undefined) values[name] = value;
    else if (parameters[name].fallback === undefined) {
      throw scope.source.error(owner, `${quote(owner.text)} needs ${name}=.`);
    }
  }
  return values as Values;
}

export function warnOfStrays(settings: Settings, parameters: Parameters, source: Source): void {
  for (const [name, { key }] of settings) {
    if (Object.hasOwn(parameters, name)) continue;
    source.warnUnknown('parameter', key, Object.keys(parameters), 'It is ignored.');
  }
}
