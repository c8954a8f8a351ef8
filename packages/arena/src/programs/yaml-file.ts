import { errorAtLine, InputError } from '@agon/engine';
import { readText } from '../files.ts';
import { MIB } from '../host/limits.ts';

/** Reads a file of `key: value` pairs. Every plain value stays text, so `run: true` is a command. */
export async function readYamlMap(path: string): Promise<Record<string, unknown>> {
  const { parseDocument } = (await import('yaml')).default;
  // Text that is copied from a web page may have no-break spaces.
  const text = readText(path, MIB).replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ');
  const document = parseDocument(text, {
    schema: 'failsafe',
  });
  const [error] = document.errors;
  if (error)
    throw errorAtLine(path, error.linePos?.[0].line ?? 1, error.message.split(/ at line \d/)[0]);
  let value: unknown;
  try {
    value = document.toJS();
  } catch {
    throw new InputError(
      `${path}: a value that starts with * must be in quotes, or name an anchor`,
    );
  }
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw new InputError(`${path}: expected lines of the form key: value`);
  }
  return value as Record<string, unknown>;
}
