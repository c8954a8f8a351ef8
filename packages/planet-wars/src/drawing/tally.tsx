import type { Seat } from '@agon/engine';
import { seatColour } from '@agon/engine/drawing';
import { countOf } from '@agon/engine/errors';
import { HIDDEN } from '../types.ts';
import { Emblem } from './icon.tsx';
import { holdingsOf, type Picture, PLAYERS, seatOf } from './picture.ts';

interface TallyProps {
  readonly picture: Picture;
  readonly names: readonly string[];
  /** The seat of the person who plays. */
  readonly own?: Seat;
}

/** Who has what, as a tug of war. */
export function Tally({ picture, names, own }: TallyProps) {
  const holdings = PLAYERS.map((player) => holdingsOf(picture, player));
  return (
    <div class="pw-tally">
      <div class="pw-players">
        {PLAYERS.map((player, seat) => (
          <div key={player} class="pw-player">
            <Emblem owner={player} />
            <strong title={names[seat]}>{names[seat]}</strong>
            {seat === own && <small class="badge">you</small>}
            <span class="muted">{countOf(holdings[seat].planets, 'planet')}</span>
          </div>
        ))}
      </div>
      <Tug label="ships" amounts={holdings.map(({ ships }) => ships)} />
      <Tug label="growth" amounts={holdings.map(({ growth }) => growth)} />
    </div>
  );
}

function Tug({ label, amounts }: { label: string; amounts: readonly number[] }) {
  const isKnown = !amounts.includes(HIDDEN);
  const [first, second] = amounts.map((it) => (it === HIDDEN ? '?' : it.toLocaleString('en')));
  return (
    <div class="pw-tug">
      <span>
        <b>{first}</b> {label}
      </span>
      <div class={isKnown ? 'pw-rope' : 'pw-rope pw-fogged'}>
        {PLAYERS.map(
          (player, seat) =>
            isKnown &&
            amounts[seat] > 0 && (
              <i
                key={player}
                style={{ flexGrow: amounts[seat], background: seatColour(seatOf(player)) }}
              />
            ),
        )}
      </div>
      <span>
        <b>{second}</b> {label}
      </span>
    </div>
  );
}
