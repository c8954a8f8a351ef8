// Maps with the properties of those in the 2010 finals. Stored replays name only the seed, so any
// change to what is drawn here is a new version of the game. There is no trigonometry, because
// JavaScript engines may round it differently.
import type { Random } from '@agon/engine';
import { type Point, trueDistance } from './galaxy.ts';
import { type MapPlanet, NEUTRAL, type PlanetMap } from './types.ts';

const FINALS_RADIUS = 15;
const FINALS_MAX_PLANETS = 30;
/** No distance comes this close to a whole number, so every language rounds it alike. */
const ROUNDING_MARGIN = 0.002;

/** Planets so far, around a centre at the origin. */
class Layout {
  readonly planets: MapPlanet[] = [];
  readonly radius: number;
  private readonly random: Random;

  constructor(radius: number, random: Random) {
    this.radius = radius;
    this.random = random;
  }

  /** Evenly spread by area. */
  pointInDisc(): Point {
    for (;;) {
      const x = 2 * this.random.fraction() - 1;
      const y = 2 * this.random.fraction() - 1;
      if (x * x + y * y < 1) return { x: x * this.radius, y: y * this.radius };
    }
  }

  /** Draws a planet or a pair again and again, until it keeps its distance from all others. */
  findRoom(draw: () => Point[], turnsApart = 2): Point[] {
    for (;;) {
      const points = draw();
      const [first, second] = points;
      if (second && !wellApart(first, second, turnsApart)) continue;
      // The layout is symmetric, so where one of a pair fits, the other does too.
      if (this.planets.every((planet) => wellApart(first, planet, 2))) return points;
    }
  }

  addNeutrals(points: Point[], maxShips = 100, minGrowth = 1): void {
    const ships = this.random.between(1, maxShips);
    const growth = this.random.between(minGrowth, 5);
    for (const { x, y } of points) this.planets.push({ x, y, owner: NEUTRAL, ships, growth });
  }
}

function wellApart(a: Point, b: Point, turns: number): boolean {
  const distance = trueDistance(a, b);
  const excess = distance - Math.floor(distance);
  return distance > turns - 1 && excess > ROUNDING_MARGIN && excess < 1 - ROUNDING_MARGIN;
}

const ORIGIN: Point = { x: 0, y: 0 };
const scaled = ({ x, y }: Point, factor: number): Point => ({ x: x * factor, y: y * factor });
const opposite = (point: Point) => scaled(point, -1);
const unit = (point: Point) => scaled(point, 1 / trueDistance(point, ORIGIN));

function mirrored(point: Point, axis: Point): Point {
  const along = 2 * (point.x * axis.x + point.y * axis.y);
  return { x: along * axis.x - point.x, y: along * axis.y - point.y };
}

/**
 * A symmetric map: planet 0 is the centre, and planets 1 and 2 are the homes. Without `size` it has
 * 15 to 30 planets. Larger maps get a larger disc, and so are no denser.
 */
export function generateMap(random: Random, size?: number): PlanetMap {
  // Point symmetry needs an odd number of planets.
  const pointSymmetric = random.chance(0.5) && (size === undefined || size % 2 === 1);
  let count = size ?? random.between(15, FINALS_MAX_PLANETS);
  if (pointSymmetric && count % 2 === 0) count = count === FINALS_MAX_PLANETS ? 15 : count + 1;

  const layout = new Layout(
    FINALS_RADIUS * Math.sqrt(Math.max(1, count / FINALS_MAX_PLANETS)),
    random,
  );
  const { planets, radius } = layout;
  layout.addNeutrals([ORIGIN], 100, 0);

  const axis = unit(layout.pointInDisc());
  const withTwin = (point: Point) => [
    point,
    pointSymmetric ? opposite(point) : mirrored(point, axis),
  ];
  const drawPair = () => withTwin(layout.pointInDisc());

  const homes = layout.findRoom(() => {
    const pair = drawPair();
    return trueDistance(pair[0], ORIGIN) >= 2 ? pair : [ORIGIN];
  }, 4);
  for (const [index, { x, y }] of homes.entries()) {
    planets.push({ x, y, owner: index + 1, ships: 100, growth: 5 });
  }

  // Some neutrals lie on the line that is equally far from both homes, and the rest come in pairs.
  const midline = pointSymmetric ? unit({ x: -homes[0].y, y: homes[0].x }) : axis;
  const onMidline = Math.min(count - 3, 2 * random.below(3) + ((count - 3) % 2));
  while (planets.length < 3 + onMidline) {
    const points = layout.findRoom(() => {
      const point = scaled(midline, radius * Math.sqrt(random.fraction()));
      return pointSymmetric ? withTwin(point) : [point];
    });
    layout.addNeutrals(points);
  }

  // One pair is cheap enough to take without losing the home to an immediate rush.
  let maxShips = Math.min(100, 5 * Math.ceil(trueDistance(homes[0], homes[1])) - 1);
  while (planets.length < count) {
    layout.addNeutrals(layout.findRoom(drawPair), maxShips);
    maxShips = 100;
  }

  return {
    planets: planets.map(({ x, y, owner, ships, growth }) => ({
      x: x + radius,
      y: y + radius,
      owner,
      ships,
      growth,
    })),
    fleets: [],
  };
}
