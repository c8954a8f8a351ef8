import type { EventView } from '../types.ts';
import { Flag, Head, has, idOf, ints, kindOf, playerOf, raise, world, xOf, yOf } from './memory.ts';

/** States share the history behind an event. */
export interface GameEvent extends EventView {
  readonly earlier: GameEvent | null;
}

/** Hears from within a tick what events leave out. It may read the workspace, but not change it. */
export interface Witness {
  /** After each collision of an avatar or a shot, and after each edge rule, whose partner is 0. */
  met(subject: number, partner: number): void;
  fired(avatar: number, shot: number): void;
}

export function markShot(avatar: number, shot: number): void {
  raise(shot, Flag.FromAvatar);
  if (world.recordsEvents) world.witness?.fired(avatar, shot);
}

const isActive = (sprite: number) => kindOf(sprite).isAvatar || has(sprite, Flag.FromAvatar);
const playerBit = (sprite: number) => (1 << (playerOf(sprite) + 1)) >> 1;

export function recordEvent(subject: number, partner: number): void {
  const active = isActive(subject) ? subject : partner;
  if (!isActive(active)) return;
  world.witness?.met(subject, partner);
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
