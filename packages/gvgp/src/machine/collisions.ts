// The edge rules and the collision rules of a tick.

import { spend, Work } from './allowance.ts';
import { boxOverlaps, overlap } from './boxes.ts';
import { isAtEdge } from './contacts.ts';
import { recordEvent } from './events.ts';
import type { Kind } from './kind.ts';
import {
  Flag,
  Head,
  has,
  heightOf,
  idOf,
  ints,
  kindOf,
  List,
  MASK_BITS,
  nextOf,
  prevYOf,
  raise,
  Sprite,
  world,
  xOf,
  yOf,
} from './memory.ts';
import { findOverlaps, found } from './overlaps.ts';
import { firstAwakeOf, recordOf } from './records.ts';
import type { Pair, Rule } from './rule.ts';
import { ofTile, Tile } from './tiles.ts';

const GROUND_PIXELS = 3;

export function runEdgeRules(): void {
  const pending = ints[Head.HotEdges];
  ints[Head.HotEdges] = 0;
  for (const { subjects, rules, bit } of world.book.edgeRules) {
    if (((pending | ints[Head.HotEdges]) & bit) === 0) continue;
    for (const rule of rules) for (const kind of subjects) runEdgeRule(rule, kind, bit);
  }
}

function runEdgeRule(rule: Rule, kind: Kind, bit: number): void {
  const count = ints[kind.list + List.Count];
  spend(1 + count - ints[kind.list + List.Asleep]);
  for (let sprite = firstAwakeOf(kind); sprite !== 0; sprite = nextOf(sprite)) {
    if (!isAtEdge(sprite) || has(sprite, Flag.Doomed | Flag.Dead)) continue;
    spend(Work.Effect);
    rule.fire(sprite, 0);
    if (world.recordsEvents) world.witness?.met(sprite, 0);
    // The reference gives up on a type's list when the list grows.
    const hasGrown = ints[kind.list + List.Count] !== count;
    if (hasGrown || (isAtEdge(sprite) && !has(sprite, Flag.Doomed))) ints[Head.HotEdges] |= bit;
    if (hasGrown) return;
  }
}

export function runCollisionRules(): void {
  const { pairs } = world.book;
  for (let base = 0; base < pairs.length; base += MASK_BITS) {
    // An effect may heat a later pair, so the mask is read afresh.
    for (let passed = 0; (ints[Head.HotPairs] & ~passed) !== 0; ) {
      const waiting = ints[Head.HotPairs] & ~passed;
      const bit = waiting & -waiting;
      const index = base + 31 - Math.clz32(bit);
      if (index >= pairs.length) return;
      passed = bit | (bit - 1);
      runPair(pairs[index]);
    }
  }
}

function runPair(pair: Pair): void {
  const { rules } = pair;
  for (let at = 0; at < rules.length; at++) {
    const rule = rules[at];
    for (let left = rule.repeat; left > 0 && rule.shieldedIn !== world.stamp; left--) {
      runRule(pair, rule);
    }
  }
}

function runRule(pair: Pair, rule: Rule): void {
  const { subjects, bit } = pair;
  // Sprites that this effect creates are invisible to it.
  const idLimit = ints[Head.NextId];
  let work = subjects.length;
  for (let at = 0; at < subjects.length; at++) {
    const kind = subjects[at];
    let sprite = ints[kind.list + List.FirstHot];
    for (; sprite !== 0 && idOf(sprite) < idLimit; sprite = nextOf(sprite), work++) {
      if (ints[sprite + Sprite.HotPairs] & bit) collide(sprite, kind, pair, rule, idLimit);
      if (idOf(sprite) >= ints[kind.list + List.LastHotId]) break;
    }
  }
  spend(work);
}

function collide(subject: number, kind: Kind, pair: Pair, rule: Rule, idLimit: number): void {
  const sensesGround = kind.groundPairs !== 0;
  if (sensesGround) {
    const below = collectPartners(subject, pair, idLimit, GROUND_PIXELS);
    for (let at = 0; at < below; at++) senseGround(subject, partnerAt(at));
  }
  if (!rule.isBatch && has(subject, Flag.Doomed)) return;
  const count = collectPartners(subject, pair, idLimit, 0);
  spend(count * Work.Effect);
  if (rule.isBatch) {
    if (count > 0) rule.fire(subject, count);
    if (world.recordsEvents) for (let at = 0; at < count; at++) recordEvent(subject, partnerAt(at));
    return;
  }
  for (let at = 0; at < count && !has(subject, Flag.Doomed); at++) {
    const partner = partnerAt(at);
    if (sensesGround) senseGround(subject, partner);
    if (!overlap(subject, partner)) continue;
    rule.fire(subject, partner);
    if (world.recordsEvents) recordEvent(subject, partner);
  }
}

function senseGround(subject: number, other: number): void {
  const size = ints[subject + Sprite.Size];
  const isGround =
    kindOf(other).traits.solid &&
    boxOverlaps(xOf(subject), yOf(subject) + GROUND_PIXELS, size, other) &&
    prevYOf(other) > prevYOf(subject) + (heightOf(subject) >> 1) &&
    yOf(subject) > prevYOf(subject);
  if (isGround) raise(subject, Flag.OnGround);
}

/** The partners at hand, last first, since that is the order in which a crowded cell lists them. */
const partners = new Int32Array(found.length);
const sortKeys = new Float64Array(found.length);
const collected = { count: 0 };

/** Of the subject at hand. The record of a tile lasts until the next call. */
export function partnerAt(index: number): number {
  return recordOf(partners[collected.count - 1 - index]);
}

function collectPartners(subject: number, pair: Pair, idLimit: number, drop: number): number {
  const size = ints[subject + Sprite.Size];
  const candidates = findOverlaps(xOf(subject), yOf(subject) + drop, size, pair.partnerBits);
  let count = 0;
  for (let at = 0; at < candidates; at++) {
    const entry = found[at];
    const id = entry > 0 ? idOf(entry) : ofTile(~entry, Tile.Id);
    const rank =
      pair.partnerRanks[entry > 0 ? ints[entry + Sprite.Type] : ofTile(~entry, Tile.Type)];
    if (rank === 0 || id >= idLimit || entry === subject) continue;
    const key = rank * 2 ** 31 + id;
    let slot = count++;
    for (; slot > 0 && sortKeys[slot - 1] < key; slot--) {
      sortKeys[slot] = sortKeys[slot - 1];
      partners[slot] = partners[slot - 1];
      spend(1);
    }
    sortKeys[slot] = key;
    partners[slot] = entry;
  }
  collected.count = count;
  return count;
}
