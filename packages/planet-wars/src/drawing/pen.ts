// The strokes that the map is made of, in pixels.
import type { Brush, Colours } from '@agon/engine/drawing';
import type { Point } from '../galaxy.ts';
import { HIDDEN, NEUTRAL, type Owner } from '../types.ts';
import type { Disc } from './layout.ts';
import { seatOf } from './picture.ts';

export const TURN = 2 * Math.PI;
/** Below this radius, a hexagon would pass for a circle. */
const TINY_PX = 6;

const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 2 });

export function shortCount(ships: number): string {
  if (ships === HIDDEN) return '?';
  return ships < 1000 ? String(ships) : compact.format(ships);
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** The part of the line between two planets that is outside both. */
export function routeOf(from: Disc, to: Disc): [Point, Point] {
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  return [between(from, to, from.radius / length), between(to, from, to.radius / length)];
}

export const headingOf = (from: Point, to: Point) => Math.atan2(to.y - from.y, to.x - from.x);

export class Pen {
  readonly context: CanvasRenderingContext2D;
  readonly colours: Colours;
  /** For text on a player's colour. */
  readonly onSeat: string;
  private readonly owners: readonly string[];
  private readonly typeface: string;
  private font = '';

  constructor({ context, colours }: Brush) {
    const style = getComputedStyle(context.canvas);
    this.context = context;
    this.colours = colours;
    this.onSeat = style.getPropertyValue('--on-seat');
    this.typeface = style.fontFamily;
    this.owners = [NEUTRAL, 1, 2].map((owner) =>
      owner === NEUTRAL ? colours.muted : colours.seat(seatOf(owner)),
    );
    const settings = { textAlign: 'center', lineCap: 'round', lineJoin: 'round' };
    Object.assign(context, settings);
  }

  colourOf(owner: Owner): string {
    return this.owners[owner];
  }

  /** Fills the path that was last traced. */
  fill(colour: string, opacity = 1): void {
    this.context.globalAlpha = opacity;
    this.context.fillStyle = colour;
    this.context.fill();
  }

  stroke(colour: string, width: number, opacity = 1, dashes: number[] = []): void {
    const { context } = this;
    context.globalAlpha = opacity;
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.setLineDash(dashes);
    context.stroke();
  }

  line(from: Point, to: Point): this {
    this.context.beginPath();
    this.context.moveTo(from.x, from.y);
    this.context.lineTo(to.x, to.y);
    return this;
  }

  circle({ x, y }: Point, radius: number): this {
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, TURN);
    return this;
  }

  /** Corners are evenly spaced in angle, the first at `heading`, and each at its own distance. */
  polygon({ x, y }: Point, radii: readonly number[], heading = 0): this {
    this.context.beginPath();
    for (const [corner, radius] of radii.entries()) {
      const angle = heading + (corner * TURN) / radii.length;
      this.context.lineTo(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
    }
    this.context.closePath();
    return this;
  }

  /** The second player's planets have corners, and all others are round. */
  planet(owner: Owner, centre: Point, radius: number): this {
    if (owner !== 2) return this.circle(centre, radius);
    const [corners, reach] = radius < TINY_PX ? [4, 1.25] : [6, 1.1];
    return this.polygon(centre, new Array(corners).fill(radius * reach));
  }

  dart(centre: Point, size: number, heading: number): this {
    const radii = [1.4, 0.53, 1.15, 0.3, 1.15, 0.53].map((radius) => radius * size);
    return this.polygon(centre, radii, heading);
  }

  /** Likewise the second player's fleets are darts, and the first's are drops. */
  fleet(owner: Owner, centre: Point, size: number, heading: number): this {
    if (owner === 2) return this.dart(centre, size, heading);
    const { x, y } = centre;
    this.context.beginPath();
    this.context.arc(x, y, 0.72 * size, heading + 1.05, heading - 1.05);
    this.context.lineTo(x + 1.45 * size * Math.cos(heading), y + 1.45 * size * Math.sin(heading));
    this.context.closePath();
    return this;
  }

  /** A fleet in a swarm: a square, or for the second player a cross. Rectangles are far quicker than paths. */
  speck(owner: Owner, { x, y }: Point, size: number): void {
    const { context } = this;
    const [left, top] = [Math.round(x), Math.round(y)];
    const half = Math.max(1, Math.round(0.45 * size));
    if (owner !== 2) context.fillRect(left - half, top - half, 2 * half, 2 * half);
    else {
      context.fillRect(left - half - 1, top - 1, 2 * half + 2, 2);
      context.fillRect(left - 1, top - half - 1, 2, 2 * half + 2);
    }
  }

  /** Centred on its digits. A `halo` of that colour keeps it clear of what is under it. */
  text(text: string, { x, y }: Point, size: number, colour: string, halo?: string): void {
    const { context } = this;
    const font = `600 ${Math.round(size)}px ${this.typeface}`;
    // Setting a font is slow, even to the same one.
    if (font !== this.font) context.font = font;
    this.font = font;
    const baseline = y + 0.36 * size;
    context.globalAlpha = 1;
    if (halo) {
      context.strokeStyle = halo;
      context.lineWidth = size / 3;
      context.setLineDash([]);
      context.strokeText(text, x, baseline);
    }
    context.fillStyle = colour;
    context.fillText(text, x, baseline);
  }
}
