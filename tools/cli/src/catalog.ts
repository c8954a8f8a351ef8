// The one place that lists the built-in games and bots.
import { builtInPlayer, nameBots } from '@agon/arena';
import { generalBots, gvgpBots, planetWarsBots } from '@agon/bots';
import {
  type BotDefinition,
  type Game,
  type GameTypes,
  type Player,
  unknownName,
} from '@agon/engine';
import { createGvgp } from '@agon/gvgp';
import { library } from '@agon/gvgp/library';
import { planetWars } from '@agon/planet-wars';

export interface CatalogEntry {
  readonly game: Game;
  /** Those that play this game only. */
  readonly bots: readonly BotDefinition[];
}

export const gvgp = createGvgp(library);

export const catalog: readonly CatalogEntry[] = [
  { game: planetWars, bots: planetWarsBots },
  { game: gvgp, bots: gvgpBots },
];

export function findGame(id: string): Game {
  const games = catalog.map((entry) => entry.game);
  const game = games.find((candidate) => candidate.id === id);
  if (game) return game;
  throw unknownName(
    'game',
    id,
    games.map((candidate) => candidate.id),
  );
}

/** The general bots, and the game's own. */
export function botsFor(game: Game): BotDefinition[] {
  return [...generalBots, ...(catalog.find((entry) => entry.game === game)?.bots ?? [])];
}

/** Players from specs as on the command line, such as `mcts-rave:c=0.7` or `boss=evolved2`. */
export function builtInPlayers<G extends GameTypes>(
  game: Game<G>,
  specs: readonly string[],
): Player<G>[] {
  return nameBots(specs).map(
    ({ name, spec }) => builtInPlayer(name, spec, botsFor(game), game) as Player<G>,
  );
}
