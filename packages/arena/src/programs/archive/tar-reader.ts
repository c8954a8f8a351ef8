// Reads ustar, pax and GNU archives. The reader of tar-stream would not do for strangers' bytes: it
// copies every global pax record for each entry, and takes an archive cut between entries as whole.
import { InputError, quote } from '@agon/engine';
import { MIB } from '../../host/limits.ts';
import type { Kind } from './layout.ts';
import { tooManyFiles } from './limits.ts';

const BLOCK_BYTES = 512;
const ZERO_BLOCK = Buffer.alloc(BLOCK_BYTES);
const MAX_EXTENDED_HEADER_MIB = 1;
/** On macOS a file takes four: its own, one for its metadata, and a pax header for each. */
const MAX_HEADERS_PER_FILE = 8;

/** Where each starts and ends in a header. */
const FIELDS = {
  name: [0, 100],
  mode: [100, 108],
  size: [124, 136],
  checksum: [148, 156],
  type: [156, 157],
  magic: [257, 263],
  prefix: [345, 500],
} as const;

const KINDS: Readonly<Record<string, Kind>> = { '': 'file', 0: 'file', 7: 'file', 5: 'folder' };
const REFUSED_TYPES: Readonly<Record<string, string>> = {
  1: 'a hard link',
  2: 'a symbolic link',
  3: 'a device',
  4: 'a device',
  6: 'a pipe',
  S: 'a sparse file',
};
enum Extension {
  Pax = 'x',
  GlobalPax = 'g',
  LongName = 'L',
  LongLinkName = 'K',
}
const EXTENSIONS: readonly string[] = Object.values(Extension);

export interface TarEntry {
  readonly path: string;
  readonly kind: Kind;
  readonly mode: number;
  readonly size: number;
  /** Whatever of it is unread when the next entry is asked for is skipped. */
  readonly content: AsyncIterable<Buffer>;
}

/** What extended headers say of the entry after them. */
interface Overrides {
  path?: string;
  size?: number;
  type?: string;
}

export const cutShort = () => new InputError('The archive is cut short.');
export const damaged = (cause: string) => new InputError(`The archive is damaged: ${cause}.`);
const notTar = () =>
  new InputError('The archive is gzipped, but is not a tar. Make it with `tar czf`.');

class ByteReader {
  position = 0;
  private rest: Buffer = Buffer.alloc(0);

  constructor(private readonly chunks: AsyncIterator<Buffer>) {}

  async *until(end: number): AsyncGenerator<Buffer> {
    while (this.position < end) {
      if (this.rest.length === 0) {
        const { done, value } = await this.chunks.next();
        if (done) throw this.position < BLOCK_BYTES ? notTar() : cutShort();
        this.rest = value;
      }
      const piece = this.rest.subarray(0, end - this.position);
      this.rest = this.rest.subarray(piece.length);
      this.position += piece.length;
      yield piece;
    }
  }

  async read(length: number): Promise<Buffer> {
    const pieces: Buffer[] = [];
    for await (const piece of this.until(this.position + length)) pieces.push(piece);
    return Buffer.concat(pieces);
  }

  async skipTo(end: number): Promise<void> {
    for await (const _ of this.until(end));
  }
}

/** Yields files and folders, refuses all else, and reads `chunks` to their end. */
export async function* readTar(
  chunks: AsyncGenerator<Buffer>,
  maxFiles: number,
): AsyncGenerator<TarEntry> {
  const reader = new ByteReader(chunks);
  let overrides: Overrides = {};
  for (let headers = 1; ; headers++) {
    const block = await reader.read(BLOCK_BYTES);
    if (block.equals(ZERO_BLOCK)) break;
    if (headers > MAX_HEADERS_PER_FILE * maxFiles) throw tooManyFiles(maxFiles);
    const header = parseHeader(block);
    if (!header) throw reader.position === BLOCK_BYTES ? notTar() : damaged('a header is wrong');
    let end = reader.position;
    if (EXTENSIONS.includes(header.type)) {
      if (header.size > MAX_EXTENDED_HEADER_MIB * MIB) {
        throw new InputError(
          `The archive has a header larger than the limit of ${MAX_EXTENDED_HEADER_MIB} MiB.`,
        );
      }
      end += header.size;
      const body = await reader.read(header.size);
      if (header.type === Extension.Pax) Object.assign(overrides, parsePax(body));
      if (header.type === Extension.LongName) overrides.path = textOf(body);
    } else {
      const { path, type, mode, size } = { ...header, ...overrides };
      const kind = kindOf(path, type);
      overrides = {};
      if (kind === 'file') end += size;
      yield { path, kind, mode, size: end - reader.position, content: reader.until(end) };
    }
    await reader.skipTo(Math.ceil(end / BLOCK_BYTES) * BLOCK_BYTES);
  }
  // The padding counts towards the size, and gzip's checksum comes after it.
  for await (const _ of chunks);
}

function kindOf(path: string, type: string): Kind {
  const kind = KINDS[type];
  // Old tars mark a folder only by its slash.
  if (kind) return path.endsWith('/') ? 'folder' : kind;
  throw new InputError(
    `${quote(path)} is ${REFUSED_TYPES[type] ?? 'of an unknown type'}, and an archive may hold only plain files and folders.`,
  );
}

function textOf(bytes: Buffer): string {
  const end = bytes.indexOf(0);
  return bytes.toString('utf8', 0, end < 0 ? bytes.length : end);
}

function parseHeader(block: Buffer) {
  const text = (field: keyof typeof FIELDS) => textOf(block.subarray(...FIELDS[field]));
  const [mode, size, checksum] = (['mode', 'size', 'checksum'] as const).map((field) =>
    Number(`0o0${text(field).trim()}`),
  );
  // The checksum is taken with spaces in its own place.
  block.fill(' ', ...FIELDS.checksum);
  if (checksum !== block.reduce((sum, byte) => sum + byte) || Number.isNaN(mode + size))
    return null;
  // GNU's magic ends in a space, and it has other things where the prefix would be.
  const prefix = text('magic') === 'ustar' ? text('prefix') : '';
  return {
    path: prefix ? `${prefix}/${text('name')}` : text('name'),
    type: text('type'),
    mode,
    size,
  };
}

/** Each record is "<its own length> <key>=<value>\n". */
function parsePax(body: Buffer): Overrides {
  const overrides: Overrides = {};
  for (let at = 0; at < body.length; ) {
    const space = body.indexOf(' ', at);
    const equals = body.indexOf('=', space);
    const end = at + Number(body.toString('latin1', at, space));
    if (!(at < space && space < equals && equals < end && body[end - 1] === 0x0a)) {
      throw damaged('a pax header is wrong');
    }
    const key = body.toString('latin1', space + 1, equals);
    const value = body.toString('utf8', equals + 1, end - 1);
    if (key === 'path') overrides.path = value;
    if (key.startsWith('GNU.sparse.')) overrides.type = 'S';
    if (key === 'size') {
      if (!/^\d+$/.test(value)) throw damaged('a pax header has a wrong size');
      overrides.size = Number(value);
    }
    at = end;
  }
  return overrides;
}
