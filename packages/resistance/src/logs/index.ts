// People's games, from the logs of avalongame.online.
import { describeMismatch, InputError, type Replay, type TextFile } from '@agon/engine';
import type * as z from 'zod';
import type { Resistance } from '../types.ts';
import { kindSchema, logSchema, PLAIN_ROLES } from './format.ts';
import { Reenactment } from './reenactment.ts';

export { LOG_START } from './format.ts';

/**
 * Makes a replay of a log. A sound log of a game that we do not play gives the reason, which follows
 * "3 games" in a sentence. A damaged one throws an `InputError`.
 */
export function readLog({
  path,
  text,
}: Pick<TextFile, 'path' | 'text'>): Replay<Resistance> | { readonly leftOut: string } {
  try {
    const data = parseJson(text);
    const { outcome } = check(kindSchema, data);
    if (outcome.state === 'CANCELED') return { leftOut: 'cancelled before the end' };
    if (outcome.roles.some(({ role }) => !PLAIN_ROLES.some((plain) => plain === role)))
      return { leftOut: 'with roles of Avalon' };
    return new Reenactment(check(logSchema, data)).play();
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(`${path} is a damaged log: ${error.message}.`)
      : error;
  }
}

function parseJson(text: string): unknown {
  try {
    // A byte order mark counts as white space here.
    return JSON.parse(text.trimStart());
  } catch {
    // The parser's own message may quote an account.
    throw new InputError('it is not JSON, or is cut short');
  }
}

function check<T>(schema: z.ZodType<T>, data: unknown): T {
  const parsed = schema.safeParse(data);
  if (!parsed.success) throw new InputError(describeMismatch(parsed.error));
  return parsed.data;
}
