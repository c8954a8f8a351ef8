import type { Seat } from '@agon/engine';
import type { Control } from '@agon/engine/drawing';
import { countOf } from '@agon/engine/errors';
import type { ComponentChildren } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { wordsOf } from '../talk/render.ts';
import type { Remark } from '../types.ts';
import { type Entry, entriesOf } from './entries.ts';
import { Icon, type IconName, Token } from './icons.tsx';
import type { Picture } from './picture.ts';
import { listSeats } from './situation.ts';
import { useFollowing } from './use-following.ts';

interface Props {
  readonly picture: Picture;
  readonly called: readonly string[];
  readonly seat?: Seat;
  /** Only for a person who plays, to whom screen readers then read what is new. */
  readonly chat?: Control['chat'];
}

/** More are shown on request, so that the wordiest table does not slow seeking. */
const PAGE = 300;

const ICONS: Partial<Record<Entry['kind'], IconName>> = {
  proposal: 'team',
  approval: 'yes',
  rejection: 'no',
  success: 'resistance',
  failure: 'spy',
};

/** The talk, between the events that it was about. */
export function Feed({ picture, called, seat: own, chat }: Props) {
  const entries = useMemo(() => entriesOf(picture), [picture]);
  const [most, setMost] = useState(PAGE);
  const { scroller, isFollowing, follow } = useFollowing();
  const words = (remark: Remark) => wordsOf(remark, picture.table.names);
  const speech = (key: string, seat: Seat, lines: ComponentChildren) => (
    <li key={key} class="rs-speech" data-own={seat === own}>
      <Token seat={seat} />
      <div>
        <b>{called[seat]}</b>
        {picture.roles[seat] === 'spy' && <span class="rs-spy">Spy</span>}
        {lines}
      </div>
    </li>
  );
  const show = (entry: Entry) => {
    if (entry.kind === 'speech') {
      const lines = entry.remarks.map((it, at) => <p key={at}>{words(it)}</p>);
      return speech(entry.key, entry.seat, lines);
    }
    if (entry.kind === 'odds') {
      const latest = new Map(entry.remarks.map((it) => [it.seat, it]));
      return (
        <li key={entry.key} class="rs-odds">
          <details>
            <summary>Odds from {listSeats([...latest.keys()], called)}</summary>
            {[...latest].map(([seat, remark]) => (
              <p key={seat}>
                <b>{called[seat]}</b> {words(remark)}
              </p>
            ))}
          </details>
        </li>
      );
    }
    const icon = ICONS[entry.kind];
    return (
      <li key={entry.key} class="rs-event" data-kind={entry.kind}>
        {icon && <Icon name={icon} />}
        <span>{entry.text}</span>
      </li>
    );
  };
  return (
    <div class="rs-feed">
      <div {...scroller} role="log" aria-label="Talk" aria-live={chat ? 'polite' : 'off'}>
        {picture.remarksMissed > 0 && (
          <p class="rs-earlier">
            The replay has {countOf(picture.remarksMissed, 'earlier remark')}.
          </p>
        )}
        {entries.length > most && (
          <button type="button" class="quiet rs-earlier" onClick={() => setMost(most + PAGE)}>
            Show earlier talk
          </button>
        )}
        <ol>
          {entries.slice(-most).map(show)}
          {chat?.map(({ seat, text }, at) => speech(`chat ${at}`, seat, <p>{text}</p>))}
        </ol>
      </div>
      {!isFollowing && (
        <button type="button" class="rs-latest" onClick={follow}>
          <Icon name="down" /> Latest
        </button>
      )}
    </div>
  );
}
