// The pairwise design: a network sees a set of planets, and scores each order by its two ends.
import type { Tensors } from '@agon/engine';
import type { PlanetWarsModel } from '../model.ts';
import type { State } from '../state.ts';
import { POSITION_FEATURES, softShips } from './forecast.ts';
import { MOVE_FEATURES, OrderEncoder } from './order-encoder.ts';

const PLANET_FEATURES = 16;

export class PairEncoder extends OrderEncoder {
  readonly layout = {
    position: POSITION_FEATURES,
    move: MOVE_FEATURES,
    item: PLANET_FEATURES,
    links: 2,
  };
  readonly maxItems: number;
  // By planet, and negative for the enemy: who ends up with it, the ships that can leave now, and
  // those that are there once its fleets have landed.
  private readonly finalSigns: Int32Array;
  private readonly spare: Int32Array;
  private readonly settled: Int32Array;
  /** By turns of flight, how much ships that far away count. */
  private readonly reach: Float64Array;

  constructor(model: PlanetWarsModel) {
    super(model);
    const { size } = model.galaxy;
    const { horizon } = this.forecast.timelines;
    this.maxItems = size;
    this.finalSigns = new Int32Array(size);
    this.spare = new Int32Array(size);
    this.settled = new Int32Array(size);
    this.reach = Float64Array.from({ length: horizon + 1 }, (_, at) => (1 - at / horizon) ** 3);
  }

  protected linkOf(planet: number): number {
    return planet;
  }

  protected writePlanets(state: State, { items }: Tensors): number {
    const { timelines, signs, settledAt, last } = this.forecast;
    const { size, growth } = state.galaxy;
    for (let planet = 0; planet < size; planet++) {
      const sign = signs[state.owner(planet)];
      const finalSign = signs[timelines.owner(planet, last)];
      const settledShips = timelines.ships(planet, settledAt[planet]);
      const at = planet * PLANET_FEATURES;
      this.finalSigns[planet] = finalSign;
      this.spare[planet] = sign * timelines.surplus(planet);
      this.settled[planet] = finalSign * settledShips;
      items[at] = sign;
      items[at + 1] = Number(finalSign > 0);
      items[at + 2] = Number(finalSign < 0);
      items[at + 3] = (2 * growth[planet]) / (growth[planet] + 5);
      items[at + 4] = 2 * softShips(state.ships(planet));
      items[at + 5] = 2 * softShips(settledShips);
      items[at + 6] = 2 * softShips(this.spare[planet]);
      items[at + 7] = (2 * settledAt[planet]) / timelines.horizon;
      items[at + 8] = finalSign * items[at + 3];
    }
    for (let planet = 0; planet < size; planet++) this.writeSurroundings(state, planet, items);
    return size;
  }

  /** Goes out through its neighbours, as if every one sent all that it can spare here. */
  private writeSurroundings(state: State, planet: number, items: Float32Array): void {
    const { finalSigns, spare, settled, reach } = this;
    const { neighbours } = this.model.advisor;
    const { horizon } = this.forecast.timelines;
    const growing = finalSigns[planet] * state.galaxy.growth[planet];
    let toMine = horizon;
    let toEnemy = horizon;
    let gathered = settled[planet];
    let worst = gathered;
    let best = gathered;
    let pressure = 0;
    let crowd = 0;
    const { planets, turns: flights, count } = neighbours;
    const row = neighbours.rowOf(planet);
    for (let at = row; at < row + count; at++) {
      const other = planets[at];
      if (finalSigns[other] === 0) continue;
      const turns = flights[at];
      if (turns >= horizon) break;
      if (finalSigns[other] > 0) toMine = Math.min(toMine, turns);
      else toEnemy = Math.min(toEnemy, turns);
      gathered += spare[other];
      worst = Math.min(worst, gathered + growing * turns);
      best = Math.max(best, gathered + growing * turns);
      pressure += settled[other] * reach[turns];
      crowd += Math.abs(settled[other]) * reach[turns];
    }
    const at = planet * PLANET_FEATURES;
    items[at + 9] = (2 * toMine) / horizon;
    items[at + 10] = (2 * toEnemy) / horizon;
    items[at + 11] = (toEnemy - toMine) / (Math.abs(toEnemy - toMine) + 0.1 * horizon);
    items[at + 12] = 2 * softShips(2 * worst);
    items[at + 13] = 2 * softShips(2 * best);
    items[at + 14] = 2 * softShips(2 * pressure);
    items[at + 15] = pressure / (crowd + 1);
  }
}
