import { countOf, InputError } from '@agon/engine/errors';
import { MIB } from '../../host/limits.ts';

export interface UploadLimits {
  readonly packedMiB: number;
  /** For the whole tar, with its headers and padding. */
  readonly unpackedMiB: number;
  /** Folders count too. */
  readonly files: number;
}

export function tooManyFiles(maxFiles: number): InputError {
  return new InputError(
    `The bot has more than the limit of ${countOf(maxFiles, 'file')}, counting folders.`,
  );
}

type Form = 'packed' | 'unpacked';

export function checkSize(bytes: number, form: Form, limits: UploadLimits): void {
  const limitMiB = limits[`${form}MiB`];
  if (bytes > limitMiB * MIB) {
    throw new InputError(`The bot is larger than the limit of ${limitMiB} MiB ${form}.`);
  }
}

/** Passes chunks on until they add up to more than the limit. */
export async function* withinSize(
  chunks: AsyncIterable<Buffer>,
  form: Form,
  limits: UploadLimits,
): AsyncGenerator<Buffer> {
  let bytes = 0;
  for await (const chunk of chunks) {
    bytes += chunk.length;
    checkSize(bytes, form, limits);
    yield chunk;
  }
}
