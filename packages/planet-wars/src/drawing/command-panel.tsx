import { countOf } from '@agon/engine/errors';
import { Emblem, Icon } from './icon.tsx';
import { SHARES, type Share, tripLength } from './orders.ts';
import type { Picture } from './picture.ts';
import type { Command } from './use-command.ts';

const KEYS = [
  ['Arrows', 'move between planets'],
  ['N', 'your next planet, or the next target'],
  ['Space', 'choose it'],
  ['1–5', 'how many ships'],
  ['Esc', 'let go'],
  ['Backspace', 'take back the last order'],
  ['Enter', 'end the turn'],
  ['A', 'advance by itself'],
];

function nameOf(share: Share): string {
  if (share === 'enough') return 'Enough';
  return share === 1 ? 'All' : `${share * 100}%`;
}

function adviceFor({ control, source, left, isAuto }: Command): string {
  if (source !== undefined) {
    const held = isAuto ? ' Time stands still.' : '';
    return `Planet ${source} has ${countOf(left(source), 'ship')}. Choose a target.${held}`;
  }
  if (!control.isAsked && !isAuto) return 'Waiting for the other side.';
  return 'Click a planet of yours and then a target, or drag.';
}

export function CommandPanel({ picture, command }: { picture: Picture; command: Command }) {
  const { control, orders, sent } = command;
  return (
    <section class="pw-panel" aria-label="Your orders">
      <div class="pw-turn">
        <span>
          Turn <b>{picture.turn + 1}</b> of {picture.turnLimit}
        </span>
        <label>
          <input
            type="checkbox"
            checked={command.isAuto}
            onChange={(event) => command.setAuto(event.currentTarget.checked)}
          />
          Auto-advance
        </label>
      </div>
      <fieldset class="pw-shares" aria-label="Ships to send">
        {SHARES.map((share) => (
          <button
            key={share}
            type="button"
            aria-pressed={share === command.share}
            title={
              share === 'enough'
                ? 'One more than the target will have, if no other fleet lands'
                : undefined
            }
            onClick={() => command.setShare(share)}
          >
            {nameOf(share)}
          </button>
        ))}
      </fieldset>
      {/* Never `disabled`, which would lose the focus at every turn. */}
      <button
        type="button"
        class="primary"
        aria-disabled={!control.isAsked}
        onClick={command.endTurn}
      >
        End turn
      </button>
      <p class="pw-advice muted" role="status">
        <Emblem owner={command.player} /> {adviceFor(command)}
      </p>
      <ol class="pw-orders">
        {[...orders, ...sent].map(([source, destination, ships], at) => {
          const order = `${ships} from #${source} to #${destination}`;
          return (
            <li key={`${at < orders.length} ${source} ${destination}`}>
              <span>{order}</span>
              <span class="muted">{countOf(tripLength(picture, source, destination), 'turn')}</span>
              <button
                type="button"
                class="quiet"
                aria-label={`Take back ${order}`}
                disabled={at >= orders.length}
                onClick={() => command.remove(at)}
              >
                <Icon name="cross" />
              </button>
            </li>
          );
        })}
      </ol>
      <details class="pw-keys">
        <summary>Keys</summary>
        <dl>
          {KEYS.map(([key, use]) => (
            <div key={key}>
              <dt>
                <kbd>{key}</kbd>
              </dt>
              <dd>{use}</dd>
            </div>
          ))}
        </dl>
      </details>
    </section>
  );
}
