import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { onFile } from '@agon/arena';
import { InputError, messageOf } from '@agon/engine';

/** The lines of a JSON Lines file, gzipped or not, or of all those under a folder; or a plain CSV's rows. */
export function* readEpisodes(path: string): Generator<{ name: string; json: string }> {
  const files = onFile('read', path, () =>
    statSync(path).isDirectory()
      ? readdirSync(path, { recursive: true, encoding: 'utf8' })
          .filter((name) => /\.jsonl(\.gz)?$/.test(name))
          .sort()
          .map((name) => join(path, name))
      : [path],
  );
  for (const file of files) {
    const bytes = onFile('read', file, () => readFileSync(file));
    const text = new TextDecoder().decode(file.endsWith('.gz') ? unpack(bytes, file) : bytes);
    const lines = text.split(/\r?\n/);
    const columns = file.endsWith('.csv') ? lines[0].split(',') : undefined;
    for (const [index, line] of lines.entries()) {
      if (line.trim() === '' || (columns && index === 0)) continue;
      const row =
        columns && Object.fromEntries(line.split(',').map((cell, at) => [columns[at], cell]));
      yield { name: `${basename(file)}:${index + 1}`, json: row ? JSON.stringify(row) : line };
    }
  }
}

function unpack(bytes: Buffer, file: string): Buffer {
  try {
    return gunzipSync(bytes);
  } catch (error) {
    throw new InputError(`Cannot unpack ${file}: ${messageOf(error)}.`);
  }
}
