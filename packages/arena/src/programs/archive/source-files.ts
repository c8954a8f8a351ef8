// Which files of a folder are a bot's source.
import { createReadStream } from 'node:fs';
import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { InputError } from '@agon/engine';
import { explainRefusal } from '../../files.ts';
import { isLeftOut } from '../bot-files.ts';
import { type Kind, plainMode } from './layout.ts';

export interface SourceEntry {
  /** Inside the bot, with forward slashes. */
  readonly name: string;
  /** Where to read it. */
  readonly path: string;
  readonly kind: Kind;
  readonly mode: number;
  readonly size: number;
}

function reading<T>(path: string, operation: Promise<T>): Promise<T> {
  return operation.catch((error) => {
    throw explainRefusal('read', path, error);
  });
}

export async function sourceEntry(path: string, name: string): Promise<SourceEntry> {
  const stats = await reading(path, stat(path));
  if (stats.isDirectory()) return { name, path, kind: 'folder', mode: 0o755, size: 0 };
  if (!stats.isFile()) throw new InputError(`${path} is neither a file nor a folder.`);
  return { name, path, kind: 'file', mode: plainMode(stats.mode), size: stats.size };
}

export function readSource({ path }: SourceEntry): Promise<Buffer> {
  return reading(path, readFile(path));
}

export async function* contentOf({ path }: SourceEntry): AsyncGenerator<Buffer> {
  try {
    yield* createReadStream(path);
  } catch (error) {
    throw explainRefusal('read', path, error);
  }
}

/** Parents first, in an order that is the same on every machine. A link counts as its target. */
export async function* listSource(folder: string): AsyncGenerator<SourceEntry> {
  const root = await reading(folder, realpath(folder));

  /** `trail` is the true path of each folder on the way here. */
  async function* list(
    parent: string,
    prefix: string,
    trail: string[],
  ): AsyncGenerator<SourceEntry> {
    const names = await reading(parent, readdir(parent));
    for (const name of names.filter((it) => !isLeftOut(it)).sort()) {
      const path = join(parent, name);
      const target = await realpath(path).catch((error) => {
        if (error.code !== 'ENOENT' && error.code !== 'ELOOP')
          throw explainRefusal('read', path, error);
        throw new InputError(`${path} is a link that leads nowhere. Remove it.`);
      });
      if (trail.includes(target)) {
        throw new InputError(`${path} is a link to a folder that holds it. Remove it.`);
      }
      if (!target.startsWith(join(root, sep))) {
        throw new InputError(
          `${path} is a link to ${target}, outside ${folder}. Put a copy in its place.`,
        );
      }
      const entry = await sourceEntry(path, prefix + name);
      yield entry;
      if (entry.kind === 'folder') yield* list(path, `${entry.name}/`, [...trail, target]);
    }
  }

  yield* list(folder, '', [root]);
}
