// The columns of the 2012 competition's tables. A team suits the spies if it has one of them, and
// the resistance if it has none.
import type { Habit } from '@agon/engine';
import { includes, type Seats, setOf, setWhere, sizeOf } from './seats.ts';
import type { Proposal } from './types.ts';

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

export function countHabits(players: number, spies: Seats, proposals: readonly Proposal[]) {
  const counts = new Array<number>(players * Count.PerSeat).fill(0);
  const add = (seat: number, habit: Count, hits: number, chances = 1) => {
    counts[seat * Count.PerSeat + habit] += hits;
    counts[seat * Count.PerSeat + habit + 1] += chances;
  };
  for (let at = 0; at < proposals.length; at++) {
    const { leader, team, votes } = proposals[at];
    const members = setOf(team);
    const ayes = setWhere(votes);
    for (let seat = 0; seat < players; seat++) {
      const suits = includes(spies, seat) === ((members & spies) !== 0);
      add(seat, suits ? Count.Backs : Count.Blocks, Number(includes(ayes, seat) === suits));
      add(seat, Count.Selected, Number(includes(members, seat)));
      if (includes(members, seat))
        add(seat, Count.Voted, sizeOf(ayes & ~spies), players - sizeOf(spies));
      if (seat === leader) add(seat, Count.Selection, Number(suits));
    }
  }
  return counts;
}
