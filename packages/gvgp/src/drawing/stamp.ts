// Draws one sprite on a canvas of its own, to be copied to wherever there is one like it.
import { box, type Figure, isTile, oval, type Part, SIDE, star } from './figures/figure.ts';
import { FIGURES } from './figures/index.ts';
import type { Look } from './looks.ts';
import { BACKDROP, INK, mix, PALETTE } from './palette.ts';

/** The sides on which a tile meets another of its type. */
export enum Join {
  Up = 1,
  Right = 2,
  Down = 4,
  Left = 8,
}

export interface Pose {
  /** In pixels of the screen. */
  readonly width: number;
  readonly height: number;
  /** In degrees, clockwise from the right. */
  readonly heading?: number | null;
  readonly joins?: number;
  /** Whether it is shown though a player would not see it. */
  readonly isGhost?: boolean;
  /** The scale of its mark's badge. */
  readonly badge?: number;
  /** In place of the look's own. */
  readonly colour?: string;
}

type Context = CanvasRenderingContext2D;
type Tones = Record<Part['paint'] | 'outline', string>;

const OUTLINE = 1.1;
const GAZE = 1.9;
/** Each on a square of 10 about the origin. Later marks are numbers. */
const EMBLEMS = [
  oval(0, 0, 2.4),
  'M0-3.3l3.2 5.5h-6.4z',
  'M-3.3-1h6.6v2h-6.6z',
  'M-1-3.3h2V-1h2.3v2H1v2.3h-2V1h-2.3v-2H-1z',
  star(5, 3.9, 1.6, 0, 0),
];

export function blankCanvas(width: number, height: number): Context {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d') as Context;
}

export function stampOf(look: Look, pose: Pose): HTMLCanvasElement {
  const figure = FIGURES[look.figure];
  const context = blankCanvas(pose.width, pose.height);
  const unit = Math.min(pose.width, pose.height) / SIDE;
  const [width, height] = [pose.width / unit, pose.height / unit];
  const { badge = 1 } = pose;
  const tones = tonesOf(pose.colour ?? PALETTE[look.colour], figure);
  context.scale(unit, unit);
  context.lineJoin = 'round';
  context.lineCap = 'round';

  context.save();
  if (isTile(figure)) drawTile(context, figure, tones, width, height, pose.joins ?? 0);
  else drawFigure(context, look, tones, width, height, pose.heading ?? null);
  context.restore();
  if (look.mark > 0) {
    context.save();
    if (isTile(figure)) context.transform(1.4, 0, 0, 1.4, width / 2, height / 2);
    else context.transform(badge, 0, 0, badge, width - 5.3 * badge, height - 5.3 * badge);
    drawMark(context, look.mark, isTile(figure) ? tones : null);
    context.restore();
  }
  if (pose.isGhost) fade(context, figure, width, height);
  return context.canvas;
}

function tonesOf(colour: string, { stance }: Figure): Tones {
  // A black wall would pass for an empty cell.
  if (colour === PALETTE.black && stance === 'wall') colour = mix(colour, PALETTE.gray, 0.35);
  const isBlack = colour === PALETTE.black;
  const isGround = stance === 'ground';
  const own = isGround ? mix(colour, BACKDROP, colour === PALETTE.slate ? 0.8 : 0.45) : colour;
  const isDim = isBlack || (colour === PALETTE.darkgray && stance !== 'wall');
  return {
    ...PALETTE,
    own,
    ink: INK,
    dark: isBlack ? mix(own, 'white', 0.2) : mix(own, INK, isGround ? 0.25 : 0.4),
    light: mix(own, 'white', isGround ? 0.22 : 0.55),
    outline: isDim ? PALETTE.lightgray : INK,
  };
}

function drawParts(context: Context, parts: Figure['parts'], tones: Tones, gaze = [0, 0]): void {
  for (const { path, paint, width, isOutlined, gazes } of parts) {
    const shape = new Path2D(path);
    context.save();
    if (gazes) context.translate(gaze[0], gaze[1]);
    if (isOutlined) stroke(context, shape, tones.outline, (width ?? 0) + 2 * OUTLINE);
    context.fillStyle = tones[paint];
    if (width) stroke(context, shape, tones[paint], width);
    else context.fill(shape);
    context.restore();
  }
}

