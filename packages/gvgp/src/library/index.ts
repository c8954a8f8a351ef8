import type { BuiltInGame } from '../game-sets.ts';
import { toboggan } from './toboggan.ts';
import { truffles } from './truffles.ts';
import { windfall } from './windfall.ts';

/** Our own games: for one player, then for two, then for two teams. */
export const library: readonly BuiltInGame[] = [truffles, windfall, toboggan];
