import { countOf } from '@agon/engine/errors';
import type { Order, Owner } from '../types.ts';
import type { Disc } from './layout.ts';
import { between, headingOf, type Pen, routeOf, shortCount } from './pen.ts';
import { type Scene, unitOf } from './scene.ts';

/** What a person has ordered, and is about to. */
export interface Plans {
  readonly player: Owner;
  readonly orders: readonly Order[];
  readonly source?: number;
  /** The order that a click would give, with its trip in turns. */
  readonly aim?: { readonly order: Order; readonly turns: number };
}

export function paintPlans(pen: Pen, scene: Scene, { player, orders, source, aim }: Plans): void {
  const { text, surface } = pen.colours;
  const unit = Math.max(6, unitOf(scene));
  /** Returns its middle. */
  function arrow([from, to]: Order, colour: string, dashes?: number[]) {
    const padded = (id: number) => ({ ...scene.discs[id], radius: scene.discs[id].radius * 1.2 });
    const [tail, tip] = routeOf(padded(from), padded(to));
    const heading = headingOf(scene.discs[from], scene.discs[to]);
    const head = { x: tip.x - unit * Math.cos(heading), y: tip.y - unit * Math.sin(heading) };
    pen.line(tail, head).stroke(colour, unit * 0.3, 0.9, dashes);
    pen.polygon(head, [unit, unit * 0.8, unit * 0.8], heading).fill(colour);
    return between(tail, tip, 0.5);
  }
  const fontSize = Math.max(12, unit * 1.4);
  for (const order of orders) {
    pen.text(shortCount(order[2]), arrow(order, pen.colourOf(player)), fontSize, text, surface);
  }
  if (source === undefined) return;
  const disc = scene.discs[source];
  pen.planet(player, disc, disc.radius * 1.2 + 2).stroke(text, 2.5);
  if (!aim) return;
  const [, destination, ships] = aim.order;
  arrow(aim.order, pen.colours.muted, [unit * 0.5, unit * 0.7]);
  const label = `${shortCount(ships)} in ${countOf(aim.turns, 'turn')}`;
  paintTag(pen, scene, scene.discs[destination], label, fontSize);
}

/** Above a planet, clear of a finger on it, or else below. */
function paintTag(pen: Pen, { width }: Scene, disc: Disc, label: string, fontSize: number): void {
  const half = label.length * fontSize * 0.29;
  const lift = disc.radius * 1.2 + 8 + fontSize;
  const x = Math.max(half + fontSize, Math.min(width - half - fontSize, disc.x));
  const y = disc.y > lift + fontSize ? disc.y - lift : disc.y + lift;
  pen.line({ x: x - half, y }, { x: x + half, y }).stroke(pen.colours.text, fontSize * 1.7);
  pen.text(label, { x, y }, fontSize, pen.colours.surface);
}

/** Four corners around the planet that the pointer or the keys are on. */
export function paintCursor(pen: Pen, { discs }: Scene, planet: number): void {
  const { x, y, radius } = discs[planet];
  const reach = radius * 1.2 + 5;
  const arm = reach * 0.35;
  const dashes = [arm, 2 * (reach - arm), arm, 0];
  pen.polygon({ x, y }, new Array(4).fill(reach * Math.SQRT2), Math.PI / 4);
  pen.stroke(pen.colours.text, 1.75, 0.85, dashes);
}
