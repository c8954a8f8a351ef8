export const NEUTRAL = 0;
/** In a view, the seat that receives it is always player 1. */
export const ME = 1;
export const ENEMY = 2;
/** What a view has in place of an enemy ship count under fog. */
export const HIDDEN = -1;

/** `NEUTRAL`, or player 1 or 2. In maps and states, player 1 has seat 0. */
export type Owner = number;

export function opponentOf(player: Owner): Owner {
  return 3 - player;
}

/** What never changes about a planet. */
export interface Site {
  readonly x: number;
  readonly y: number;
  readonly growth: number;
}

export interface MapPlanet extends Site {
  readonly owner: Owner;
  readonly ships: number;
}

export interface Fleet {
  readonly owner: Owner;
  readonly ships: number;
  readonly source: number;
  readonly destination: number;
  readonly tripLength: number;
  readonly turnsRemaining: number;
}

/** A starting position. A planet's id is its index. */
export interface PlanetMap {
  readonly planets: readonly MapPlanet[];
  readonly fleets: readonly Fleet[];
}

export interface Options {
  map?: string;
  planets?: number;
  turns: number;
  collisions: boolean;
  fog: boolean;
}

export interface Briefing {
  /** By planet id. */
  readonly sites: readonly Site[];
  readonly turnLimit: number;
  readonly collisions: boolean;
  readonly fog: boolean;
}

export interface Planet {
  readonly id: number;
  readonly owner: Owner;
  readonly ships: number;
  readonly growth: number;
}

export interface View {
  /** How many turns have been played. */
  readonly turn: number;
  /** By id. */
  readonly planets: readonly Planet[];
  /** Oldest first. */
  readonly fleets: readonly Fleet[];
}

/** For spectators. Player 1 has seat 0, and fog hides the ships of both. */
export interface PublicView extends Briefing, View {}

export type Order = [source: number, destination: number, ships: number];

export interface PlanetWars {
  options: Options;
  briefing: Briefing;
  view: View;
  action: Order[];
}
