import { serveMatches } from '@agon/arena';
import { builtInPlayers, findGame } from './catalog.ts';

export interface WorkerData {
  readonly gameId: string;
  readonly specs: readonly string[];
}

await serveMatches(({ gameId, specs }: WorkerData) => {
  const game = findGame(gameId);
  return { game, players: builtInPlayers(game, specs) };
});
