import { randomBytes } from 'node:crypto';
import { parseSettings, readFiles } from '@agon/arena';
import { type Budget, DEFAULT_BUDGET, InputError, loadScenarios } from '@agon/engine';
import { builtInPlayers, findGame } from '../catalog.ts';

/** The flags of every command that plays matches. */
export interface PlayFlags {
  readonly set?: string[];
  readonly seed?: string;
  readonly budget?: number;
  readonly time?: number;
  readonly json?: boolean;
}

export function preparePlay(gameId: string, specs: readonly string[], flags: PlayFlags) {
  const game = findGame(gameId);
  const players = builtInPlayers(game, specs);
  const scenarios = loadScenarios(
    game,
    parseSettings(flags.set ?? [], '--set turns=100'),
    readFiles,
  );
  if (flags.seed === '') throw new InputError('The seed is empty. Give a number or a word.');
  const seed = flags.seed ?? randomBytes(8).toString('hex');
  const steps = flags.budget === undefined ? DEFAULT_BUDGET : { steps: flags.budget };
  const budget: Budget = flags.time === undefined ? steps : { ms: flags.time };
  return { game, players, scenarios, seed, budget };
}
