import type { Galaxy } from './galaxy.ts';

/** On a contest map, these are all the others. */
const MOST_NEIGHBOURS = 30;

/** For each planet a row of the others, from the nearest out. It is filled when first needed. */
export class Neighbours {
  /** The length of a row. */
  readonly count: number;
  readonly planets: Int16Array;
  readonly turns: Int32Array;
  private readonly sortKeys: Float64Array;

  constructor(private readonly galaxy: Galaxy) {
    this.count = Math.min(MOST_NEIGHBOURS, galaxy.size - 1);
    this.planets = new Int16Array(galaxy.size * this.count).fill(-1);
    this.turns = new Int32Array(this.planets.length);
    this.sortKeys = new Float64Array(galaxy.size);
  }

  /** Where the planet's row starts. */
  rowOf(source: number): number {
    const row = source * this.count;
    if (this.planets[row] < 0) this.fill(source, row);
    return row;
  }

  private fill(source: number, row: number): void {
    const { galaxy, sortKeys } = this;
    for (let planet = 0; planet < galaxy.size; planet++) {
      sortKeys[planet] = galaxy.distance(source, planet) * galaxy.size + planet;
    }
    sortKeys[source] = Number.POSITIVE_INFINITY;
    sortKeys.sort();
    for (let rank = 0; rank < this.count; rank++) {
      this.planets[row + rank] = sortKeys[rank] % galaxy.size;
      this.turns[row + rank] = sortKeys[rank] / galaxy.size;
    }
  }
}
