import { type Control, useKeys } from '@agon/engine/drawing';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ActionName } from '../actions.ts';
import type { Gvgp } from '../types.ts';
import { Keypad, REPEAT_AFTER_MS } from './keypad.ts';

/** Keys go by their places, so WASD is a cross on any layout. */
const BUTTONS = [
  { action: 'LEFT', label: 'Left', codes: ['ArrowLeft', 'KeyA'], path: 'M19 12H5m6-6l-6 6 6 6' },
  { action: 'UP', label: 'Up', codes: ['ArrowUp', 'KeyW'], path: 'M12 19V5m-6 6l6-6 6 6' },
  { action: 'DOWN', label: 'Down', codes: ['ArrowDown', 'KeyS'], path: 'M12 5v14m-6-6l6 6 6-6' },
  { action: 'RIGHT', label: 'Right', codes: ['ArrowRight', 'KeyD'], path: 'M5 12h14m-6-6l6 6-6 6' },
  { action: 'USE', label: 'Use', codes: ['Space'], path: null },
] as const;

interface ControlsProps {
  readonly control: Control<Gvgp>;
  /** Those that the avatar has now. */
  readonly actions: readonly ActionName[];
}

/** The keyboard, and the same keys on the screen for a finger. */
export function Controls({ control, actions }: ControlsProps) {
  const send = useRef((_: ActionName) => {});
  send.current = (action) => {
    if (!control.isAsked) return;
    if (actions.includes(action)) control.act(action);
    // Any of the keys starts the game, even for an avatar that has no use for it.
    else if (control.turn === 0) control.act('NIL');
  };
  const [keypad] = useState(() => new Keypad((action) => send.current(action)));
  const press = (key: string, action: ActionName) => {
    const now = performance.now();
    if (!actions.includes(action)) return send.current(action);
    keypad.press(key, action, now);
    setTimeout(() => keypad.repeat(performance.now()), REPEAT_AFTER_MS + 1);
  };

  useLayoutEffect(() => keypad.startTick(performance.now()), [keypad, control.turn]);
  useKeys(({ code, repeat }) => {
    const button = BUTTONS.find(({ codes }) => codes.some((it) => it === code));
    if (!button || control.isOver) return false;
    if (!repeat) press(code, button.action);
    return true;
  });
  useLayoutEffect(() => {
    const stop = new AbortController();
    const { signal } = stop;
    addEventListener('keyup', ({ code }) => keypad.release(code), { signal });
    for (const end of ['pointerup', 'pointercancel'] as const)
      addEventListener(end, ({ pointerId }) => keypad.release(`${pointerId}`), { signal });
    // A key that is let go in another window sends nothing here.
    addEventListener('blur', () => keypad.releaseAll(), { signal });
    return () => {
      stop.abort();
      keypad.releaseAll();
    };
  }, [keypad]);

  return (
    <div class="gvgp-controls">
      <fieldset class="gvgp-pad" aria-label="Moves">
        {BUTTONS.map(({ action, label, path }) => (
          <button
            key={action}
            type="button"
            aria-label={label}
            style={{ gridArea: label }}
            disabled={!actions.includes(action)}
            onPointerDown={({ pointerId }) => press(`${pointerId}`, action)}
            // With the focus, it would take the space bar from the game.
            onMouseDown={(event) => event.preventDefault()}
            onContextMenu={(event) => event.preventDefault()}
            // Only a click that no pointer made, as from Enter, is still to be sent.
            onClick={({ detail }) => detail === 0 && send.current(action)}
          >
            {path ? (
              <svg viewBox="0 0 24 24" aria-hidden="true">
                <path d={path} />
              </svg>
            ) : (
              label
            )}
          </button>
        ))}
      </fieldset>
      <p class="gvgp-aside gvgp-keys muted">
        Arrow keys or <kbd>W</kbd> <kbd>A</kbd> <kbd>S</kbd> <kbd>D</kbd>
        {actions.includes('USE') && (
          <>
            , and <kbd>Space</kbd> to use
          </>
        )}
      </p>
    </div>
  );
}
