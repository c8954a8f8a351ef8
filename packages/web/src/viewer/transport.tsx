import { useKeys } from '@agon/engine/drawing';
import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { formatNumber } from '../parts/format.ts';
import { IconButton } from '../parts/icon.tsx';
import { type Playback, SPEEDS } from './playback.ts';

const LEAP = 10;
const MOST_MARKS = 200;

const KEYS = [
  ['Space', 'Play or pause'],
  ['← →', 'A turn back or on; ten with Shift'],
  ['Home End', 'The start or the end'],
  ['0 … 9', 'That tenth of the match'],
  ['- +', 'Slower or faster'],
  ['V', 'The next point of view'],
  ['F', 'The next fault'],
  ['L', 'The logs, or back to the turn'],
  ['S', "The bots' notes as sound"],
  ['?', 'This list'],
];

interface TransportProps {
  readonly playback: Playback;
  /** Frames to mark on the slider. */
  readonly marks?: readonly number[];
  /** Further buttons. */
  readonly children?: ComponentChildren;
}

/** The slider, buttons and keys that move through a match. */
export function Transport({ playback, marks = [], children }: TransportProps) {
  const { film, frame, isPlaying } = playback;
  const { first, last } = film;
  const help = useRef<HTMLDialogElement>(null);
  useKeys(({ key, shiftKey }) => {
    const stride = shiftKey ? LEAP : 1;
    const act = /^\d$/.test(key)
      ? () => playback.seek(first + (Number(key) * (last - first)) / 10)
      : {
          ' ': () => playback.toggle(),
          ArrowLeft: () => playback.step(-stride),
          ArrowRight: () => playback.step(stride),
          Home: () => playback.seek(first),
          End: () => playback.toEnd(),
          '-': () => playback.changeSpeed(-1),
          '+': () => playback.changeSpeed(1),
          '=': () => playback.changeSpeed(1),
          '?': () => help.current?.showModal(),
        }[key];
    act?.();
    return act !== undefined;
  });
  const [turn, turns] = [frame, last].map((at) => formatNumber(film.turnOf(at)));
  const places = new Set(marks.map((at) => Math.round((MOST_MARKS * at) / last) / MOST_MARKS));
  return (
    <div class="transport">
      <div class="scrubber">
        {[...places].map((place) => (
          <i key={place} title="A fault" style={{ '--place': String(place) }} />
        ))}
        <input
          type="range"
          aria-label="Turn"
          aria-valuetext={`Turn ${turn} of ${turns}`}
          min={first}
          max={last}
          value={frame}
          onInput={({ currentTarget }) => playback.seek(currentTarget.valueAsNumber)}
          onKeyDown={(event) => {
            if (event.key !== ' ') return;
            event.preventDefault();
            playback.toggle();
          }}
        />
      </div>
      <div class="buttons">
        <IconButton icon="first" label="To the start" onClick={() => playback.seek(first)} />
        <IconButton icon="previous" label="A turn back" onClick={() => playback.step(-1)} />
        <IconButton
          class="primary"
          icon={isPlaying ? 'pause' : 'play'}
          label={isPlaying ? 'Pause' : 'Play'}
          onClick={() => playback.toggle()}
        />
        <IconButton icon="next" label="A turn on" onClick={() => playback.step(1)} />
        <IconButton
          icon="last"
          label={film.isLive ? 'To what happens now' : 'To the end'}
          onClick={() => playback.toEnd()}
        />
        <span class="turn">
          Turn <b>{turn}</b> <span class="muted">of {turns}</span>
        </span>
      </div>
      <div class="buttons">
        <select
          aria-label="Speed"
          value={playback.speed}
          onChange={({ currentTarget }) => playback.setSpeed(Number(currentTarget.value))}
        >
          {SPEEDS.map((speed) => (
            <option key={speed} value={speed}>
              {speed}×
            </option>
          ))}
        </select>
        {children}
        <IconButton icon="keys" label="Keys" onClick={() => help.current?.showModal()} />
      </div>
      <dialog ref={help} aria-label="Keys">
        <form method="dialog" class="stack">
          <h2>Keys</h2>
          <table>
            <tbody>
              {KEYS.map(([keys, meaning]) => (
                <tr key={keys}>
                  <td>
                    <kbd>{keys}</kbd>
                  </td>
                  <td>{meaning}</td>
                </tr>
              ))}
            </tbody>
          </table>
          <button type="submit">Close</button>
        </form>
      </dialog>
    </div>
  );
}
