import { seatColour } from '@agon/engine/drawing';
import { NEUTRAL, type Owner } from '../types.ts';
import { seatOf } from './picture.ts';

const PATHS = {
  plus: 'M8 3v10M3 8h10',
  minus: 'M3 8h10',
  number: 'M6.5 2.5l-2 11M11.5 2.5l-2 11M3 6h11M2 10h11',
  cross: 'M4 4l8 8M12 4l-8 8',
};

export function Icon({ name }: { name: keyof typeof PATHS }) {
  return (
    <svg class="pw-icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} stroke="currentColor" stroke-width="1.6" stroke-linecap="round" />
    </svg>
  );
}

/** A planet of this owner, as the map draws it. */
export function Emblem({ owner }: { owner: Owner }) {
  const paint =
    owner === NEUTRAL
      ? { fill: 'var(--raised)', stroke: 'var(--muted)' }
      : { fill: seatColour(seatOf(owner)) };
  return (
    <svg class="pw-icon" viewBox="0 0 16 16" aria-hidden="true" style={paint}>
      {owner === 2 ? <path d="M0 8l4-7h8l4 7-4 7H4z" /> : <circle cx="8" cy="8" r="7.2" />}
    </svg>
  );
}
