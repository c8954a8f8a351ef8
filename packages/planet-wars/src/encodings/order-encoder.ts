import type { Encoder, Layout, Move, Seat, Tensors } from '@agon/engine';
import type { PlanetWarsModel } from '../model.ts';
import { destinationOf, PASS, Share, shareOf, shipsNeeded, shipsOf, sourceOf } from '../moves.ts';
import type { State } from '../state.ts';
import { ENEMY, ME, type Order, type PlanetWars, type View } from '../types.ts';
import { Forecast, softShips } from './forecast.ts';

export const MOVE_FEATURES = 16;
const TURNS_OF_GROWTH = 20;
const WORTH_OF_ALL = 8;

/** What the encodings share: a move is one order, and is linked to its source and its destination. */
export abstract class OrderEncoder implements Encoder<PlanetWars, State> {
  abstract readonly layout: Layout;
  readonly isZeroSum = true;
  readonly rewards = { discount: 0.97, total: worthOf };
  protected readonly forecast: Forecast;

  constructor(readonly model: PlanetWarsModel) {
    this.forecast = new Forecast(model);
  }

  /** Returns the number of items. */
  protected abstract writePlanets(state: State, into: Tensors): number;
  protected abstract linkOf(planet: number): number;

  write(state: State, seat: Seat, moves: Int32Array, count: number, into: Tensors): number {
    this.forecast.write(state, seat + 1, into.position);
    for (let row = 0; row < count; row++) {
      const move = moves[row];
      into.links[2 * row] = move === PASS ? -1 : this.linkOf(sourceOf(move));
      into.links[2 * row + 1] = move === PASS ? -1 : this.linkOf(destinationOf(move));
      if (move === PASS) into.moves.fill(0, row * MOVE_FEATURES, (row + 1) * MOVE_FEATURES);
      else this.writeOrder(state, move, into.moves, row * MOVE_FEATURES);
    }
    return this.writePlanets(state, into);
  }

  /** An action of several orders goes by its largest. */
  unlikeness(state: State, seat: Seat, move: Move, action: readonly Order[]): number {
    let [source, destination, ships] = [0, 0, 0];
    for (const order of action)
      if (order[2] > ships && order[0] !== order[1]) [source, destination, ships] = order;
    const isOnRoute = sourceOf(move) === source && destinationOf(move) === destination;
    return isOnRoute ? Math.abs(shipsOf(state, seat + 1, move) - ships) : Number.POSITIVE_INFINITY;
  }

  private writeOrder(state: State, move: Move, into: Float32Array, at: number): void {
    const { timelines, signs, player, last } = this.forecast;
    const source = sourceOf(move);
    const target = destinationOf(move);
    const ships = shipsOf(state, player, move);
    const turns = state.galaxy.distance(source, target);
    const arrival = Math.min(turns, last);
    const needed = shipsNeeded(state, player, target, turns);
    const holder = signs[timelines.owner(target, arrival)];
    const grown = state.galaxy.growth[target] * (last - arrival);
    into[at] = 1;
    into[at + 1] = Number(shareOf(move) === Share.Half);
    into[at + 2] = Number(shareOf(move) === Share.All);
    into[at + 3] = 2 * softShips(ships);
    into[at + 4] = ships / (state.ships(source) + 1);
    into[at + 5] = 2 * softShips(timelines.surplus(source) - ships);
    into[at + 6] = (3 * turns) / (turns + timelines.horizon);
    into[at + 7] = 2 * softShips(needed);
    into[at + 8] = Number(needed > 0 && ships >= needed);
    into[at + 9] = 2 * softShips(ships - needed);
    into[at + 10] = Number(holder > 0);
    into[at + 11] = Number(holder < 0);
    into[at + 12] = 2 * softShips(timelines.ships(target, arrival));
    into[at + 13] = 2 * softShips(grown);
    into[at + 14] = needed > 0 ? (2 * grown) / (grown + 2 * needed) : 0;
    into[at + 15] = Number(turns > last);
  }
}

/** By the share of all ships and of their growth. Under fog, the enemy's ships are not counted. */
function worthOf({ planets, fleets }: View): number {
  const worths = [0, 1, 1];
  for (const { owner, ships, growth } of planets)
    worths[owner] += Math.max(0, ships) + TURNS_OF_GROWTH * growth;
  for (const { owner, ships } of fleets) worths[owner] += Math.max(0, ships);
  return (WORTH_OF_ALL * worths[ME]) / (worths[ME] + worths[ENEMY]);
}
