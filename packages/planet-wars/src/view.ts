import type { Random } from '@agon/engine';
import type { State } from './state.ts';
import { NO_FLEET } from './state-layout.ts';
import {
  ENEMY,
  type Fleet,
  HIDDEN,
  ME,
  NEUTRAL,
  type Owner,
  opponentOf,
  type Planet,
  type View,
} from './types.ts';

/** Turns a true owner into what `player` is told, and back again. */
export function seenBy(player: Owner, owner: Owner): Owner {
  return player === ME || owner === NEUTRAL ? owner : opponentOf(owner);
}

export function viewOf(state: State, player: Owner, fog = false): View {
  const { size, growth } = state.galaxy;
  const planets: Planet[] = new Array(size);
  for (let id = 0; id < size; id++) {
    const owner = seenBy(player, state.owner(id));
    const ships = fog && owner === ENEMY ? HIDDEN : state.ships(id);
    planets[id] = { id, owner, ships, growth: growth[id] };
  }
  const fleets: Fleet[] = [];
  for (let fleet = state.firstFleet(); fleet !== NO_FLEET; fleet = state.nextFleet(fleet)) {
    const owner = seenBy(player, state.fleetOwner(fleet));
    fleets.push({
      owner,
      ships: fog && owner === ENEMY ? HIDDEN : state.fleetShips(fleet),
      source: state.fleetSource(fleet),
      destination: state.fleetDestination(fleet),
      tripLength: state.tripLength(fleet),
      turnsRemaining: state.turnsRemaining(fleet),
    });
  }
  return { turn: state.turn, planets, fleets };
}

/** What both players see, with the true owners. */
export function sharedViewOf(state: State, fog: boolean): View {
  const view = viewOf(state, ME, fog);
  if (!fog) return view;
  const hide = <T extends Planet | Fleet>(it: T): T =>
    it.owner === ME ? { ...it, ships: HIDDEN } : it;
  return { ...view, planets: view.planets.map(hide), fleets: view.fleets.map(hide) };
}

export interface Position {
  readonly turn?: number;
  readonly planets: readonly { readonly owner: Owner; readonly ships: number }[];
  readonly fleets: readonly Fleet[];
}

/** Sets a state to a map, or to a view with no hidden counts, in which `player` is `ME`. */
export function loadPosition(state: State, position: Position, player: Owner = ME): void {
  state.reset(position.turn ?? 0);
  for (const [id, { owner, ships }] of position.planets.entries()) {
    if (ships === HIDDEN)
      throw new Error('Fill in the hidden ship counts first, with FogEstimator.');
    state.setPlanet(id, seenBy(player, owner), ships);
  }
  for (const { owner, ships, source, destination, tripLength, turnsRemaining } of position.fleets) {
    state.addFleet(seenBy(player, owner), ships, source, destination, tripLength, turnsRemaining);
  }
}

/** Scales each count that fog hides from `player` by its own factor, from a half to 1.5. */
export function redrawHiddenShips(state: State, player: Owner, random: Random): void {
  const enemy = opponentOf(player);
  for (let index = 0; index < state.planetCount(enemy); index++) {
    const planet = state.planetOf(enemy, index);
    state.setPlanet(planet, enemy, nearby(state.ships(planet), random));
  }
  for (let fleet = state.firstFleet(); fleet !== NO_FLEET; fleet = state.nextFleet(fleet)) {
    if (state.fleetOwner(fleet) === enemy) {
      state.setFleetShips(fleet, nearby(state.fleetShips(fleet), random));
    }
  }
}

/** At least 1 if `ships` is, so no fleet vanishes. */
function nearby(ships: number, random: Random): number {
  return ships - (ships >> 1) + random.below(ships | 1);
}
