// All of a sprite's state but its type, id and position, as a list of numbers.
import type { Kind } from './kind.ts';
import {
  Flag,
  has,
  ints,
  List,
  prevXOf,
  prevYOf,
  Real,
  reals,
  Sprite,
  xOf,
  yOf,
} from './memory.ts';
import { idleOfTile, markRestless } from './records.ts';

export enum Detail {
  Flags,
  Size,
  PrevX,
  PrevY,
  PrevSize,
  Idle,
  Age,
  Health,
  MaxHealth,
  Speed,
  DirX,
  DirY,
  Rotation,
  /** What its class remembers, and then its resources. */
  Memory,
}

const REALS = Detail.Memory - Detail.Speed;

/** JSON has no NaN, infinity or negative zero. */
export const plainNumber = (value: number) => (Number.isFinite(value) ? value + 0 : 0);

export function detailsOf(sprite: number, kind: Kind): number[] {
  const details = [ints[sprite + Sprite.Flags] & Flag.Lasting];
  for (let word = Sprite.Size; word < Sprite.Reals; word++) details.push(ints[sprite + word]);
  for (let at = 0; at < REALS; at++)
    details.push(plainNumber(reals[(sprite >> 1) + Real.Speed + at]));
  for (let word = Sprite.Memory; word < kind.template.length; word++)
    details.push(ints[sprite + word]);
  return details;
}

/** For a record that has just been added. */
export function setDetails(sprite: number, kind: Kind, details: readonly number[]): void {
  for (let at = 0; at < Detail.Speed; at++) ints[sprite + Sprite.Flags + at] = details[at];
  for (let at = 0; at < REALS; at++)
    reals[(sprite >> 1) + Real.Speed + at] = details[Detail.Speed + at];
  for (let word = Sprite.Memory; word < kind.template.length; word++) {
    ints[sprite + word] = details[Detail.Memory + word - Sprite.Memory];
  }
  if (has(sprite, Flag.Dead)) ints[kind.list + List.Dead]++;
  const isSettled = isAtPrev(sprite) && ints[sprite + Sprite.Idle] >= kind.cooldown;
  if (kind.isPassive && !isSettled) markRestless(sprite);
}

function isAtPrev(sprite: number): boolean {
  const isSameSize = ints[sprite + Sprite.PrevSize] === ints[sprite + Sprite.Size];
  return isSameSize && prevXOf(sprite) === xOf(sprite) && prevYOf(sprite) === yOf(sprite);
}

/** Whether it is as it would be had it stood here, untouched, since the level began. */
export function isPristine(sprite: number, kind: Kind): boolean {
  const { template } = kind;
  if ((ints[sprite + Sprite.Flags] & Flag.Lasting) !== template[Sprite.Flags]) return false;
  if (!isAtPrev(sprite) || ints[sprite + Sprite.Size] !== kind.size) return false;
  if (ints[sprite + Sprite.Idle] !== idleOfTile(kind)) return false;
  for (let word = Sprite.Age; word < template.length; word++) {
    if (ints[sprite + word] !== template[word]) return false;
  }
  return true;
}
