import { InputError, quote, Random, type Seat, type Setup } from '@agon/engine';
import { spiesFor } from './rules.ts';
import { allSeats, drawSeats, type Seats, setOf, sizeOf } from './seats.ts';
import type { Options } from './types.ts';

/** The spies and the first leader: from the seed, unless the options fix them. */
export function deal({ scenario, seats, seed }: Setup<Options>): { spies: Seats; leader: Seat } {
  const { spies, leader } = scenario.options;
  const random = new Random(seed, 'deal');
  const drawn = {
    spies: drawSeats(allSeats(seats), spiesFor(seats), random),
    leader: random.below(seats),
  };
  if (leader !== undefined && leader >= seats) {
    throw new InputError(`The leader is a seat from 0 to ${seats - 1}, not ${leader}.`);
  }
  return {
    spies: spies === undefined ? drawn.spies : readSpies(spies, seats),
    leader: leader ?? drawn.leader,
  };
}

function readSpies(text: string, players: number): Seats {
  const list = text
    .split(/[\s,]+/)
    .filter(Boolean)
    .map(Number);
  const count = spiesFor(players);
  const areSeats = list.every((seat) => Number.isInteger(seat) && seat >= 0 && seat < players);
  if (areSeats && list.length === count && sizeOf(setOf(list)) === count) return setOf(list);
  throw new InputError(
    `A table of ${players} has ${count} spies, so spies= takes ${count} seats from 0 to ${players - 1}, not ${quote(text)}.`,
  );
}
