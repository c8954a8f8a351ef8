// Sprites that at most drift and grow old.

import { Act, STEP_X, STEP_Y } from '../actions.ts';
import { drawDirection, drawDouble } from '../machine/generator.ts';
import type { Kind } from '../machine/kind.ts';
import { create, kill } from '../machine/lifecycle.ts';
import {
  dirXOf,
  dirYOf,
  ints,
  memoryOf,
  prevHeightOf,
  prevWidthOf,
  prevXOf,
  prevYOf,
  Sprite,
  setDirection,
} from '../machine/memory.ts';
import { drift } from '../machine/physics.ts';
import { each, nextInTurn } from '../machine/turns.ts';
import {
  direction,
  flag,
  integer,
  lenient,
  optionalCreatedType,
  optionalType,
  type Parameters,
  real,
  resource,
} from '../parameters.ts';
import { ORIENTED, STATIC, spriteClass, UNIT_SPEED } from './sprite-class.ts';

export function driftAndAge(sprite: number, kind: Kind): void {
  drift(sprite, kind);
  if (kind.timeToLive >= 0 && ints[sprite + Sprite.Age]++ >= kind.timeToLive) kill(sprite);
}

const basic = (parameters: Parameters) =>
  spriteClass(parameters, {
    isBasic: true,
    onlyDrifts: true,
    behave: (_, kind) => (first) => {
      for (let sprite = first; sprite !== 0; sprite = nextInTurn(sprite, kind))
        driftAndAge(sprite, kind);
    },
  });

export const RESOURCE = {
  is_resource: flag(true),
  value: integer(1),
  limit: integer(2),
  resource_name: resource,
};
export const PORTAL = { ...STATIC, portal: flag(true), stype: lenient(optionalType) };
const MISSILE = { ...UNIT_SPEED, ...ORIENTED };
const FLICKER = { limit: integer(1) };

enum Flickering {
  Age,
}

function flicker(sprite: number, kind: Kind, limit: number): void {
  driftAndAge(sprite, kind);
  if (ints[memoryOf(sprite) + Flickering.Age]++ > limit) kill(sprite);
}

const flickering = (parameters: typeof FLICKER) =>
  spriteClass(parameters, {
    onlyDrifts: true,
    memory: () => [0],
    behave:
      ({ limit }, kind) =>
      (first) => {
        for (let sprite = first; sprite !== 0; sprite = nextInTurn(sprite, kind))
          flicker(sprite, kind, limit);
      },
  });

export const CLASSES = {
  Immovable: basic(STATIC),
  Door: basic({ ...STATIC, portal: flag(true) }),
  Passive: basic({}),
  SpriteProducer: basic({}),
  Conveyor: basic({ ...STATIC, ...ORIENTED }),
  Portal: basic(PORTAL),
  Resource: basic(RESOURCE),
  ResourcePack: basic({ ...RESOURCE, ...STATIC }),
  Missile: basic(MISSILE),
  ErraticMissile: basic(MISSILE),

  RandomMissile: spriteClass(
    { ...MISSILE, orientation: direction(-1, -1) },
    {
      behave: (_, kind) =>
        each(kind, (sprite) => {
          if (dirXOf(sprite) === -1 && dirYOf(sprite) === -1) {
            const heading = drawDirection();
            setDirection(sprite, STEP_X[heading], STEP_Y[heading]);
          }
          drift(sprite, kind);
        }),
    },
  ),

  Flicker: flickering(FLICKER),
  OrientedFlicker: flickering({ ...FLICKER, ...ORIENTED }),

  Spreader: spriteClass(
    { ...FLICKER, spreadprob: real(1), stype: optionalCreatedType },
    {
      onlyDrifts: true,
      memory: () => [0],
      behave({ limit, spreadprob, stype }, kind, book) {
        const offspring = book.optionalKind(stype) ?? kind;
        return each(kind, (sprite) => {
          flicker(sprite, kind, limit);
          if (ints[memoryOf(sprite) + Flickering.Age] !== 2) return;
          for (let side = Act.Up; side <= Act.Right; side++) {
            if (drawDouble() >= spreadprob) continue;
            const x = prevXOf(sprite) + STEP_X[side] * prevWidthOf(sprite);
            create(offspring, x, prevYOf(sprite) + STEP_Y[side] * prevHeightOf(sprite));
          }
        });
      },
    },
  ),
};
