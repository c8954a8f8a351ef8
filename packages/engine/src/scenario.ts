import { InputError } from './errors.ts';
import type { Game, GameTypes, ReadFiles, Scenario } from './game.ts';
import { parseOptions } from './options.ts';

const refuseFiles: ReadFiles = (path) => {
  throw new InputError(`Cannot read ${path}: pass a file reader, such as readFiles.`);
};

/** Turns a user's settings into the scenarios that they stand for: at least one. */
export function loadScenarios<G extends GameTypes>(
  game: Game<G>,
  settings: Readonly<Record<string, unknown>> = {},
  read: ReadFiles = refuseFiles,
): Scenario<G['options']>[] {
  const options = parseOptions(game.options, settings, game.id);
  return game.scenarios?.(options, read) ?? [{ name: game.id, options, files: {} }];
}

export function checkSeats<G extends GameTypes>(
  game: Game<G>,
  scenario: Scenario<G['options']>,
  seats: number,
): void {
  const { min, max } = game.seats(scenario.options);
  if (seats >= min && seats <= max) return;
  const needed = min === max ? min : `${min} to ${max}`;
  throw new InputError(
    `A match of ${game.id} seats ${needed} ${max === 1 ? 'bot' : 'bots'}, not ${seats}.`,
  );
}
