import { NEUTRAL, type Planet } from '../types.ts';
import type { Disc } from './layout.ts';
import { type Pen, shortCount, TURN } from './pen.ts';
import type { Scene } from './scene.ts';

const SMALLEST_TEXT_PX = 7.5;
/** The radius from which a planet has room for its growth as a number. Smaller ones get dots. */
const ROOMY_PX = 17;
const MOST_DOTS = 7;

export function paintPlanets(pen: Pen, scene: Scene, inSight: readonly Planet[]): void {
  const { colours } = pen;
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
}

export function labelPlanet(
  pen: Pen,
  disc: Disc,
  { id, owner, ships, growth }: Planet,
  showsId: boolean,
) {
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
    pen.text(`#${id}`, { x, y: y - radius * 1.2 - idSize * 0.9 }, idSize, muted, surface);
}
