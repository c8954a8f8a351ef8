// NumPy's .npz: a zip of .npy files. Rows wait on disk, so arrays of any length need little memory.
import {
  closeSync,
  createReadStream,
  createWriteStream,
  openSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { Readable, Writable } from 'node:stream';
import { TextReader, ZipWriter } from '@zip.js/zip.js';

type Numbers = Float32Array | Int32Array;

interface Spool {
  readonly file: number;
  readonly type: '<f4' | '<i4';
  readonly shape: number[];
}

/** Version 1.0 of the format: a magic string, the length of the rest, and a Python dict. */
function npyHeader({ type, shape }: Spool): Buffer {
  const dict = `{'descr': '${type}', 'fortran_order': False, 'shape': (${shape.join(', ')},)}`;
  const length = 64 * Math.ceil((dict.length + 11) / 64) - 10;
  const start = `\x93NUMPY\x01\x00${String.fromCharCode(length & 255, length >> 8)}`;
  return Buffer.from(`${start}${dict.padEnd(length - 1)}\n`, 'latin1');
}

async function* npyBytes(spool: Spool) {
  yield npyHeader(spool);
  yield* createReadStream('', { fd: spool.file, start: 0, autoClose: false });
}

export class NpzFile {
  private readonly spools = new Map<string, Spool>();

  constructor(private readonly path: string) {}

  /** Joins it to the array of that name, along the first axis. */
  append(name: string, data: Numbers, dims: readonly number[] = [data.length]): void {
    let spool = this.spools.get(name);
    if (!spool) {
      const path = `${this.path}.${name}`;
      const type = data instanceof Int32Array ? '<i4' : '<f4';
      spool = { file: openSync(path, 'wx+'), type, shape: dims.with(0, 0) };
      // With no name it is gone once it is closed, however the process ends.
      unlinkSync(path);
      this.spools.set(name, spool);
    }
    writeFileSync(spool.file, data);
    spool.shape[0] += dims[0];
  }

  /** numpy gives `texts` as bytes, under their names. */
  async finish(texts: Readonly<Record<string, string>>): Promise<void> {
    const zip = new ZipWriter(Writable.toWeb(createWriteStream(this.path)), {
      zip64: true,
      useWebWorkers: false,
    });
    for (const [name, spool] of this.spools) {
      await zip.add(
        `${name}.npy`,
        Readable.toWeb(Readable.from(npyBytes(spool))) as ReadableStream,
      );
      closeSync(spool.file);
    }
    for (const [name, text] of Object.entries(texts)) await zip.add(name, new TextReader(text));
    await zip.close();
  }
}
