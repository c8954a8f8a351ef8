import { captor, fight } from '../battle.ts';
import { trueDistance } from '../galaxy.ts';
import { HIDDEN, NEUTRAL, type Owner } from '../types.ts';
import type { Flight } from './motion.ts';
import type { Picture } from './picture.ts';

/**
 * A fleet on a trip of one turn is in no picture. It shows as ships that are missing from a planet,
 * beside one that has fared better than the known fleets explain. Where several such trips touch
 * the same planets, this is a guess.
 */
export function inferHops(
  before: Picture,
  after: Picture,
  launched: readonly Flight[],
  landed: readonly Flight[],
): Flight[] {
  const leaving = groupBy(launched, 'source');
  const arriving = groupBy(landed, 'destination');

  /** How many more ships `player` has there than foreseen, or null if fog hides that. */
  function surprise(id: number, player: Owner): number | null {
    const [was, is] = [before.planets[id], after.planets[id]];
    const [out = [], into = []] = [leaving.get(id), arriving.get(id)];
    if ([was, is, ...out, ...into].some(({ ships }) => ships === HIDDEN)) return null;
    const grown = was.owner === NEUTRAL ? 0 : was.growth;
    const [first, second] = [shipsOf(into, 1), shipsOf(into, 2)];
    const left = fight(was.owner, was.ships + grown - shipsOf(out, was.owner), first, second);
    const owner = left < 0 ? captor(first, second) : was.owner;
    const signed = (holder: Owner, ships: number) => (holder === player ? ships : -ships);
    return signed(is.owner, is.ships) - signed(owner, Math.abs(left));
  }

  const hops: Flight[] = [];
  const times = { leaves: before.turn, lands: after.turn, ends: after.turn };
  for (const { id: source, owner } of before.planets) {
    let missing = owner === NEUTRAL ? 0 : -(surprise(source, owner) ?? 0);
    for (let destination = 0; missing > 0 && destination < after.sites.length; destination++) {
      if (trueDistance(after.sites[source], after.sites[destination]) > 1) continue;
      const ships = Math.min(missing, surprise(destination, owner) ?? missing);
      if (ships <= 0) continue;
      hops.push({ owner, ships, source, destination, ...times });
      missing -= ships;
    }
  }
  return hops;
}

function groupBy(flights: readonly Flight[], end: 'source' | 'destination') {
  const groups = new Map<number, Flight[]>();
  for (const flight of flights) {
    const group = groups.get(flight[end]);
    if (group) group.push(flight);
    else groups.set(flight[end], [flight]);
  }
  return groups;
}

function shipsOf(flights: readonly Flight[], player: Owner): number {
  return flights.reduce((sum, { owner, ships }) => (owner === player ? sum + ships : sum), 0);
}
