// Zook's chains. A combo is what a seat does at the decision after an atom of its own, and a counter
// what it does after an opponent's.
import { ATOMS_FOLLOWED, lowestBit, type MatchRecord } from '../reading/match-record.ts';
import { MOST_FEATURES } from './vocabulary.ts';

export enum Link {
  Combo,
  Counter,
}

export interface ChainCount {
  chances: number;
  count: number;
}

export const chainKey = (link: Link, first: number, next: number) =>
  (link * MOST_FEATURES + first) * MOST_FEATURES + next;

export function partsOfChain(key: number) {
  const head = Math.floor(key / MOST_FEATURES);
  return {
    link: Math.floor(head / MOST_FEATURES) as Link,
    first: head % MOST_FEATURES,
    next: key % MOST_FEATURES,
  };
}

/** By link and the bits of both atoms: the chances, and the count. It is left clear. */
const cells = new Int32Array(2 * 2 * ATOMS_FOLLOWED ** 2);
const cellAt = (link: Link, first: number, next: number) =>
  2 * ((link * ATOMS_FOLLOWED + first) * ATOMS_FOLLOWED + next);

/** Calls `hear` for each chain that the seat had a chance of. `features` numbers the record's. */
export function countChains(
  { seats, turns, atoms }: MatchRecord,
  seat: number,
  features: readonly number[],
  hear: (key: number, chances: number, count: number) => void,
): void {
  const { offered, taken, team } = seats[seat];
  const rivals = seats.filter((other) => other.team !== team);
  let [own, faced] = [0, 0];
  for (let turn = 0; turn < turns; turn++) {
    if (offered[turn] !== 0) {
      link(Link.Combo, own, offered[turn], taken[turn]);
      link(Link.Counter, faced, offered[turn], taken[turn]);
      [own, faced] = [taken[turn], 0];
    }
    for (const rival of rivals) faced |= rival.taken[turn];
  }
  for (const kind of [Link.Combo, Link.Counter]) {
    for (let first = 0; first < atoms.length; first++) {
      for (let next = 0; next < atoms.length; next++) {
        const at = cellAt(kind, first, next);
        if (cells[at] === 0) continue;
        const [a, b] = [features[atoms[first]], features[atoms[next]]];
        if (a >= 0 && b >= 0) hear(chainKey(kind, a, b), cells[at], cells[at + 1]);
        cells[at] = cells[at + 1] = 0;
      }
    }
  }
}

function link(kind: Link, earlier: number, offered: number, taken: number): void {
  for (let firsts = earlier; firsts !== 0; firsts &= firsts - 1) {
    const row = cellAt(kind, lowestBit(firsts), 0);
    for (let nexts = offered; nexts !== 0; nexts &= nexts - 1) {
      const next = lowestBit(nexts);
      cells[row + 2 * next]++;
      cells[row + 2 * next + 1] += (taken >>> next) & 1;
    }
  }
}