export function stroke(context: Context, shape: Path2D, colour: string, width: number): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke(shape);
}

function drawFigure(
  context: Context,
  look: Look,
  tones: Tones,
  width: number,
  height: number,
  heading: number | null,
): void {
  const { stance, parts } = FIGURES[look.figure];
  // A stretched figure would be hard to know, so a long sprite is a slab that carries one.
  if (Math.max(width, height) > 1.25 * SIDE) {
    const path = box(1, 1, width - 2, height - 2, 5);
    drawParts(context, [{ path, paint: 'dark', isOutlined: true }], tones);
  }
  const angle = ((heading ?? 0) * Math.PI) / 180;
  const isLeftward = Math.cos(angle) < -0.01;
  context.translate(width / 2, height / 2);
  if (stance === 'turned') context.rotate(angle);
  if (stance === 'mirrored' && isLeftward) context.scale(-1, 1);
  // The outlines of the widest figures need a little room.
  context.scale(0.95 * look.scale, 0.95 * look.scale);
  context.translate(-SIDE / 2, -SIDE / 2);
  const reach = heading === null ? 0 : GAZE;
  drawParts(context, parts, tones, [reach * Math.cos(angle), reach * Math.sin(angle)]);
}

function drawTile(
  context: Context,
  { stance, parts }: Figure,
  tones: Tones,
  width: number,
  height: number,
  joins: number,
): void {
  const { Up, Right, Down, Left } = Join;
  // Where it joins, its edge is pushed out of the canvas.
  const [top, right, bottom, left] = [Up, Right, Down, Left].map((side) => (joins & side ? 9 : 0));
  const shape = new Path2D(box(-left, -top, width + left + right, height + top + bottom, 4));
  context.clip(shape);
  context.fillStyle = tones.own;
  context.fillRect(0, 0, width, height);
  const side = Math.min(context.canvas.width, context.canvas.height);
  const texture = blankCanvas(side, side);
  texture.setTransform(context.getTransform());
  texture.lineCap = 'round';
  drawParts(texture, parts, tones);
  const pattern = context.createPattern(texture.canvas, 'repeat') as CanvasPattern;
  pattern.setTransform(context.getTransform().inverse());
  context.fillStyle = pattern;
  context.fillRect(0, 0, width, height);
  if (stance === 'ground') return;
  context.fillStyle = tones.light;
  if (!top) context.fillRect(0, 0, width, 1.5);
  context.fillStyle = tones.dark;
  if (!bottom) context.fillRect(0, height - 4, width, 4);
  stroke(context, shape, tones.outline, OUTLINE);
}

/** A badge in a figure's corner. On tiles, which come in crowds, it is a part of the texture. */
function drawMark(context: Context, mark: number, tile: Tones | null): void {
  const disc = new Path2D(oval(0, 0, 4.6));
  if (!tile) stroke(context, disc, INK, 1.4);
  context.fillStyle = tile?.own ?? PALETTE.white;
  context.fill(disc);
  context.fillStyle = tile ? mix(tile.light, 'white', 0.15) : INK;
  if (mark <= EMBLEMS.length) context.fill(new Path2D(EMBLEMS[mark - 1]));
  else write(context, `${mark - EMBLEMS.length}`, 8);
}

/** Centred on the origin, and no wider than it is high. */
export function write(context: Context, text: string, size: number): void {
  context.font = `bold ${size}px system-ui, sans-serif`;
  context.textAlign = 'center';
  context.fillText(text, 0, 0.36 * size, size);
}

function fade(context: Context, { stance }: Figure, width: number, height: number): void {
  context.globalCompositeOperation = 'destination-in';
  context.fillStyle = 'rgb(0 0 0 / 45%)';
  context.fillRect(0, 0, width, height);
  if (stance === 'ground') return;
  context.globalCompositeOperation = 'source-over';
  context.setLineDash([2, 3]);
  stroke(context, new Path2D(box(1, 1, width - 2, height - 2, 4)), 'rgb(255 255 255 / 45%)', 0.8);
}
