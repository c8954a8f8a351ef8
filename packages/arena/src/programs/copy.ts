import {
  chmodSync,
  chownSync,
  copyFileSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  symlinkSync,
} from 'node:fs';
import { join } from 'node:path';
import { countOf, InputError } from '@agon/engine';
import { onFile } from '../files.ts';
import { janitor } from '../host/janitor.ts';
import { MIB } from '../host/limits.ts';
import { IS_ROOT, NOBODY, type Size, USUAL_SIZE } from './sandbox.ts';

/** The entries under a folder, parents first. Links are not followed. */
export function listWithinLimits(
  folder: string,
  { unpackedMiB, files }: Size,
  names = readdirSync(folder),
  label = folder,
) {
  const entries = [];
  const queue = names.filter((name) => name !== '.git');
  let bytes = 0;
  for (const name of queue) {
    const stats = lstatSync(join(folder, name));
    bytes += stats.size;
    if (bytes > unpackedMiB * MIB || entries.push({ name, stats }) > files) {
      throw new InputError(
        `${label} is past the limit of ${unpackedMiB} MiB and ${countOf(files, 'file')} for a sandboxed bot.`,
      );
    }
    if (!stats.isDirectory()) continue;
    for (const child of readdirSync(join(folder, name))) queue.push(join(name, child));
  }
  return entries;
}

/** A copy of a folder, or of some names in it, that belongs to the sandbox's user. */
export function copyForSandbox(folder: string, names?: string[], size = USUAL_SIZE): string {
  const copy = janitor().newFolder();
  const handOver = (path: string, mode: number) => {
    chmodSync(path, mode);
    if (IS_ROOT) chownSync(path, NOBODY, NOBODY);
  };
  onFile('read', folder, () => {
    for (const { name, stats } of listWithinLimits(folder, size, names)) {
      const [from, to] = [join(folder, name), join(copy, name)];
      // A link stays a link, and inside the sandbox leads nowhere that the bot could not go anyway.
      if (stats.isSymbolicLink()) symlinkSync(readlinkSync(from), to);
      else if (stats.isDirectory()) mkdirSync(to);
      else if (stats.isFile()) copyFileSync(from, to);
      if (stats.isDirectory() || stats.isFile()) handOver(to, (stats.mode & 0o755) | 0o600);
    }
  });
  handOver(copy, 0o755);
  return copy;
}
