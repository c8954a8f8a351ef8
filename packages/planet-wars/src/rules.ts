// The rules of the 2010 contest's server, for the referee and the search model alike.
import { destroyCollidingFleets } from './collisions.ts';
import type { State } from './state.ts';
import { NO_FLEET } from './state-layout.ts';
import { NEUTRAL, type Order, type Owner } from './types.ts';

export interface IllegalOrder {
  readonly index: number;
  readonly cause: string;
}

/** Orders are checked one by one, each against what the earlier ones have left. */
export function findIllegalOrder(
  state: State,
  player: Owner,
  orders: readonly Order[],
): IllegalOrder | null {
  const { size } = state.galaxy;
  const sent = orders.length > 1 ? new Map<number, number>() : undefined;
  for (let index = 0; index < orders.length; index++) {
    const [source, destination, ships] = orders[index];
    if (source < 0 || source >= size) return { index, cause: `there is no planet ${source}` };
    if (destination < 0 || destination >= size) {
      return { index, cause: `there is no planet ${destination}` };
    }
    if (state.owner(source) !== player) return { index, cause: `planet ${source} is not yours` };
    if (ships < 0) return { index, cause: 'the number of ships is negative' };
    const gone = sent?.get(source) ?? 0;
    const left = state.ships(source) - gone;
    if (ships > left) return { index, cause: `planet ${source} has only ${left} left` };
    sent?.set(source, gone + ships);
  }
  return null;
}

/** Carries out one player's legal orders. Those on the same route become one fleet. */
export function launchOrders(state: State, orders: readonly Order[]): void {
  const { size } = state.galaxy;
  if (orders.length < 2) {
    for (const [source, destination, ships] of orders) state.launch(source, destination, ships);
    return;
  }
  const routes = new Map<number, number>();
  for (const [source, destination, ships] of orders) {
    const route = source * size + destination;
    routes.set(route, (routes.get(route) ?? 0) + ships);
  }
  for (const [route, ships] of routes) state.launch((route / size) | 0, route % size, ships);
}

/** A forfeit: the player's fleets vanish, and its planets turn neutral with the ships on them. */
export function removePlayer(state: State, player: Owner): void {
  for (let fleet = state.firstFleet(); fleet !== NO_FLEET; fleet = state.nextFleet(fleet)) {
    if (state.fleetOwner(fleet) === player) state.setFleetShips(fleet, 0);
  }
  while (state.planetCount(player) > 0) {
    const planet = state.planetOf(player, 0);
    state.setPlanet(planet, NEUTRAL, state.ships(planet));
  }
}

/** All that follows the orders: growth, flight and battle. */
export function finishTurn(state: State): void {
  state.advance();
  if (state.galaxy.collisions) destroyCollidingFleets(state);
  state.land();
}

/** Even an empty planet keeps a player alive. */
export function isAlive(state: State, player: Owner): boolean {
  return state.planetCount(player) + state.fleetCount(player) > 0;
}

export function isOver(state: State): boolean {
  return state.turn >= state.galaxy.turnLimit || !isAlive(state, 1) || !isAlive(state, 2);
}
