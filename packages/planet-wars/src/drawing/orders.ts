// The orders that a person draws up for a turn. None that comes from here is illegal.
import { trueDistance } from '../galaxy.ts';
import { HIDDEN, NEUTRAL, type Order, type Owner } from '../types.ts';
import type { Picture } from './picture.ts';

/** Of the ships that are left on the source, or as many as would take the target. */
export const SHARES = [0.25, 0.5, 0.75, 1, 'enough'] as const;
export type Share = (typeof SHARES)[number];

export function tripLength({ sites }: Picture, source: number, destination: number): number {
  return Math.ceil(trueDistance(sites[source], sites[destination]));
}

/** The ships that `player` can still send from a planet. */
export function shipsLeft(picture: Picture, player: Owner, orders: readonly Order[], id: number) {
  const { owner, ships } = picture.planets[id];
  if (owner !== player) return 0;
  return orders.reduce((left, [source, , sent]) => (source === id ? left - sent : left), ships);
}

/** An order for a share of `left` ships. Where nobody can tell what is enough, it takes them all. */
export function orderFor(
  picture: Picture,
  [source, destination]: readonly [number, number],
  left: number,
  share: Share,
): Order {
  if (share !== 'enough') return [source, destination, Math.ceil(left * share)];
  const { owner, ships, growth } = picture.planets[destination];
  if (ships === HIDDEN || owner === picture.planets[source].owner)
    return [source, destination, left];
  const grown = owner === NEUTRAL ? 0 : growth * tripLength(picture, source, destination);
  return [source, destination, Math.min(left, ships + grown + 1)];
}

/** One order a route, cut down to what is there. A turn may have passed since they were drawn up. */
export function legalOrders(picture: Picture, player: Owner, wishes: readonly Order[]): Order[] {
  const orders: Order[] = [];
  for (const [source, destination, wanted] of wishes) {
    const ships = Math.min(wanted, shipsLeft(picture, player, orders, source));
    if (ships <= 0 || source === destination) continue;
    const same = orders.find(([from, to]) => from === source && to === destination);
    if (same) same[2] += ships;
    else orders.push([source, destination, ships]);
  }
  return orders;
}
