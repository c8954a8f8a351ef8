import type { Seat } from '@agon/engine';
import { seatColour } from '@agon/engine/drawing';

/** Strokes on a square of 16. */
const PATHS = {
  yes: 'M3.5 8.5l3 3 6-7',
  no: 'M4 4l8 8M12 4l-8 8',
  leader: 'M2.5 12.5l-1-8 3.7 3L8 3l2.8 4.5 3.7-3-1 8z',
  team: 'M4 14V2.5h8.5L10.5 6l2 3.5H4',
  spy: 'M1.5 8h13M4 8l1.2-5h5.6L12 8M3.5 11.5a1.7 1.7 0 003.4 0zM9.1 11.5a1.7 1.7 0 003.4 0zM7 11.5h2',
  resistance: 'M8 1.8l5.2 2v4c0 3-2 5.2-5.2 6.5C4.8 13 2.8 10.8 2.8 7.8v-4z',
  talk: 'M2 3h12v8H7.5L4.5 14v-3H2z',
  notes: 'M3.5 7.5h9v6h-9zM5.5 7.5V5a2.5 2.5 0 015 0v2.5',
  awaited: 'M8 2a6 6 0 100 12A6 6 0 008 2zM8 5v3l2 1.5',
  speaker: 'M2 6h2.5L8 3v10l-3.5-3H2zM10.5 6a3 3 0 010 4M12.5 4a6 6 0 010 8',
  microphone: 'M6 3.5a2 2 0 014 0v4a2 2 0 01-4 0zM3.5 7.5a4.5 4.5 0 009 0M8 12v2.5',
  down: 'M8 3v10M4 9l4 4 4-4',
};

export type IconName = keyof typeof PATHS;

/** Words beside it must say what it means. */
export function Icon({ name }: { readonly name: IconName }) {
  return (
    <svg class={`rs-icon rs-icon-${name}`} viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

/** A seat's number on its colour. */
export function Token({ seat }: { readonly seat: Seat }) {
  return (
    <span class="rs-token" style={{ background: seatColour(seat) }} aria-hidden="true">
      {seat}
    </span>
  );
}

/** For screen readers only. */
export function Unseen({ children }: { readonly children: string }) {
  return <span class="unseen">{children}</span>;
}
