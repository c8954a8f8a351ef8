import { InputError } from './errors.ts';
import type { Game, GameTypes, ReadFiles, Scenario, Warn } from './game.ts';
import { parseOptions } from './options.ts';

const refuseFiles: ReadFiles = (path, need) => {
  if (need === 'if there') return [];
  throw new InputError(`Cannot read ${path}: pass a file reader, such as readFiles.`);
};

/** Turns a user's settings into the scenarios that they stand for: at least one. */
export function loadScenarios<G extends GameTypes>(
  game: Game<G>,
  settings: Readonly<Record<string, unknown>> = {},
  read: ReadFiles = refuseFiles,
  warn: Warn = () => {},
): Scenario<G['options']>[] {
  const options = parseOptions(game.options, settings, game.id);
  return game.scenarios?.(options, read, warn) ?? [{ name: game.id, options, files: {} }];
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

/** Whether bots may look ahead in it. */
export function hasSearchModel<G extends GameTypes>(
  game: Game<G>,
  scenario: Scenario<G['options']>,
): boolean {
  const referee = game.start({ scenario, seats: game.seats(scenario.options).min, seed: '' });
  return Boolean(game.searchModel?.(referee.briefing(0), 0));
}

export function isScored({ stage }: Scenario): boolean {
  return !stage?.training;
}

/** By seat, its side. A game with no sides of its own gets the table nearest in size to `wanted`. */
export function sidesOf<G extends GameTypes>(
  game: Game<G>,
  { options }: Scenario<G['options']>,
  wanted: number,
): readonly number[] {
  const { min, max } = game.seats(options);
  const length = Math.max(min, Math.min(wanted, max));
  return game.sides?.(options) ?? Array.from({ length }, (_, seat) => seat);
}

export function countSides(sides: readonly number[]): number {
  return Math.max(...sides) + 1;
}

/** Who sits in each seat, given one player for each side or one for each seat. */
export function fillSides<G extends GameTypes, Player>(
  game: Game<G>,
  scenario: Scenario<G['options']>,
  players: readonly Player[],
): readonly Player[] {
  const sides = sidesOf(game, scenario, players.length);
  const count = countSides(sides);
  if (players.length === count) return sides.map((side) => players[side]);
  if (count < sides.length && players.length !== sides.length) {
    throw new InputError(
      `A match of ${game.id} takes one bot for each side (${count}) or for each seat (${sides.length}), not ${players.length}.`,
    );
  }
  checkSeats(game, scenario, players.length);
  return players;
}
