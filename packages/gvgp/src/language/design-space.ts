// The `ParameterSet` of a `GameSpace`: numbers and flags that the rest of the file uses by name.
import { InputError, quote, unknownName } from '@agon/engine';
import type { Source, Word } from './source.ts';
import { readSettings, splitAtArrow } from './tree.ts';
import { booleanOf, realOf } from './values.ts';

export interface DesignParameter {
  readonly name: string;
  readonly label: string;
  /** Point `i` is `min + i * step`. Those of a flag are 0 and 1. */
  readonly min: number;
  readonly step: number;
  readonly points: number;
  readonly form: 'integer' | 'real' | 'boolean';
  /** The value that the file itself gives, which cannot be chosen otherwise. */
  readonly fixed?: string;
}

export function readDesignParameter(words: readonly Word[], source: Source): DesignParameter {
  const { after } = splitAtArrow(words, 'SPEED > values=0.1:0.1:1.0', source, 1);
  const { settings } = readSettings(after, source);
  const name = words[0].text;
  const range = settings.get('values')?.value;
  const label = settings.get('string')?.value.text ?? name;
  const given = { name, label, fixed: settings.get('value')?.value.text };
  const parts = range?.text.split(':', 4) ?? [];
  if (parts.length === 2 && parts.every((part) => booleanOf(part) !== undefined)) {
    return { ...given, min: 0, step: 1, points: 2, form: 'boolean' };
  }
  const [min, step, max] = parts.map((part) => realOf(part) ?? Number.NaN);
  const points = 1 + Math.trunc((max - min) / step);
  if (!range || parts.length !== 3 || !(points >= 1 && points < 2 ** 31)) {
    throw source.error(range ?? words[0], 'Expected values=min:step:max or values=True:False.');
  }
  return { ...given, min, step, points, form: range.text.includes('.') ? 'real' : 'integer' };
}

/** As it would be spelled in the file. */
export function pointOf({ min, step, form }: DesignParameter, index: number): string {
  const value = min + index * step;
  if (form === 'boolean') return String(index === 1);
  return form === 'real' && Number.isInteger(value) ? value.toFixed(1) : String(value);
}

function choosePoint(parameter: DesignParameter, text: string): string {
  const { name, min, step, points, form, fixed } = parameter;
  if (fixed !== undefined)
    throw new InputError(`The game fixes ${quote(name)} at ${quote(fixed)}.`);
  const place = (Number(form === 'boolean' ? booleanOf(text) : realOf(text)) - min) / step;
  const index = Math.round(place);
  if (Math.abs(place - index) < 1e-6 && index >= 0 && index < points)
    return pointOf(parameter, index);
  const last = Number(Number(pointOf(parameter, points - 1)).toPrecision(12));
  const range = form === 'boolean' ? 'true or false' : `from ${min} to ${last} in steps of ${step}`;
  throw new InputError(`The design parameter ${quote(name)} is ${range}, not ${quote(text)}.`);
}

/** Each parameter's value: the file's, else the chosen one, else its middle point. */
export function chooseDesign(
  parameters: readonly DesignParameter[],
  chosen: ReadonlyMap<string, string>,
): Map<string, string> {
  const byName = new Map(parameters.map((parameter) => [parameter.name, parameter]));
  const design = new Map(
    parameters.map((it) => [it.name, it.fixed ?? pointOf(it, (it.points - 1) >> 1)]),
  );
  for (const [name, text] of chosen) {
    const parameter = byName.get(name);
    if (!parameter) throw unknownName('design parameter', name, [...byName.keys()]);
    design.set(name, choosePoint(parameter, text));
  }
  return design;
}
