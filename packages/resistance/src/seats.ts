// Sets of seats are bit masks wherever speed matters.
import { MAX_SEATS, type Seat } from '@agon/engine';

/** Has the bit `1 << seat` for each seat in it. */
export type Seats = number;

export const allSeats = (players: number): Seats => (1 << players) - 1;
export const includes = (seats: Seats, seat: Seat) => (seats & (1 << seat)) !== 0;

export function setOf(list: readonly Seat[]): Seats {
  let seats = 0;
  for (let at = 0; at < list.length; at++) seats |= 1 << list[at];
  return seats;
}

/** Those whose flag is true. */
export function setWhere(flags: readonly boolean[]): Seats {
  let seats = 0;
  for (let seat = 0; seat < flags.length; seat++) if (flags[seat]) seats |= 1 << seat;
  return seats;
}

const knownFlags = new Map<number, readonly boolean[]>();

/** By seat, whether it is one of them. The list is frozen, and shared. */
export function flagsOf(seats: Seats, players: number): readonly boolean[] {
  const key = seats | (1 << players);
  if (!knownFlags.has(key)) {
    knownFlags.set(
      key,
      Object.freeze(Array.from({ length: players }, (_, seat) => includes(seats, seat))),
    );
  }
  return knownFlags.get(key) as readonly boolean[];
}

const knownLists = new Array<Seat[]>(1 << MAX_SEATS);

/** In rising order. */
export function listOf(seats: Seats): Seat[] {
  knownLists[seats] ??= [...new Array(MAX_SEATS).keys()].filter((seat) => includes(seats, seat));
  return knownLists[seats].slice();
}

export const lowestOf = (seats: Seats): Seat => 31 - Math.clz32(seats & -seats);

export function sizeOf(seats: Seats): number {
  let size = 0;
  for (let rest = seats; rest !== 0; rest &= rest - 1) size++;
  return size;
}

const knownSubsets: (readonly Seats[])[] = [];

/** Every way to choose `size` of the players. */
export function subsetsOf(players: number, size: number): readonly Seats[] {
  knownSubsets[16 * players + size] ??= Array.from({ length: 1 << players }, (_, it) => it).filter(
    (seats) => sizeOf(seats) === size,
  );
  return knownSubsets[16 * players + size];
}

/** Draws `size` of the seats in `from`, or all if there are fewer. */
export function drawSeats(from: Seats, size: number, random: { below(count: number): number }) {
  let left = from;
  for (let count = sizeOf(from), wanted = size; wanted > 0 && count > 0; wanted--, count--) {
    let rest = left;
    for (let skipped = random.below(count); skipped > 0; skipped--) rest &= rest - 1;
    left ^= rest & -rest;
  }
  return from ^ left;
}
