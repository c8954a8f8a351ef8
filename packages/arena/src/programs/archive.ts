// Uploaded bots, as gzipped tar. The package's index leaves this out, to stay quick to load.
export { hashFiles, hashSource } from './archive/hash.ts';
export type { UploadLimits } from './archive/limits.ts';
export { DEFAULT_UPLOAD_LIMITS, packBot } from './archive/pack.ts';
export { checkArchive, unpackBot } from './archive/unpack.ts';
