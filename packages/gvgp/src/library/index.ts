import type { BuiltInGame } from '../game-sets.ts';

/** Our own games. */
export const library: readonly BuiltInGame[] = [];
