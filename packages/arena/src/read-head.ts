// Apart from files.ts, whose declarations are in the SDK and so must not need Node's types.
import { closeSync, openSync, readSync } from 'node:fs';
import { onFile } from './files.ts';

/** A file's first bytes, with zeros after them if it is shorter. */
export function readHead(path: string, length: number): Buffer {
  const head = Buffer.alloc(length);
  const file = onFile('read', path, () => openSync(path, 'r'));
  try {
    onFile('read', path, () => readSync(file, head));
    return head;
  } finally {
    closeSync(file);
  }
}
