// A move of the search model is one order: a route, and a rule for how many ships to send.
import type { Move } from '@agon/engine';
import type { State } from './state.ts';
import { NEUTRAL, type Order, type Owner } from './types.ts';

/** Sends no ships. */
export const PASS: Move = 0;

export enum Share {
  Half = 1,
  All = 2,
  /** As many as `shipsNeeded` says, or all there are if that is fewer. */
  Enough = 3,
}

enum Bits {
  Planet = 10,
  PlanetMask = (1 << Planet) - 1,
  Route = 2 * Planet,
}

export function makeMove(share: Share, source: number, destination: number): Move {
  return (share << Bits.Route) | (source << Bits.Planet) | destination;
}

export function shareOf(move: Move): Share {
  return move >> Bits.Route;
}

export function sourceOf(move: Move): number {
  return (move >> Bits.Planet) & Bits.PlanetMask;
}

export function destinationOf(move: Move): number {
  return move & Bits.PlanetMask;
}

/** How many ships the move sends: none if the player does not own its source. */
export function shipsOf(state: State, player: Owner, move: Move): number {
  const source = sourceOf(move);
  if (move === PASS || state.owner(source) !== player) return 0;
  const garrison = state.ships(source);
  const share = shareOf(move);
  if (share === Share.Half) return garrison >> 1;
  if (share === Share.All) return garrison;
  return Math.min(garrison, enough(state, player, source, destinationOf(move)));
}

function enough(state: State, player: Owner, source: number, destination: number): number {
  const turns = state.galaxy.distance(source, destination);
  return Math.max(0, shipsNeeded(state, player, destination, turns));
}

/** The action that a move stands for. */
export function toOrders(state: State, player: Owner, move: Move): Order[] {
  const ships = shipsOf(state, player, move);
  return ships > 0 ? [[sourceOf(move), destinationOf(move), ships]] : [];
}

/**
 * Roughly how many more ships must land in `turns` for the player to end up with the planet; 0 or
 * less if it will anyway. This ignores the order in which fleets land. `Timelines` is exact.
 */
export function shipsNeeded(state: State, player: Owner, planet: number, turns: number): number {
  const owner = state.owner(planet);
  const garrison = state.ships(planet);
  const threat = 0 - state.netInbound(planet, player);
  if (owner === player) return threat - garrison;
  const grown = state.galaxy.growth[planet] * turns;
  if (owner !== NEUTRAL) return garrison + grown + threat + 1;
  return threat > garrison ? threat - garrison + grown + 1 : garrison + threat + 1;
}
