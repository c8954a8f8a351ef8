import { decodeReplay } from '@agon/engine';
import { type Asking, askForBytes } from '../arena/api.ts';
import { loadGame } from './load-game.ts';

/** A replay from the API, with its game. */
export async function loadReplay(contest: string, path: string, asking?: Asking) {
  const [module, bytes] = await Promise.all([loadGame(contest), askForBytes(path, asking)]);
  return { module, bytes, replay: decodeReplay(bytes, 'The replay') };
}
