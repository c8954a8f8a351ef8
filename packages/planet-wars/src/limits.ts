export const MAX_PLANETS = 1000;
export const MAX_TURNS = 100_000;
export const MAX_COORDINATE = 1_000_000;
/** On a map and grown during a match, in all. Sums of ships then stay within 32 bits. */
export const MAX_SHIPS = 1_000_000_000;
