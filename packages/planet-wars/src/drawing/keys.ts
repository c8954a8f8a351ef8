import { type Point, trueDistance } from '../galaxy.ts';
import { SHARES } from './orders.ts';
import type { Picture } from './picture.ts';
import type { Command } from './use-command.ts';

export const WAYS: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/**
 * The planet after the cursor among those that ships can leave, or among all targets, nearest
 * first. Arrows alone can miss a planet on a crowded map.
 */
export function nextPlanet(
  picture: Picture,
  command: Command,
  cursor: number | undefined,
  step: 1 | -1,
) {
  const { source } = command;
  const ids = picture.planets.map(({ id }) => id);
  const distance = (id: number) => trueDistance(picture.sites[source ?? id], picture.sites[id]);
  const round = ids
    .filter(source === undefined ? command.canLeave : (id) => id !== source)
    .sort((a, b) => distance(a) - distance(b));
  const at = round.indexOf(cursor ?? -1);
  return round.at(at < 0 ? Math.min(0, step) : (at + step) % round.length);
}

/** The keys that give orders. Says whether this was one. */
export function obeyKey(
  { key, repeat }: KeyboardEvent,
  command: Command,
  cursor?: number,
): boolean {
  const share = SHARES[Number(key) - 1];
  if (share !== undefined) command.setShare(share);
  else if (key === 'Enter') command.endTurn();
  else if (key === 'Escape' && command.source !== undefined) command.choose(undefined);
  else if (key === 'Backspace') command.remove(-1);
  else if (key === ' ' || key.toLowerCase() === 'a') {
    // Held down, these would switch on and off.
    if (repeat) return true;
    if (key === ' ') command.choose(cursor);
    else command.setAuto(!command.isAuto);
  } else return false;
  return true;
}
