import { type Point, trueDistance } from '../galaxy.ts';
import { HIDDEN, NEUTRAL, type Planet } from '../types.ts';
import type { Disc, Size } from './layout.ts';
import { type Flight, flightsAt, MARK_TURNS, type Motion, shareFlown } from './motion.ts';
import { between, headingOf, type Pen, routeOf, shortCount, TURN } from './pen.ts';

export interface Scene extends Size {
  readonly discs: readonly Disc[];
  readonly motion: Motion;
  readonly time: number;
  readonly planets: readonly Planet[];
  readonly showsIds: boolean;
}

const SMALLEST_TEXT_PX = 7.5;
/** The radius from which a planet has room for its growth as a number. Smaller ones get dots. */
const ROOMY_PX = 17;
const MOST_DOTS = 7;
/** With more fleets than this on the screen, their lines and numbers would hide the map. */
const MOST_FLEETS_IN_DETAIL = 150;
const STARS = 140;

function isInSight({ width, height }: Size, { x, y }: Point, margin: number): boolean {
  return x > -margin && y > -margin && x < width + margin && y < height + margin;
}

/** A size in pixels for whatever is not a planet, so that all keeps in proportion. */
export function unitOf({ discs }: Scene): number {
  const mean = discs.reduce((sum, { radius }) => sum + radius, 0) / discs.length;
  return Math.min(14, 3 + mean * 0.33);
}

function paintStars(pen: Pen, { width, height, discs }: Scene): void {
  // Among hundreds of planets, a star would be taken for one.
  if (discs.length > 100) return;
  const scatter = (seed: number) => Math.abs(Math.sin(seed) * 10_000) % 1;
  for (let star = 1; star <= STARS; star++) {
    const at = { x: width * scatter(star), y: height * scatter(star + STARS) };
    pen.circle(at, star % 5 === 0 ? 1.1 : 0.6).fill(pen.colours.muted, 0.2);
  }
}

/** Fleets fly from rim to rim, unless their true places decide whether they collide. */
function pathOf({ discs, motion }: Scene, { source, destination }: Flight): [Point, Point] {
  const [from, to] = [discs[source], discs[destination]];
  return motion.after.collisions ? [from, to] : routeOf(from, to);
}

function fleetsInSight(scene: Scene, unit: number) {
  return flightsAt(scene.motion, scene.time)
    .map((flight) => {
      const [from, to] = pathOf(scene, flight);
      const at = between(from, to, shareFlown(flight, scene.time));
      const weight = flight.ships === HIDDEN ? 1 : Math.min(2.5, Math.log10(flight.ships));
      const size = unit * (0.55 + 0.28 * weight);
      return { ...flight, at, to, size, heading: headingOf(from, to) };
    })
    .filter(({ at }) => isInSight(scene, at, 4 * unit));
}

export function paintScene(pen: Pen, scene: Scene): void {
  const fleets = fleetsInSight(scene, unitOf(scene));
  const isDetailed = fleets.length <= MOST_FLEETS_IN_DETAIL;
  paintStars(pen, scene);
  for (const { owner, at, to } of isDetailed ? fleets : []) {
    pen.line(at, to).stroke(pen.colourOf(owner), 1, 0.3);
  }
  paintPlanets(pen, scene);
  paintMarks(pen, scene);
  paintFleets(pen, fleets, scene, isDetailed);
}

function paintFleets(
  pen: Pen,
  fleets: ReturnType<typeof fleetsInSight>,
  scene: Scene,
  isDetailed: boolean,
): void {
  const { surface } = pen.colours;
  const unit = unitOf(scene);
  for (const { owner, at, size, heading } of fleets) {
    pen.fleet(owner, at, size, heading).stroke(surface, 2);
    pen.fill(pen.colourOf(owner));
  }
  if (!isDetailed || unit < 5) return;

  // The largest come first, and a number that has no room above or below its fleet is left out.
  const fontSize = Math.max(9, unit * 1.15);
  const taken = scene.discs.filter((disc) => isInSight(scene, disc, 0));
  const isFree = (spot: Point) =>
    taken.every((disc) => trueDistance(disc, spot) > disc.radius + fontSize / 2);
  for (const { ships, at, size } of fleets.sort((a, b) => b.ships - a.ships)) {
    const spot = [-1, 1]
      .map((side) => ({ x: at.x, y: at.y + side * (size + 0.7 * fontSize) }))
      .find(isFree);
    if (ships === HIDDEN || !spot) continue;
    taken.push({ ...spot, radius: fontSize });
    pen.text(shortCount(ships), spot, fontSize, pen.colours.text, surface);
  }
}

