// The columns of the 2012 competition's tables. A team suits the spies if it has one of them, and
// the resistance if it has none.
import type { Habit } from '@agon/engine';
import { MAX_PLAYERS, type Position } from './rules.ts';
import { includes, type Seats, sizeOf } from './seats.ts';

export const HABITS: readonly Habit[] = [
  { name: 'backs', summary: 'its votes for teams that suit its side' },
  { name: 'blocks', summary: 'its votes against teams that suit the other side' },
  { name: 'voted', summary: "the resistance's votes for teams that have it" },
  { name: 'selected', summary: 'all proposals that have it' },
  { name: 'selection', summary: 'its own proposals that suit its side' },
];

/** Each is followed by the number of its chances. */
enum Count {
  Backs = 0,
  Blocks = 2,
  Voted = 4,
  Selected = 6,
  Selection = 8,
  PerSeat = 10,
}

const NO_COUNTS = Array.from({ length: MAX_PLAYERS * Count.PerSeat }, () => 0);

export class HabitTally {
  /** As `Referee.habits` gives them. */
  readonly counts: number[];

  constructor(players: number) {
    this.counts = NO_COUNTS.slice(0, players * Count.PerSeat);
  }

  /** Takes the position before the votes are counted. */
  add({ players, spies, leader, team }: Position, ayes: Seats): void {
    const loyalAyes = sizeOf(ayes & ~spies);
    const loyal = players - sizeOf(spies);
    for (let seat = 0; seat < players; seat++) {
      const suits = includes(spies, seat) === ((team & spies) !== 0);
      const aboard = (team >> seat) & 1;
      this.count(
        seat,
        suits ? Count.Backs : Count.Blocks,
        includes(ayes, seat) === suits ? 1 : 0,
        1,
      );
      this.count(seat, Count.Selected, aboard, 1);
      this.count(seat, Count.Voted, aboard * loyalAyes, aboard * loyal);
      if (seat === leader) this.count(seat, Count.Selection, suits ? 1 : 0, 1);
    }
  }

  private count(seat: number, habit: Count, hits: number, chances: number): void {
    this.counts[seat * Count.PerSeat + habit] += hits;
    this.counts[seat * Count.PerSeat + habit + 1] += chances;
  }
}
