// The page's colours, which follow its light or dark theme.
import type { Seat } from '../game.ts';

const NAMES = [
  'page',
  'surface',
  'raised',
  'line',
  'text',
  'muted',
  'accent',
  'good',
  'bad',
] as const;

export type Colours = Record<(typeof NAMES)[number], string> & { seat(seat: Seat): string };

/** For CSS and SVG. Seats' colours stay apart for colour-blind viewers, the first few most of all. */
export const seatColour = (seat: Seat) => `var(--seat-${seat})`;

/** For a canvas, which takes no variables. */
export function coloursOf(element: Element): Colours {
  const style = getComputedStyle(element);
  const read = (name: string) => style.getPropertyValue(`--${name}`);
  const named = Object.fromEntries(NAMES.map((name) => [name, read(name)]));
  return { ...named, seat: (seat) => read(`seat-${seat}`) } as Colours;
}