function paintPlanets(pen: Pen, scene: Scene): void {
  const { colours } = pen;
  const inSight = scene.planets.filter(({ id }) =>
    isInSight(scene, scene.discs[id], 2 * scene.discs[id].radius),
  );
  for (const { id, owner } of inSight) {
    const disc = scene.discs[id];
    const colour = pen.colourOf(owner);
    if (owner === NEUTRAL) {
      pen.planet(owner, disc, disc.radius).fill(colours.raised);
      pen.stroke(colour, disc.radius < 6 ? 0.75 : 1.25, 0.7);
    } else {
      if (disc.radius >= 6) pen.planet(owner, disc, disc.radius * 1.2).fill(colour, 0.18);
      pen.planet(owner, disc, disc.radius).fill(colour);
    }
  }
  for (const planet of inSight) labelPlanet(pen, scene.discs[planet.id], planet, scene.showsIds);
}

function labelPlanet(pen: Pen, disc: Disc, { id, owner, ships, growth }: Planet, showsId: boolean) {
  const { x, y, radius } = disc;
  const { text, muted, surface } = pen.colours;
  if (radius * 1.15 < SMALLEST_TEXT_PX) return;
  const count = shortCount(ships);
  const ink = owner === NEUTRAL ? text : pen.onSeat;
  const isRoomy = radius >= ROOMY_PX;
  const tallest = isRoomy ? radius * 0.72 : Math.min(13, radius * 1.15);
  const fontSize = Math.max(SMALLEST_TEXT_PX, Math.min(tallest, (2.6 * radius) / count.length));
  pen.text(count, { x, y: isRoomy ? y - radius * 0.17 : y }, fontSize, ink);
  if (isRoomy) {
    const faint = owner === NEUTRAL ? muted : ink;
    pen.text(
      `+${shortCount(growth)}`,
      { x, y: y + radius * 0.5 },
      Math.max(9, radius * 0.4),
      faint,
    );
  } else if (growth <= MOST_DOTS) {
    const orbit = radius + 3.5;
    for (let dot = 0; dot < growth; dot++) {
      const angle = TURN / 4 + ((dot - (growth - 1) / 2) * 4.2) / orbit;
      const at = { x: x + orbit * Math.cos(angle), y: y + orbit * Math.sin(angle) };
      pen.circle(at, 1.3).fill(pen.colourOf(owner));
    }
  }
  const idSize = Math.max(9, radius * 0.36);
  if (showsId)
    pen.text(`#${id}`, { x, y: y - radius * 1.2 - idSize * 0.5 }, idSize, muted, surface);
}

/** A ring spreads from a planet that has changed hands, and a burst marks where a fleet was lost. */
function paintMarks(pen: Pen, scene: Scene): void {
  const { motion, discs, time } = scene;
  const unit = unitOf(scene);
  const ageOf = (at: number) => (time - at) / MARK_TURNS;
  const isShown = (age: number) => age >= 0 && age < 1;
  for (const { planet, owner, at } of motion.captures) {
    const age = ageOf(at);
    if (!isShown(age)) continue;
    const radius = discs[planet].radius * 1.2 + unit * (0.5 + 2 * age);
    pen.planet(owner, discs[planet], radius).stroke(pen.colourOf(owner), unit * 0.3, 1 - age);
  }
  for (const wreck of motion.wrecks) {
    const age = ageOf(wreck.ends);
    if (!isShown(age)) continue;
    const at = between(...pathOf(scene, wreck), shareFlown(wreck, wreck.ends));
    const spikes = Array.from({ length: 16 }, (_, at) => unit * (1 + age) * (at % 2 ? 0.55 : 1.4));
    pen.polygon(at, spikes).fill(pen.colourOf(wreck.owner), 0.5 * (1 - age));
    pen.stroke(pen.colours.text, 1, 1 - age);
  }
}
