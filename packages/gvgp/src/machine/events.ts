import type { EventView } from '../types.ts';
import { Flag, Head, has, idOf, ints, kindOf, playerOf, world, xOf, yOf } from './memory.ts';

/** States share the history behind an event. */
export interface GameEvent extends EventView {
  readonly earlier: GameEvent | null;
}

const isActive = (sprite: number) => kindOf(sprite).isAvatar || has(sprite, Flag.FromAvatar);
const playerBit = (sprite: number) => (1 << (playerOf(sprite) + 1)) >> 1;

export function recordEvent(subject: number, partner: number): void {
  const active = isActive(subject) ? subject : partner;
  if (!isActive(active)) return;
  const passive = active === subject ? partner : subject;
  const tick = ints[Head.Tick];
  const fromAvatar = !kindOf(active).isAvatar;
  const activeType = kindOf(active).type;
  const passiveType = kindOf(passive).type;
  // Of a tick's events between the same two types, only the first is kept.
  for (let event = world.lastEvent; event?.tick === tick; event = event.earlier) {
    const sameTypes = event.activeType === activeType && event.passiveType === passiveType;
    if (sameTypes && event.fromAvatar === fromAvatar) return;
  }
  world.lastEvent = {
    tick,
    fromAvatar,
    activeType,
    activeId: idOf(active),
    passiveType,
    passiveId: idOf(passive),
    x: xOf(active),
    y: yOf(active),
    players: playerBit(active) | playerBit(passive),
    earlier: world.lastEvent,
  };
}
