// Finds what there is to read aloud.
import type { Seat } from '@agon/engine';
import type { Control } from '@agon/engine/drawing';
import { wordsOf } from '../../talk/render.ts';
import { isBareOdds } from '../entries.ts';
import type { Picture } from '../picture.ts';

export interface Line {
  readonly seat: Seat;
  readonly text: string;
}

export interface Moment {
  readonly picture: Picture;
  readonly chat: Control['chat'];
}

const remarkCountOf = ({ remarksMissed, view }: Picture) => remarksMissed + view.heard.length;

/** What has been said between two moments. Null if the second is a jump away, back or forth. */
export function newsBetween(earlier: Moment, later: Moment): Line[] | null {
  const { table, view } = later.picture;
  const remarks = remarkCountOf(later.picture) - remarkCountOf(earlier.picture);
  const proposals = view.proposals.length - earlier.picture.view.proposals.length;
  if (remarks < 0 || proposals < 0 || proposals > 1) return null;
  const said = view.heard
    .slice(Math.max(0, view.heard.length - remarks))
    .filter((it) => !isBareOdds(it))
    .map((it) => ({ seat: it.seat, text: wordsOf(it, table.names) }));
  // A line of chat is read when it is written, and not again when it joins the match.
  const known = [...earlier.chat];
  return [...said, ...later.chat].filter(({ seat, text }) => {
    const at = known.findIndex((it) => it.seat === seat && it.text === text);
    if (at >= 0) known.splice(at, 1);
    return at < 0;
  });
}
