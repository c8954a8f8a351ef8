import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';

/** Any text. Whoever knows a match's seed knows its chance and its secrets. */
export type Seed = string;

type Label = string | number;

const encoder = new TextEncoder();

function hash(seed: Seed, labels: readonly Label[]): Uint8Array {
  return sha256(encoder.encode(JSON.stringify([seed, ...labels])));
}

/** A 128-bit seed for one purpose. It reveals neither its parent nor its siblings. */
export function deriveSeed(seed: Seed, ...labels: Label[]): Seed {
  return bytesToHex(hash(seed, ['seed', ...labels]).subarray(0, 16));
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

  constructor(seed: Seed, ...labels: Label[]) {
    const bytes = hash(seed, ['stream', ...labels]);
    const word = (at: number) =>
      bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16) | (bytes[at + 3] << 24);
    this.a = word(0);
    this.b = word(4);
    this.c = word(8);
    this.counter = word(12);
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
