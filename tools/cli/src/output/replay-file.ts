import { appendFileSync, statSync, writeFileSync } from 'node:fs';
import { onFile, readBytes } from '@agon/arena';
import { decodeReplay, InputError, MAX_REPLAY_BYTES } from '@agon/engine';

/** Better to learn now than after a long match that the file cannot be written. */
export function claimReplayFile(path: string): void {
  onFile('write', path, () => appendFileSync(path, ''));
  if (statSync(path).size === 0) return;
  try {
    decodeReplay(readBytes(path, MAX_REPLAY_BYTES));
  } catch {
    throw new InputError(
      `${path} exists and is not a replay, so it is not overwritten. Name another file.`,
    );
  }
}

export function saveReplay(path: string, bytes: Uint8Array): void {
  onFile('write', path, () => writeFileSync(path, bytes));
}
