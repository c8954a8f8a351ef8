import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';

/** Any text. Whoever knows a match's seed knows its chance and its secrets. */
export type Seed = string;

type Label = string | number;

/** The 128 bits from which a stream starts. */
export type Key = readonly [number, number, number, number];

// A whole match of quick bots takes as long as a few fresh hashers, so these are used again.
const encoder = new TextEncoder();
const blank = sha256.create();
const hasher = sha256.create();
const input = new Uint8Array(256);
const inputsByLength = Array.from(input, (_, length) => input.subarray(0, length));
const digest = new Uint8Array(32);
const firstHalf = digest.subarray(0, 16);
const digestWords = new Int32Array(digest.buffer);

function bytesOf(parts: readonly Label[]): Uint8Array {
  const text = JSON.stringify(parts);
  const { read, written } = encoder.encodeInto(text, input);
  return (read === text.length && inputsByLength[written]) || encoder.encode(text);
}

/** Leaves the hash in `digest`. */
function hash(bytes: Uint8Array): void {
  blank._cloneInto(hasher).update(bytes).digestInto(digest);
}

function keyAt(word: number): Key {
  return [digestWords[word], digestWords[word + 1], digestWords[word + 2], digestWords[word + 3]];
}

/** A 128-bit seed for one purpose. It reveals neither its parent nor its siblings. */
export function deriveSeed(seed: Seed, ...labels: Label[]): Seed {
  hash(bytesOf([seed, 'seed', ...labels]));
  return bytesToHex(firstHalf);
}

/** For the bots of a match, by seat. None reveals the seed or another key. */
export function deriveKeys(seed: Seed, seats: number): Key[] {
  const bytes = bytesOf([seed, 'keys']);
  const keys: Key[] = [];
  while (keys.length < seats) {
    // The last byte counts the hashes, each of which gives two keys.
    bytes[bytes.length - 1] = keys.length;
    hash(bytes);
    keys.push(keyAt(0), keyAt(4));
  }
  return keys;
}

export const keyToText = (key: Key): Seed =>
  key.map((word) => (word >>> 0).toString(16).padStart(8, '0')).join('');

export function textToKey(text: Seed): Key {
  const word = (at: number) => Number.parseInt(text.slice(8 * at, 8 * at + 8), 16) | 0;
  return [word(0), word(1), word(2), word(3)];
}

/**
 * A stream of random numbers (Doty-Humphrey's SFC32). Its state is a one-way hash of the seed and
 * the labels, so a bot that watches one stream learns nothing about the seed or any other stream.
 */
export class Random {
  private a = 0;
  private b = 0;
  private c = 0;
  private counter = 0;

  constructor(seed: Seed | Key, ...labels: Label[]) {
    const isKey = Array.isArray(seed);
    if (!isKey) hash(bytesOf([seed as Seed, 'stream', ...labels]));
    const key = isKey ? (seed as Key) : digestWords;
    this.a = key[0];
    this.b = key[1];
    this.c = key[2];
    this.counter = key[3];
  }

  /** 32 random bits, as a signed integer. */
  bits(): number {
    const { a, b, c } = this;
    const result = (a + b + this.counter) | 0;
    this.counter = (this.counter + 1) | 0;
    this.a = b ^ (b >>> 9);
    this.b = (c + (c << 3)) | 0;
    this.c = (((c << 21) | (c >>> 11)) + result) | 0;
    return result;
  }

  /** A number from 0 up to, but not including, 1. */
  fraction(): number {
    return (this.bits() >>> 0) * 2 ** -32;
  }

  /** A whole number from 0 to `count - 1`, for a count below 2^31. */
  below(count: number): number {
    // Not through `fraction`, whose result is boxed on the heap wherever the call is not inlined.
    return ((this.bits() >>> 0) * 2 ** -32 * count) | 0;
  }

  /** A whole number from `low` to `high`, both included. */
  between(low: number, high: number): number {
    return low + this.below(high - low + 1);
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  /** One of the items, of which there must be at least one. */
  pick<T>(items: ArrayLike<T>): T {
    return items[this.below(items.length)];
  }

  /** Shuffles in place. */
  shuffle<T>(items: T[]): T[] {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const item = items[last];
      items[last] = items[other];
      items[other] = item;
    }
    return items;
  }
}

/** By Box and Muller. */
export const standardNormal = (random: Random) =>
  Math.sqrt(-2 * Math.log(1 - random.fraction())) * Math.cos(2 * Math.PI * random.fraction());
