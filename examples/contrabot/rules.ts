// Contrabot for two rival smugglers, after the prototype by Champandard, Cook, Smith, Smith,
// Thompson and Zook (Dagstuhl Seminar 15051). The referee and the search model both run this.
import type { Random } from 'agon';

/** A code is a row of black and white tiles, held as bits. */
export const TILES = 6;
export const CODES = 1 << TILES;
export const CONTACT_MEMORY = 2;
export const INSPECTOR_MEMORY = 4;
const SPOT_CHECKS = 0.2;

export const FATES = ['none', 'seized', 'opened', 'collected', 'passed'] as const;
export enum Fate {
  None,
  Seized,
  Opened,
  Collected,
  Passed,
}

/** The cells of a state. A memory lists its codes newest first, and `EMPTY` after them. */
export enum Cell {
  Turn = 0,
  /** These three have a part for each seat. */
  Scores = 1,
  Fates = 3,
  Contacts = 5,
  Inspector = 9,
  Size = 13,
}
export const EMPTY = -1;

/** A move is a code, plus `CONTRABAND` if the box holds any. */
export const CONTRABAND = CODES;

export const contactOf = (seat: number) => Cell.Contacts + seat * CONTACT_MEMORY;

export function createState(): Int32Array {
  return new Int32Array(Cell.Size).fill(EMPTY, Cell.Contacts);
}

/**
 * An agent generalises what it remembers as little as it can: a tile on which all its codes agree
 * must match, and any other may be either colour. An empty memory matches nothing.
 */
export function recognises(state: Int32Array, memory: number, size: number, code: number): boolean {
  const newest = state[memory];
  let grey = 0;
  for (let at = memory + 1; at < memory + size && state[at] !== EMPTY; at++)
    grey |= state[at] ^ newest;
  return newest !== EMPTY && ((code ^ newest) & ~grey) === 0;
}

export function learn(state: Int32Array, memory: number, size: number, code: number): void {
  for (let at = memory + size - 1; at > memory; at--) state[at] = state[at - 1];
  state[memory] = code;
}

export function forgetOldest(state: Int32Array): void {
  let oldest = Cell.Inspector + INSPECTOR_MEMORY - 1;
  while (oldest > Cell.Inspector && state[oldest] === EMPTY) oldest--;
  state[oldest] = EMPTY;
}

/** Both boxes meet the inspector as he was before either, so neither seat has an edge. */
export function playTurn(state: Int32Array, moves: ArrayLike<number>, random: Random): void {
  for (let seat = 0; seat < 2; seat++)
    state[Cell.Fates + seat] = fateOf(state, seat, moves[seat], random);
  const first = random.below(2);
  settle(state, first, moves[first] % CODES);
  settle(state, 1 - first, moves[1 - first] % CODES);
  state[Cell.Turn]++;
}

function fateOf(state: Int32Array, seat: number, move: number, random: Random): Fate {
  const code = move % CODES;
  const isSpotChecked = random.chance(SPOT_CHECKS);
  if (isSpotChecked || recognises(state, Cell.Inspector, INSPECTOR_MEMORY, code)) {
    return move >= CONTRABAND ? Fate.Seized : Fate.Opened;
  }
  const isExpected = recognises(state, contactOf(seat), CONTACT_MEMORY, code);
  return move >= CONTRABAND && isExpected ? Fate.Collected : Fate.Passed;
}

function settle(state: Int32Array, seat: number, code: number): void {
  const fate = state[Cell.Fates + seat];
  if (fate === Fate.Seized) {
    state[Cell.Scores + seat]--;
    learn(state, Cell.Inspector, INSPECTOR_MEMORY, code);
  } else if (fate === Fate.Opened) {
    forgetOldest(state);
  } else {
    if (fate === Fate.Collected) state[Cell.Scores + seat] += 2;
    learn(state, contactOf(seat), CONTACT_MEMORY, code);
  }
}

/** Fills a memory with a random number of random codes. */
export function scramble(state: Int32Array, memory: number, size: number, random: Random): void {
  state.fill(EMPTY, memory, memory + size);
  for (let count = random.between(0, size); count > 0; count--)
    learn(state, memory, size, random.below(CODES));
}
