import * as z from 'zod';
import { InputError, quote, unknownName } from './errors.ts';

export interface OptionInfo {
  readonly name: string;
  readonly type: string;
  readonly description: string;
  readonly default?: unknown;
  readonly choices?: readonly unknown[];
}

/** The fields of a game's or a bot's option schema. */
export function describeOptions(schema: z.ZodType | undefined): OptionInfo[] {
  const fields = schema ? z.toJSONSchema(schema, { io: 'input' }).properties : {};
  return Object.entries(fields ?? {}).map(([name, field]) => {
    const details = typeof field === 'object' ? field : {};
    return {
      name,
      type: String(details.type ?? 'string'),
      description: details.description ?? '',
      default: details.default,
      choices: details.enum,
    };
  });
}

/**
 * Checks options and fills in the defaults. Values may be text as typed on a command line.
 * `owner` names the game or bot in messages.
 */
export function parseOptions<Options extends object>(
  schema: z.ZodType<Options> | undefined,
  given: Readonly<Record<string, unknown>>,
  owner: string,
): Options {
  const known = describeOptions(schema);
  const values = Object.entries(given).map(([name, value]) => {
    const option = known.find((candidate) => candidate.name === name);
    if (!option) {
      const names = known.map((candidate) => candidate.name);
      throw unknownName(`${owner} option`, name, names);
    }
    return [name, typeof value === 'string' ? fromText(value, option, owner) : value];
  });
  const parsed = (schema ?? z.object({})).safeParse(Object.fromEntries(values));
  if (parsed.success) return parsed.data as Options;
  const [issue] = parsed.error.issues;
  const name = String(issue.path[0] ?? '');
  const subject = name in given ? `${name}=${given[name]}` : name;
  throw new InputError(`Bad ${owner} option ${subject}: ${plainWords(issue)}.`);
}

function plainWords(issue: z.core.$ZodIssue): string {
  if (issue.code === 'too_small' && issue.origin === 'string') return 'it must not be empty';
  if (issue.code === 'too_small' && issue.inclusive) return `it must be at least ${issue.minimum}`;
  if (issue.code === 'too_big' && issue.inclusive) return `it must be at most ${issue.maximum}`;
  return issue.message;
}

function fromText(text: string, option: OptionInfo, owner: string): unknown {
  const refuse = (expected: string) =>
    new InputError(`The ${owner} option ${option.name} must be ${expected}, not ${quote(text)}.`);
  if (option.type === 'boolean') {
    const flag = z.stringbool().safeParse(text);
    if (!flag.success) throw refuse('true or false');
    return flag.data;
  }
  if (option.type === 'integer' || option.type === 'number') {
    const number = text.trim() === '' ? Number.NaN : Number(text);
    if (!Number.isFinite(number)) throw refuse('a number');
    if (option.type === 'integer' && !Number.isInteger(number)) throw refuse('a whole number');
    return number;
  }
  if (option.choices && !option.choices.includes(text)) {
    throw unknownName(`value of ${option.name}`, text, option.choices.map(String));
  }
  return text;
}

/** The first thing that is wrong with a value, and where in it. */
export function describeMismatch(error: z.ZodError): string {
  const [{ path, message }] = error.issues;
  const steps = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`));
  return path.length > 0 ? `${message} at ${steps.join('').replace(/^\./, '')}` : message;
}
