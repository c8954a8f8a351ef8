import { inflateSync } from 'node:zlib';
import { decodeReplay, InputError, MAX_REPLAY_BYTES, Random, type Replay } from '@agon/engine';

/** Why a match is left out of an analysis. */
export const HIDDEN = 'on hidden maps or games';

/** A stored match, on its way to a thread. */
export interface PackedMatch {
  readonly name: string;
  /** By seat, as its bots are called now. */
  readonly players: readonly string[];
  readonly packed: Uint8Array;
}

export function unpackMatch({ name, packed }: PackedMatch): Replay {
  let bytes: Uint8Array;
  try {
    bytes = inflateSync(packed, { maxOutputLength: MAX_REPLAY_BYTES });
  } catch {
    throw new InputError(`The replay of match ${name} is missing or cannot be unpacked.`);
  }
  return decodeReplay(bytes, `The replay of match ${name}`);
}

/** A miner learns from the first matches that it gets, so those must be of all kinds. The order is always the same. */
export const inMixedOrder = <Item>(items: readonly Item[]) =>
  new Random('analysis').shuffle([...items]);
