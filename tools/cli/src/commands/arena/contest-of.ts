import { type ContestView, type EventView, findContest } from '@agon/arena/client';
import { isPath, loadGame } from '../../load-game.ts';

/** A `<game>` is a contest's name, the id of its game, or the path of that game's module. */
export async function contestOf(event: EventView, spec: string): Promise<ContestView> {
  return findContest(event, isPath(spec) ? (await loadGame(spec)).game.id : spec);
}
