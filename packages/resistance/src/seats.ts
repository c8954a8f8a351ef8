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

/** By seat, whether it is one of them. */
export function flagsOf(seats: Seats, players: number): boolean[] {
  const flags = new Array<boolean>(players);
  for (let seat = 0; seat < players; seat++) flags[seat] = includes(seats, seat);
  return flags;
}

/** In rising order. */
export function listOf(seats: Seats): Seat[] {
  const list = new Array<Seat>(sizeOf(seats));
  for (let rest = seats, at = 0; rest !== 0; rest &= rest - 1) list[at++] = lowestOf(rest);
  return list;
}

export const lowestOf = (seats: Seats): Seat => 31 - Math.clz32(seats & -seats);

const SIZES = new Uint8Array(1 << MAX_SEATS);
for (let seats = 1; seats < SIZES.length; seats++) SIZES[seats] = SIZES[seats >> 1] + (seats & 1);

export const sizeOf = (seats: Seats) => SIZES[seats];

const knownSubsets: (readonly Seats[])[] = [];

const findSubsets = (players: number, size: number) =>
  [...SIZES.subarray(0, 1 << players).keys()].filter((seats) => sizeOf(seats) === size);

/** Every way to choose `size` of the players. */
export function subsetsOf(players: number, size: number): readonly Seats[] {
  knownSubsets[16 * players + size] ??= findSubsets(players, size);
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
