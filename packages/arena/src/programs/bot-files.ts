// What the files of a bot are called. This also runs in a browser.
import { InputError } from '@agon/engine/errors';

export const MANIFEST = 'agon.yaml';

export const SCRIPT_EXTENSIONS = ['.ts', '.mts', '.js', '.mjs', '.cjs'];

export const isModel = (name: string) => /.\.onnx$/i.test(name);

export function missingManifest(place: string): InputError {
  return new InputError(
    `${place} has no ${MANIFEST}. Add one with a line such as "main: bot.py" or "run: ./bot".`,
  );
}

/** Dot-files are where secrets live, as in .env and .git. */
export const isLeftOut = (name: string) => name.startsWith('.') || name === '__pycache__';

export const isMacMetadata = (name: string) => name.startsWith('._') || name === '__MACOSX';
