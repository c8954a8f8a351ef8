import { checkSize, type UploadLimits } from '@agon/arena/archive-rules';
import { InputError, quote } from '@agon/engine/errors';
import { BlobReader, BlobWriter, ZipReader } from '@zip.js/zip.js/lib/zip-core-native.js';
import { createTarDecoder } from 'modern-tar';
import { type BotFile, Gate } from './gate.ts';
import type { Picked } from './sources.ts';

const FILE_TYPE = 0o170000;
const PLAIN_FILE = 0o100000;

/** The files of a zip or a tar, or nothing if its name says that it is neither. */
export async function openArchive({ path, file }: Picked, limits: UploadLimits) {
  const kind = path.toLowerCase().match(/\.(zip|tgz|tar\.gz|tar)$/)?.[1];
  if (kind === undefined) return undefined;
  checkSize(file.size, 'unpacked', limits);
  try {
    if (kind === 'zip') return await readZip(file, limits);
    // Safari unzips a download and may keep its name.
    const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
    const isGzipped = first === 0x1f && second === 0x8b;
    const stream = file.stream();
    return await readTar(
      isGzipped ? stream.pipeThrough(new DecompressionStream('gzip')) : stream,
      limits,
    );
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      `${quote(path)} cannot be read. It may be damaged, have a password, or be packed in an unusual way. Choose the bot's folder instead.`,
    );
  }
}

/** No entry is inflated past the size that it declares, and none at all if the sum is too large. */
async function readZip(zip: Blob, limits: UploadLimits): Promise<BotFile[]> {
  const gate = new Gate(limits);
  const reader = new ZipReader(new BlobReader(zip), {
    checkSignature: true,
    useWebWorkers: false,
    // The gate has plainer words for a bad path.
    filenameValidation: 'tolerant',
  });
  const wanted = [];
  for await (const entry of reader.getEntriesGenerator()) {
    // Windows PowerShell writes backslashes.
    const path = entry.filename.replaceAll('\\', '/');
    if (entry.directory || path.endsWith('/')) continue;
    const mode = entry.externalFileAttributes >>> 16;
    const isPlainFile = [0, PLAIN_FILE].includes(mode & FILE_TYPE);
    const names = gate.admit(path, entry.uncompressedSize, isPlainFile);
    if (names) wanted.push({ entry, names, mode: mode || undefined });
  }
  const files: BotFile[] = [];
  for (const { entry, ...file } of wanted)
    files.push({ ...file, content: await entry.getData(new BlobWriter()) });
  return files;
}

async function readTar(tar: ReadableStream<Uint8Array>, limits: UploadLimits): Promise<BotFile[]> {
  const gate = new Gate(limits);
  let bytes = 0;
  // What is left out has to be inflated too, so it counts.
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      bytes += chunk.length;
      checkSize(bytes, 'unpacked', limits);
      controller.enqueue(chunk);
    },
  });
  const entries = tar
    .pipeThrough(counter)
    .pipeThrough(createTarDecoder({ strict: true }))
    .getReader();
  const files: BotFile[] = [];
  for (let next = await entries.read(); !next.done; next = await entries.read()) {
    const { header, body } = next.value;
    const { name, size, type, mode } = header;
    const names = type === 'directory' ? undefined : gate.admit(name, size, type === 'file');
    if (names) files.push({ names, mode, content: await new Response(body).blob() });
    else await body.cancel();
  }
  return files;
}
