// The three movements (step, drift and push) under GRID and CONT physics. The order of the
// floating-point operations is the reference's, and must stay so.

import { type Act, STEP_X, STEP_Y } from '../actions.ts';
import { place } from './contacts.ts';
import type { Kind } from './kind.ts';
import {
  dirXOf,
  dirYOf,
  Fixed,
  Flag,
  has,
  ints,
  lower,
  prevXOf,
  prevYOf,
  Sprite,
  setDirection,
  setSpeed,
  speedOf,
  xOf,
  yOf,
} from './memory.ts';

const GRAVITY_IN_WATER = 0.2;
const JUMP_PIXELS = 5;

export const lengthOf = (x: number, y: number) => Math.sqrt(x * x + y * y);

/** What to divide a vector by to make it a unit. Zero stays zero. */
export const normOf = (x: number, y: number) => lengthOf(x, y) || 1;

export function setUnitDirection(sprite: number, x: number, y: number): void {
  const norm = normOf(x, y);
  setDirection(sprite, x / norm, y / norm);
}

export function copyDirection(sprite: number, from: number): void {
  setDirection(sprite, dirXOf(from), dirYOf(from));
}

export function gravityOf(sprite: number, kind: Kind): number {
  return has(sprite, Flag.InWater) ? GRAVITY_IN_WATER : kind.traits.gravity;
}

/** Moves by whole pixels if the cooldown allows, and says whether it did. */
export function step(sprite: number, kind: Kind, x: number, y: number, pixels: number): boolean {
  if (ints[sprite + Sprite.Idle] < kind.cooldown || (x === 0 && y === 0)) return false;
  const length = pixels !== 0 ? pixels : speedOf(sprite) | 0;
  if (length === 0) return false;
  ints[sprite + Sprite.Idle] = 0;
  place(
    sprite,
    kind,
    (xOf(sprite) + ((x * length) | 0)) | 0,
    (yOf(sprite) + ((y * length) | 0)) | 0,
  );
  return true;
}

/** The movement that a sprite makes of itself. */
export function drift(sprite: number, kind: Kind): void {
  if (!kind.drifts) return;
  if (has(sprite, Flag.Fresh)) {
    lower(sprite, Flag.Fresh);
  } else if (kind.isContinuous) {
    driftContinuously(sprite, kind);
  } else if (has(sprite, Flag.Oriented)) {
    const speed = speedOf(sprite);
    const pixels = ((speed === -1 ? 1 : speed) * ints[Fixed.BlockSize]) | 0;
    step(sprite, kind, dirXOf(sprite), dirYOf(sprite), pixels);
  }
}

function driftContinuously(sprite: number, kind: Kind): void {
  if (speedOf(sprite) === 0) return;
  const { mass, friction } = kind.traits;
  step(sprite, kind, dirXOf(sprite), dirYOf(sprite), speedOf(sprite) | 0);
  const gravity = gravityOf(sprite, kind);
  if (gravity > 0 && mass > 0 && !has(sprite, Flag.OnGround)) {
    accelerate(sprite, kind, 0, gravity * mass, 0);
  }
  setSpeed(sprite, speedOf(sprite) * (1 - friction));
}

/** Pushes at a speed, of which 0 stands for its own. Says whether a GRID sprite has moved. */
export function push(sprite: number, kind: Kind, x: number, y: number, speed = 0): boolean {
  if (kind.isContinuous) {
    accelerate(sprite, kind, x, y, speed);
    return false;
  }
  if (kind.isStationary || (x === 0 && y === 0)) return false;
  if (kind.turnsInPlace && has(sprite, Flag.Oriented)) {
    if (x !== dirXOf(sprite) || y !== dirYOf(sprite)) {
      setDirection(sprite, x, y);
      return false;
    }
  }
  const blocks = speed !== 0 ? speed : speedOf(sprite) || 1;
  return step(sprite, kind, x, y, (blocks * ints[Fixed.BlockSize]) | 0);
}

/** Pushes at its own speed, in the direction of an action. */
export function pushTo(sprite: number, kind: Kind, direction: Act): boolean {
  return push(sprite, kind, STEP_X[direction], STEP_Y[direction]);
}

function accelerate(sprite: number, kind: Kind, x: number, y: number, given: number): void {
  const { max_speed: maxSpeed } = kind.traits;
  const mass = Math.fround(kind.traits.mass);
  const speed = given === 0 || given === -1 ? speedOf(sprite) : given;
  const velocityX = x / mass + dirXOf(sprite) * speed;
  const velocityY = y / mass + dirYOf(sprite) * speed;
  const length = lengthOf(velocityX, velocityY);
  setSpeed(sprite, maxSpeed !== -1 && length > maxSpeed ? maxSpeed : length);
  setUnitDirection(sprite, velocityX, velocityY);
}

/** Lets the sprite step again in this tick. */
export function skipCooldown(sprite: number, kind: Kind): void {
  ints[sprite + Sprite.Idle] = kind.cooldown;
}

export function jump(sprite: number, kind: Kind): void {
  setDirection(sprite, dirXOf(sprite), 0);
  push(sprite, kind, 0, -kind.traits.jump_strength);
  skipCooldown(sprite, kind);
  step(sprite, kind, 0, -1, JUMP_PIXELS);
}

export function takeBox(sprite: number, kind: Kind, x: number, y: number, size: number): void {
  if (x === xOf(sprite) && y === yOf(sprite) && size === ints[sprite + Sprite.Size]) return;
  ints[sprite + Sprite.Size] = size;
  place(sprite, kind, x, y);
}

export function returnToPrev(sprite: number, kind: Kind): void {
  takeBox(sprite, kind, prevXOf(sprite), prevYOf(sprite), ints[sprite + Sprite.PrevSize]);
}
