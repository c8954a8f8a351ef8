// Says in a sentence what is happening.
import type { Seat } from '@agon/engine';
import { MAX_ATTEMPTS } from '../rules.ts';
import { callNames, joinWords } from '../talk/names.ts';
import { describeEnd, hasFailed } from '../transcript.ts';
import type { Picture } from './picture.ts';

/** `reader` is spoken to as "you". */
export function describeSituation({ table, view }: Picture, reader?: Seat): string {
  const { phase, leader, team, teamSize, mission, attempt } = view;
  if (phase === 'over') return describeEnd(view);
  const called = callNames(table.names);
  const members = listSeats(team ?? [], called, reader);
  if (phase === 'mission') return `${members.replace(/^you\b/, 'You')} are on mission ${mission}.`;
  const stakes = attempt === MAX_ATTEMPTS ? ' One more rejection, and the spies win.' : '';
  const isLeading = leader === reader;
  if (phase === 'propose') {
    const who = isLeading ? 'You lead. Pick' : `${called[leader]} is picking`;
    return `${who} ${teamSize} for mission ${mission}.${stakes}`;
  }
  const who = isLeading ? 'You propose' : `${called[leader]} proposes`;
  const next = phase === 'talk' ? 'The table talks it over.' : 'Everyone votes.';
  return `${who} ${members}. ${next}${stakes}`;
}

export function listSeats(
  seats: readonly Seat[],
  called: readonly string[],
  reader?: Seat,
): string {
  const others = seats.filter((seat) => seat !== reader).map((seat) => called[seat]);
  return joinWords(others.length < seats.length ? ['you', ...others] : others);
}

/** How the last proposal ended. Bots answer at once, so a person may never have seen it on the table. */
export function lastOutcome({ table, view }: Picture): { isGood: boolean; text: string } | null {
  const last = view.proposals.at(-1);
  if (!last) return null;
  const ayes = last.votes.filter(Boolean).length;
  const noes = last.votes.length - ayes;
  if (!last.approved) return { isGood: false, text: `Last team rejected, ${noes} to ${ayes}` };
  if (last.sabotages === null) return { isGood: true, text: `Team approved, ${ayes} to ${noes}` };
  const isGood = !hasFailed(table, last);
  return { isGood, text: `Mission ${last.mission} ${isGood ? 'succeeded' : 'failed'}` };
}
