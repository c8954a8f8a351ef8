// The convolutional design: the map as a small picture, now and at times that the fleets foretell.
import type { Tensors } from '@agon/engine';
import type { PlanetWarsModel } from '../model.ts';
import type { State } from '../state.ts';
import type { Site } from '../types.ts';
import { POSITION_FEATURES, softShips } from './forecast.ts';
import { MOVE_FEATURES, OrderEncoder } from './order-encoder.ts';

const SIDE = 10;
const CELLS = SIDE * SIDE;
/** As shares of the horizon. */
const FRAME_TIMES = [0, 0.15, 0.35, 1];
/** Own ships, the enemy's, neutral ones, and own growth less the enemy's. One more plane has all growth. */
const PLANES_PER_FRAME = 4;
const GROWTH_PLANE = FRAME_TIMES.length * PLANES_PER_FRAME;
const USUAL_GROWTH = 4;

/** The picture is the smallest square around the planets, which may share a cell. */
function cellsOf(sites: readonly Site[]): Int32Array {
  const spans = [sites.map(({ x }) => x), sites.map(({ y }) => y)].map((places) => ({
    middle: (Math.max(...places) + Math.min(...places)) / 2,
    length: Math.max(...places) - Math.min(...places),
  }));
  const width = Math.max(1, spans[0].length, spans[1].length);
  const lineOf = (place: number, axis: number) =>
    Math.round((SIDE - 1) * (0.5 + (place - spans[axis].middle) / width));
  return Int32Array.from(sites, ({ x, y }) => lineOf(y, 1) * SIDE + lineOf(x, 0));
}

export class FrameEncoder extends OrderEncoder {
  readonly layout = {
    position: POSITION_FEATURES,
    move: MOVE_FEATURES,
    planes: [GROWTH_PLANE + 1, SIDE, SIDE] as const,
    links: 2,
  };
  private readonly cells: Int32Array;

  constructor(model: PlanetWarsModel) {
    super(model);
    this.cells = cellsOf(model.galaxy.sites);
  }

  protected linkOf(planet: number): number {
    return this.cells[planet];
  }

  protected writePlanets({ galaxy }: State, { planes }: Tensors): number {
    const { timelines, signs, last } = this.forecast;
    planes.fill(0);
    for (let planet = 0; planet < galaxy.size; planet++) {
      const growth = galaxy.growth[planet] / USUAL_GROWTH;
      const cell = this.cells[planet];
      planes[GROWTH_PLANE * CELLS + cell] += growth;
      for (let frame = 0; frame < FRAME_TIMES.length; frame++) {
        const time = Math.round(FRAME_TIMES[frame] * last);
        const sign = signs[timelines.owner(planet, time)];
        const at = frame * PLANES_PER_FRAME * CELLS + cell;
        const plane = sign > 0 ? 0 : sign < 0 ? 1 : 2;
        planes[at + plane * CELLS] += 2 * softShips(timelines.ships(planet, time));
        planes[at + 3 * CELLS] += sign * growth;
      }
    }
    return 0;
  }
}
