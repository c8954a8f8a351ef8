import type { Seat } from '@agon/engine';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Icon } from '../icons.tsx';
import type { Picture } from '../picture.ts';
import { type Moment, newsBetween } from './news.ts';
import { Reader } from './reader.ts';

interface Props {
  readonly picture: Picture;
  readonly before?: Picture;
  readonly chat?: Moment['chat'];
  /** A player, whose own words are not read back. */
  readonly listener?: Seat;
}

/** A switch that has the talk spoken from then on. Nothing in a browser that cannot speak. */
export function ReadAloud({ picture, before, chat = [], listener }: Props) {
  const [isOn, setOn] = useState(false);
  const [reader] = useState(() => new Reader());
  const last = useRef<Moment>({ picture, chat });
  useEffect(() => () => reader.hush(), [reader]);
  useLayoutEffect(() => {
    const earlier = last.current;
    last.current = { picture, chat };
    const hasMoved = picture !== earlier.picture;
    const hasSought = hasMoved && listener === undefined && before !== earlier.picture;
    const news = isOn && !hasSought ? newsBetween(earlier, last.current) : null;
    if (!news) return reader.hush();
    if (picture.view.proposals.length > earlier.picture.view.proposals.length) reader.dropWaiting();
    reader.add(news.filter((it) => it.seat !== listener));
  });
  if (!globalThis.speechSynthesis) return null;
  return (
    <button type="button" class="quiet rs-aloud" aria-pressed={isOn} onClick={() => setOn(!isOn)}>
      <Icon name="speaker" /> Read aloud{isOn && <span aria-hidden="true">: on</span>}
    </button>
  );
}
