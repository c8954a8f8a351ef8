// The game's chance: `java.util.Random`, with its 48 bits in two halves so that doubles are exact.
import { Act } from '../actions.ts';
import { Head, ints } from './memory.ts';

enum Lcg {
  FactorHigh = 0x5de,
  FactorLow = 0xece66d,
  Addend = 11,
  Half = 0xffffff,
}

/** As `new java.util.Random(seed)`. */
export function seedGenerator(seed: number): void {
  setGenerator((seed >> 24) ^ Lcg.FactorHigh, seed ^ Lcg.FactorLow, seed);
}

export function setGenerator(high: number, low: number, side: number): void {
  ints[Head.SeedHigh] = high & Lcg.Half;
  ints[Head.SeedLow] = low & Lcg.Half;
  ints[Head.SideSeed] = side;
}

/** Takes a step, and returns the top 24 bits. Java's `nextFloat` is these over 2^24. */
export function draw24(): number {
  const low = ints[Head.SeedLow];
  const carry = ((low * Lcg.FactorLow + Lcg.Addend) * 2 ** -24) | 0;
  const high =
    (Math.imul(ints[Head.SeedHigh], Lcg.FactorLow) + Math.imul(low, Lcg.FactorHigh) + carry) &
    Lcg.Half;
  ints[Head.SeedHigh] = high;
  ints[Head.SeedLow] = (Math.imul(low, Lcg.FactorLow) + Lcg.Addend) & Lcg.Half;
  return high;
}

/** The top `count` bits, for a count from 24 to 31. */
function drawBits(count: number): number {
  return (draw24() << (count - 24)) | (ints[Head.SeedLow] >> (48 - count));
}

export function drawDouble(): number {
  return (drawBits(26) * 2 ** 27 + drawBits(27)) * 2 ** -53;
}

export function drawBelow(count: number): number {
  if ((count & (count - 1)) === 0) return (drawBits(31) * 2 ** -31 * count) | 0;
  for (;;) {
    const bits = drawBits(31);
    const value = bits % count;
    if (((bits - value + count - 1) | 0) >= 0) return value;
  }
}

/** One of the four. */
export function drawDirection(): Act {
  return Act.Up + (draw24() >> 22);
}

/**
 * For the draws that the reference takes from unseeded generators. A stream of their own (a Weyl
 * sequence, mixed) keeps the main one in step with the reference's.
 */
export function drawAside(): number {
  const count = (ints[Head.SideSeed] + 0x9e3779b9) | 0;
  ints[Head.SideSeed] = count;
  const mixed = Math.imul(count ^ (count >>> 16), 0x85ebca6b);
  const spread = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return ((spread ^ (spread >>> 16)) >>> 0) * 2 ** -32;
}
