// The board is dark in both of the page's themes, so each colour is tuned for just one background.

export const BACKDROP = '#222a37';
export const INK = '#10141c';

/** By VGDL's names, in lower case, and two of our own. Types that name none take them in this order. */
export const PALETTE = {
  red: '#e5533d',
  purple: '#a37be8',
  green: '#3db577',
  yellow: '#f7dc4a',
  orange: '#f5922f',
  lightblue: '#8fd3f7',
  pink: '#f291c0',
  white: '#f5f7fa',
  brown: '#ab7548',
  lightgreen: '#a5e58a',
  blue: '#3f8fe8',
  gold: '#f0b92e',
  lightred: '#f78f80',
  darkblue: '#4259c4',
  lightorange: '#f0c08a',
  lightyellow: '#faf0b0',
  darkgreen: '#2c8053',
  lightgray: '#c5ccd6',
  gray: '#929baa',
  slate: '#64738c',
  darkgray: '#545c6b',
  black: '#191d26',
};

export type ColourName = keyof typeof PALETTE;
export const COLOUR_NAMES = Object.keys(PALETTE) as ColourName[];

export function colourNamed(word: string): ColourName | undefined {
  const spelling = word.toLowerCase().replace('grey', 'gray');
  return COLOUR_NAMES.find((name) => name === spelling);
}

/** `share` is how much there is of the second. */
export const mix = (first: string, second: string, share: number) =>
  `color-mix(in srgb, ${first}, ${second} ${share * 100}%)`;
