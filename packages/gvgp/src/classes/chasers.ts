// Sprites that head straight for a target, or away from it, whatever is in between.

import { Act } from '../actions.ts';
import { drawDirection, drawDouble } from '../machine/generator.ts';
import type { Behaviour, Kind } from '../machine/kind.ts';
import { ints, memoryOf } from '../machine/memory.ts';
import { drift, pushTo } from '../machine/physics.ts';
import type { Rulebook } from '../machine/rulebook.ts';
import { each, nextInTurn } from '../machine/turns.ts';
import { flag, ignored, integer, real, type, types, type ValuesOf } from '../parameters.ts';
import { findNearest } from './nearest.ts';
import { spriteClass } from './sprite-class.ts';
import { drawWay, poolOfAlternatives, poolOfType } from './targets.ts';
import { RANDOM_NPC, Wanderer, wander, wandererMemory } from './wanderers.ts';

export const CHASER = {
  ...RANDOM_NPC,
  stype: type,
  fleeing: flag(false),
  maxDistance: integer(-1),
};
/** The reference's alternating chasers never flee, whatever their second list says. */
export const ALTERNATE_CHASER = { ...RANDOM_NPC, stype1: types, stype2: ignored, fleeing: ignored };
export const ERRING = { epsilon: real(0) };

const chasing = (parameters: typeof CHASER, needsSight = false) =>
  spriteClass(parameters, {
    memory: wandererMemory,
    behave({ stype, fleeing, maxDistance, cons }, kind, book) {
      const pool = poolOfType(stype, book);
      return (first) => {
        for (let sprite = first; sprite !== 0; sprite = nextInTurn(sprite, kind)) {
          drift(sprite, kind);
          const sight = needsSight ? ints[memoryOf(sprite) + Wanderer.Direction] : Act.Nil;
          const isBlind = needsSight && sight === Act.Nil;
          const targets = isBlind ? 0 : findNearest(sprite, kind, pool(), sight);
          const way = drawWay(sprite, kind, targets, fleeing, maxDistance);
          pushTo(sprite, kind, way || wander(sprite, cons));
        }
      };
    },
  });

function chaseAlternatives(values: ValuesOf<typeof ALTERNATE_CHASER>, kind: Kind, book: Rulebook) {
  const pool = poolOfAlternatives(values.stype1, book);
  return (sprite: number) => {
    drift(sprite, kind);
    const way = drawWay(sprite, kind, findNearest(sprite, kind, pool()), false, -1);
    pushTo(sprite, kind, way || drawDirection());
  };
}

/** Takes a random step in place of a share of the updates. */
export function erring(epsilon: number, kind: Kind, chase: (sprite: number) => void): Behaviour {
  return each(kind, (sprite) => {
    if (drawDouble() >= epsilon) return chase(sprite);
    drift(sprite, kind);
    pushTo(sprite, kind, drawDirection());
  });
}

export const CLASSES = {
  Chaser: chasing(CHASER),
  Fleeing: chasing({ ...CHASER, fleeing: flag(true) }),
  LOSChaser: chasing(CHASER, true),
  AlternateChaser: spriteClass(ALTERNATE_CHASER, {
    behave: (values, kind, book) => each(kind, chaseAlternatives(values, kind, book)),
  }),
  RandomAltChaser: spriteClass(
    { ...ALTERNATE_CHASER, ...ERRING },
    {
      behave: (values, kind, book) =>
        erring(values.epsilon, kind, chaseAlternatives(values, kind, book)),
    },
  ),
};
