// Where the planets are on the screen, and how large.
import { type Point, trueDistance } from '../galaxy.ts';
import type { Site } from '../types.ts';

export interface Disc extends Point {
  readonly radius: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** In the map's own units. */
export interface Layout extends Size {
  readonly middle: Point;
  readonly discs: readonly Disc[];
  readonly largestRadius: number;
}

export interface Camera {
  /** At 1 the whole map fits. */
  readonly zoom: number;
  readonly centre: Point;
}

/** The distance between two planets, in sums of their radii, that leaves room for their halos. */
const ELBOW_ROOM = 1.2;
const NUDGES = 4;
const LARGEST_RADIUS_PX = 40;
const SMALLEST_RADIUS_PX = 1.5;
const MARGIN_PX = 14;
/** How near to a planet's edge counts as on it, for a finger. */
const REACH_PX = 18;

/** Planets are sized by their growth. Those that would touch move a little apart, or else shrink. */
export function layOut(sites: readonly Site[]): Layout {
  const span = boundsOf(sites.map((site) => ({ ...site, radius: 0 })));
  const spacing = (Math.max(span.width, span.height) || 1) / Math.sqrt(Math.max(sites.length, 20));
  const mostGrowth = Math.max(1, ...sites.map(({ growth }) => growth));
  const nudged = sites.map(({ x, y, growth }) => ({
    x,
    y,
    radius: spacing * (0.14 + (0.12 * growth) / mostGrowth),
  }));
  for (let round = 0; round < NUDGES; round++) {
    forEachCrowdedPair(nudged, (a, b, room) => {
      const share = Math.min(1, 1 / room - 1) / 2;
      const [dx, dy] = [(b.x - a.x) * share, (b.y - a.y) * share];
      [a.x, a.y, b.x, b.y] = [a.x - dx, a.y - dy, b.x + dx, b.y + dy];
    });
  }
  const rooms = new Map<Disc, number>();
  forEachCrowdedPair(nudged, (a, b, room) => {
    for (const disc of [a, b]) rooms.set(disc, Math.min(room, rooms.get(disc) ?? 1));
  });
  const discs = nudged.map((disc) => ({ ...disc, radius: disc.radius * (rooms.get(disc) ?? 1) }));
  const largestRadius = Math.max(...discs.map(({ radius }) => radius));
  return { ...boundsOf(discs), discs, largestRadius };
}

/** `room` is the share that they have of the distance that they need. */
function forEachCrowdedPair<D extends Disc>(
  discs: readonly D[],
  visit: (a: D, b: D, room: number) => void,
): void {
  const fromLeft = discs.toSorted((a, b) => a.x - b.x);
  const reach = 2 * ELBOW_ROOM * Math.max(...discs.map(({ radius }) => radius));
  for (const [at, a] of fromLeft.entries()) {
    for (let next = at + 1; next < fromLeft.length && fromLeft[next].x - a.x < reach; next++) {
      const b = fromLeft[next];
      const room = trueDistance(a, b) / (ELBOW_ROOM * (a.radius + b.radius));
      if (room < 1) visit(a, b, room);
    }
  }
}

function boundsOf(discs: readonly Disc[]): Size & { middle: Point } {
  const [[left, right], [top, bottom]] = (['x', 'y'] as const).map((axis) => [
    Math.min(...discs.map((disc) => disc[axis] - disc.radius)),
    Math.max(...discs.map((disc) => disc[axis] + disc.radius)),
  ]);
  const middle = { x: (left + right) / 2, y: (top + bottom) / 2 };
  return { middle, width: right - left, height: bottom - top };
}

/** Pixels to one unit of the map. */
export function scaleOf(layout: Layout, { width, height }: Size, zoom: number): number {
  const filling = (pixels: number, units: number) => Math.max(1, pixels - 2 * MARGIN_PX) / units;
  return zoom * Math.min(filling(width, layout.width), filling(height, layout.height));
}

/** The nearest camera that stays over the map. */
export function confine({ zoom, centre }: Camera, layout: Layout, size: Size): Camera {
  const scale = scaleOf(layout, size, zoom);
  const within = (axis: 'x' | 'y', side: keyof Size) => {
    const slack = Math.max(0, layout[side] - (size[side] - 2 * MARGIN_PX) / scale) / 2;
    const middle = layout.middle[axis];
    return Math.max(middle - slack, Math.min(middle + slack, centre[axis]));
  };
  return { zoom, centre: { x: within('x', 'width'), y: within('y', 'height') } };
}

/** The planets in pixels. */
export function project(layout: Layout, size: Size, { zoom, centre }: Camera): Disc[] {
  const scale = scaleOf(layout, size, zoom);
  const largest = Math.max(LARGEST_RADIUS_PX, size.height / 18);
  const sizing = Math.min(scale, largest / layout.largestRadius);
  return layout.discs.map(({ x, y, radius }) => ({
    x: size.width / 2 + (x - centre.x) * scale,
    y: size.height / 2 + (y - centre.y) * scale,
    // A planet that has shrunk to make room becomes legible as the camera comes near.
    radius: Math.max(radius * sizing, Math.min(radius * scale, largest / 3), SMALLEST_RADIUS_PX),
  }));
}

function leastBy(discs: readonly Disc[], cost: (disc: Disc) => number, limit: number) {
  const costs = discs.map(cost);
  const least = Math.min(...costs);
  return least < limit ? costs.indexOf(least) : undefined;
}

export function planetAt(discs: readonly Disc[], point: Point): number | undefined {
  return leastBy(discs, (disc) => trueDistance(disc, point) - disc.radius, REACH_PX);
}

/** The next planet in a direction, which is a vector of length 1. Straight ahead is preferred. */
export function planetToward(discs: readonly Disc[], from: number, way: Point): number | undefined {
  const cost = ({ x, y }: Disc) => {
    const [dx, dy] = [x - discs[from].x, y - discs[from].y];
    const ahead = dx * way.x + dy * way.y;
    return ahead > 0 ? ahead + 2 * Math.abs(dx * way.y - dy * way.x) : Number.POSITIVE_INFINITY;
  };
  return leastBy(discs, cost, Number.POSITIVE_INFINITY);
}
