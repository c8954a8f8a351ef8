// Sprites that move of their own accord, with no target.

import type { Act } from '../actions.ts';
import { drawAside, drawBelow, drawDirection } from '../machine/generator.ts';
import { CONTINUOUS } from '../machine/kind.ts';
import {
  dirXOf,
  dirYOf,
  Flag,
  has,
  ints,
  lower,
  memoryOf,
  setDirection,
  setSpeed,
  shiftXOf,
} from '../machine/memory.ts';
import { drift, jump, push, pushTo } from '../machine/physics.ts';
import { each, nextInTurn } from '../machine/turns.ts';
import { flag, integer, real } from '../parameters.ts';
import { NPC, ORIENTED, spriteClass, UNIT_SPEED } from './sprite-class.ts';

export enum Wanderer {
  /** How often it has kept its direction. */
  Held,
  Direction,
}

export const RANDOM_NPC = { ...NPC, ...UNIT_SPEED, cons: integer(0) };
export const wandererMemory = () => [0, 0];

/** Keeps each direction that it draws for `cons` more calls. It starts by standing still. */
export function wander(sprite: number, cons: number): Act {
  if (ints[memoryOf(sprite) + Wanderer.Held] < cons) {
    ints[memoryOf(sprite) + Wanderer.Held]++;
  } else {
    ints[memoryOf(sprite) + Wanderer.Held] = 0;
    ints[memoryOf(sprite) + Wanderer.Direction] = drawDirection();
  }
  return ints[memoryOf(sprite) + Wanderer.Direction];
}

const wandering = (parameters: typeof RANDOM_NPC) =>
  spriteClass(parameters, {
    memory: wandererMemory,
    behave:
      ({ cons }, kind) =>
      (first) => {
        for (let sprite = first; sprite !== 0; sprite = nextInTurn(sprite, kind)) {
          drift(sprite, kind);
          pushTo(sprite, kind, wander(sprite, cons));
        }
      },
  });

const INERTIAL = { ...ORIENTED, physicstype: integer(CONTINUOUS) };
const WALKER = { ...ORIENTED, speed: real(5), max_speed: real(5), airsteering: flag(false) };

export const CLASSES = {
  RandomNPC: wandering(RANDOM_NPC),
  RandomInertial: wandering({ ...RANDOM_NPC, ...INERTIAL }),

  Walker: spriteClass(WALKER, {
    sensesGround: true,
    behave: ({ airsteering, max_speed }, kind) =>
      each(kind, (sprite) => {
        drift(sprite, kind);
        if (airsteering || shiftXOf(sprite) === 0) {
          const side = Math.sign(dirXOf(sprite)) || 2 * drawBelow(2) - 1;
          setDirection(sprite, side, 0);
          push(sprite, kind, side, 0, max_speed);
        }
        setSpeed(sprite, max_speed);
        lower(sprite, Flag.OnGround);
      }),
  }),

  WalkerJumper: spriteClass(
    { ...WALKER, probability: real(0.1), jump_strength: real(1) },
    {
      sensesGround: true,
      behave: ({ probability }, kind) =>
        each(kind, (sprite) => {
          drift(sprite, kind);
          if (has(sprite, Flag.OnGround) && drawAside() < probability) jump(sprite, kind);
          else push(sprite, kind, dirXOf(sprite), dirYOf(sprite));
          lower(sprite, Flag.OnGround);
        }),
    },
  ),
};
