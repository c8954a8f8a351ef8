import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { useChanges } from '../parts/store.ts';
import type { Film } from './film.ts';
import { Playback } from './playback.ts';

/** Makes something that works in the background, and closes it when it is replaced or leaves the page. */
export function useOpened<Thing extends { close(): void }>(open: () => Thing, inputs: unknown[]) {
  const thing = useMemo(open, inputs);
  useEffect(() => () => thing.close(), [thing]);
  return thing;
}

export interface Opening {
  readonly turnsPerSecond: number;
  /** Without it, the film plays: a replay from its start, and a live match as it happens. */
  readonly frame?: number;
  onEnd?(): void;
}

/** The playback of a film, which keeps its place if the film is changed for another point of view. */
export function usePlayback(film: Film, { turnsPerSecond, frame, onEnd = () => {} }: Opening) {
  const playback = useMemo(() => new Playback(film, turnsPerSecond, 0), []);
  Object.assign(playback, { film, onEnd });
  useChanges(playback);
  useChanges(film);
  useLayoutEffect(() => {
    playback.seek(frame ?? (film.isLive ? film.last : 0));
    if (frame === undefined) playback.play();
    return () => playback.pause();
  }, []);

  // Until a picture is ready, the one before it stays.
  const shown = useRef<{ film: Film; picture: unknown }>(null);
  const picture = film.pictureAt(playback.frame);
  if (picture !== undefined) shown.current = { film, picture };
  return {
    playback,
    picture: shown.current?.film === film ? shown.current.picture : undefined,
    isReady: picture !== undefined,
  };
}
