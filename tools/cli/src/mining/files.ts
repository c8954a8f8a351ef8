import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isFile, onFile } from '@agon/arena';

const { compare } = new Intl.Collator('en', { numeric: true });

/** The file itself, or those in a folder and the folders below it, in order. Hidden ones are left out. */
export function listFiles(path: string): string[] {
  if (!onFile('read', path, () => statSync(path)).isDirectory()) return [path];
  return onFile('read', path, () => readdirSync(path, { withFileTypes: true }))
    .filter(({ name }) => !name.startsWith('.'))
    .sort((a, b) => compare(a.name, b.name))
    .flatMap((entry) => {
      const inner = join(path, entry.name);
      if (entry.isDirectory()) return listFiles(inner);
      // A link to a folder could lead in a circle.
      return entry.isFile() || isFile(inner) ? [inner] : [];
    });
}
