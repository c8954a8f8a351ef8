// What the feed lists.
import type { Seat } from '@agon/engine';
import { eventsOf, type StoryEvent } from '../transcript.ts';
import type { Remark } from '../types.ts';
import type { Picture } from './picture.ts';

/** Its key stays the same as the game goes on, and as early remarks drop out of a live picture. */
export type Entry = { readonly key: string } & (
  | Exclude<StoryEvent, { kind: 'remark' }>
  /** What one seat said in a row. */
  | { readonly kind: 'speech'; readonly seat: Seat; readonly remarks: Remark[] }
  /** All the bare odds between two events, which some bots give at every decision. */
  | { readonly kind: 'odds'; readonly remarks: Remark[] }
);

export const isBareOdds = ({ text, opinions }: Remark) =>
  text === null && opinions.every((it) => it.kind === 'odds');

export function entriesOf(picture: Picture): Entry[] {
  const entries: Entry[] = [];
  let [events, remarks] = [0, picture.remarksMissed];
  let odds: Remark[] = [];
  for (const event of eventsOf(picture)) {
    if (event.kind !== 'remark') {
      entries.push({ ...event, key: `event ${events++}` });
      odds = [];
      continue;
    }
    const { remark } = event;
    const key = `remark ${remarks++}`;
    const last = entries.at(-1);
    if (isBareOdds(remark)) {
      if (odds.push(remark) === 1) entries.push({ kind: 'odds', key, remarks: odds });
    } else if (last?.kind === 'speech' && last.seat === remark.seat) {
      last.remarks.push(remark);
    } else {
      entries.push({ kind: 'speech', key, seat: remark.seat, remarks: [remark] });
    }
  }
  return entries;
}
