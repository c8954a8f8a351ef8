import { type Point, trueDistance } from '../galaxy.ts';
import { HIDDEN } from '../types.ts';
import { type Flight, flightsAt, MARK_TURNS, shareFlown } from './motion.ts';
import { labelPlanet, paintPlanets } from './paint-planets.ts';
import { between, headingOf, type Pen, routeOf, shortCount } from './pen.ts';
import { PLAYERS } from './picture.ts';
import { isInSight, type Scene, unitOf } from './scene.ts';

/** With more fleets than this on the screen, their lines and numbers would hide the map. */
const MOST_FLEETS_IN_DETAIL = 150;
/** With more than this, each is only a speck. */
const MOST_FLEETS_IN_SHAPE = 400;
const STARS = 140;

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
      return {
        owner: flight.owner,
        ships: flight.ships,
        at,
        to,
        size,
        heading: headingOf(from, to),
      };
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
  const planets = scene.planets.filter(({ id }) =>
    isInSight(scene, scene.discs[id], 2 * scene.discs[id].radius),
  );
  paintPlanets(pen, scene, planets);
  paintMarks(pen, scene);
  if (fleets.length > MOST_FLEETS_IN_SHAPE) paintSwarm(pen, fleets);
  else paintFleets(pen, fleets, scene, isDetailed);
  for (const planet of planets)
    labelPlanet(pen, scene.discs[planet.id], planet, scene.isNumbered(planet.id));
}

function paintSwarm(pen: Pen, fleets: ReturnType<typeof fleetsInSight>): void {
  for (const player of PLAYERS) {
    Object.assign(pen.context, { fillStyle: pen.colourOf(player), globalAlpha: 1 });
    for (const { owner, at, size } of fleets) if (owner === player) pen.speck(owner, at, size);
  }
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
