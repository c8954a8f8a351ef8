// What happened between two pictures, laid out in time. Times are turns, with fractions.
import type { Fleet, Owner } from '../types.ts';
import { inferHops } from './hops.ts';
import { isSameMap, type Picture } from './picture.ts';

/** How many turns a capture or a wreck stays on the map. */
export const MARK_TURNS = 3;

export interface Flight extends Omit<Fleet, 'tripLength' | 'turnsRemaining'> {
  readonly leaves: number;
  readonly lands: number;
  /** When it lands, or is destroyed on the way. */
  readonly ends: number;
}

export interface Capture {
  readonly planet: number;
  readonly owner: Owner;
  readonly at: number;
}

export interface Motion {
  readonly before: Picture;
  readonly after: Picture;
  readonly flights: readonly Flight[];
  /** By planet, when it stops looking as it did before. */
  readonly changesAt: readonly number[];
  readonly captures: readonly Capture[];
  readonly wrecks: readonly Flight[];
}

function flightsIn({ turn, fleets }: Picture): Flight[] {
  return fleets.map(({ owner, ships, source, destination, tripLength, turnsRemaining }) => {
    const lands = turn + turnsRemaining;
    return { owner, ships, source, destination, leaves: lands - tripLength, lands, ends: lands };
  });
}

const keyOf = ({ owner, source, destination, lands }: Flight) =>
  `${owner} ${source} ${destination} ${lands}`;

function without(flights: readonly Flight[], others: readonly Flight[]): Flight[] {
  const keys = new Set(others.map(keyOf));
  return flights.filter((flight) => !keys.has(keyOf(flight)));
}

/** `last` is the motion that was shown until now, whose marks have yet to fade. */
export function motionBetween(earlier: Picture | undefined, after: Picture, last?: Motion): Motion {
  const before =
    earlier && earlier.turn < after.turn && isSameMap(earlier, after) ? earlier : after;
  const flying = flightsIn(after);
  const gone = before === after ? [] : without(flightsIn(before), flying);
  const landed = gone.filter(({ lands }) => lands <= after.turn);
  const lost = gone
    .filter(({ lands }) => lands > after.turn)
    .map((flight) => ({ ...flight, ends: Math.ceil((before.turn + after.turn) / 2) }));
  if (after.turn === before.turn + 1) {
    const launched = flying.filter(({ leaves }) => leaves === before.turn);
    landed.push(...inferHops(before, after, launched, landed));
  }

  const lastLanding = new Map<number, number>();
  for (const { destination, lands } of landed) {
    lastLanding.set(destination, Math.max(lands, lastLanding.get(destination) ?? 0));
  }
  const taken = after.planets.filter(({ id, owner }) => owner !== before.planets[id].owner);
  const captures = taken.map(({ id, owner }) => ({
    planet: id,
    owner,
    at: lastLanding.get(id) ?? after.turn,
  }));
  const changesAt = after.planets.map(({ id }) => lastLanding.get(id) ?? before.turn);
  for (const { planet, at } of captures) changesAt[planet] = at;

  const past = last?.after.turn === before.turn && isSameMap(last.after, after) ? last : undefined;
  const isFresh = (at: number) => at > before.turn - MARK_TURNS;
  return {
    before,
    after,
    flights: [...landed, ...lost, ...flying],
    changesAt,
    captures: [...(past?.captures.filter(({ at }) => isFresh(at)) ?? []), ...captures],
    wrecks: [...(past?.wrecks.filter(({ ends }) => isFresh(ends)) ?? []), ...lost],
  };
}

export function timeAt({ before, after }: Motion, progress: number): number {
  return before.turn + progress * (after.turn - before.turn);
}

export function planetsAt({ before, after, changesAt }: Motion, time: number): Picture['planets'] {
  return after.planets.map((planet, id) => (time < changesAt[id] ? before.planets[id] : planet));
}

/** Fleets that a map starts with may not have moved yet, and are shown all the same. */
export function flightsAt({ flights }: Motion, time: number): Flight[] {
  return flights.filter(({ leaves, ends }) => leaves <= time && time < ends);
}

/** From 0 at its source to 1 at its destination. */
export function shareFlown({ leaves, lands }: Flight, time: number): number {
  return (time - leaves) / (lands - leaves);
}
