import { drawBelow } from '../machine/generator.ts';
import type { Kind } from '../machine/kind.ts';
import { countOf, create, discard, forceCreate, kill, makeAvatar } from '../machine/lifecycle.ts';
import {
  dirXOf,
  dirYOf,
  Flag,
  Head,
  has,
  idOf,
  ints,
  kindOf,
  nextOf,
  playerOf,
  raise,
  Sprite,
  setDirection,
  world,
  xOf,
  yOf,
} from '../machine/memory.ts';
import { copyDirection } from '../machine/physics.ts';
import { firstOf } from '../machine/records.ts';
import { amountOf, setAmount } from '../machine/resources.ts';
import { Reward } from '../machine/rule.ts';
import {
  createdType,
  flag,
  integer,
  lenient,
  optionalCreatedType,
  type,
  type ValuesOf,
} from '../parameters.ts';
import { effect, Party } from './effect.ts';

const REPLACING = { killSecond: flag(false), forceOrientation: flag(false) };

/** Hands the old sprite's prev, resources and player to its heir, and takes it out of play. */
function succeed(old: number, heir: number): void {
  ints[heir + Sprite.PrevX] = ints[old + Sprite.PrevX];
  ints[heir + Sprite.PrevY] = ints[old + Sprite.PrevY];
  ints[heir + Sprite.PrevSize] = ints[old + Sprite.PrevSize];
  for (const resource of world.book.resources) setAmount(heir, resource, amountOf(old, resource));
  if (kindOf(old).isAvatar && kindOf(heir).isAvatar) {
    if (playerOf(old) >= 0) makeAvatar(heir, playerOf(old));
    discard(old);
  } else {
    kill(old);
  }
}

const areOriented = (one: number, other: number) =>
  has(one, Flag.Oriented) && has(other, Flag.Oriented);

/** `make` is `forceCreate` where singletons do not count. */
function replacing({ killSecond, forceOrientation }: ValuesOf<typeof REPLACING>, make = create) {
  return (old: number, kind: Kind, partner: number) => {
    const heir = make(kind, xOf(old), yOf(old));
    if (heir === 0) return;
    const hasNoDirection = dirXOf(heir) === 0 && dirYOf(heir) === 0;
    if (forceOrientation || (hasNoDirection && areOriented(old, heir))) copyDirection(heir, old);
    ints[heir + Sprite.Health] = ints[old + Sprite.Health];
    succeed(old, heir);
    if (killSecond && partner !== 0) discard(partner);
  };
}

/** For `transformToSingleton`. Returns the heir, or 0. */
function swap(old: number, kind: Kind): number {
  const heir = create(kind, xOf(old), yOf(old));
  if (heir === 0) return 0;
  if (areOriented(old, heir)) copyDirection(heir, old);
  succeed(old, heir);
  return heir;
}

export const EFFECTS = {
  transformTo: effect(Party.Subject, { ...REPLACING, stype: createdType }, (values, book) => {
    const replace = replacing(values);
    const kind = book.kinds[values.stype];
    return (subject, partner) => {
      if (!has(subject, Flag.Dead)) replace(subject, kind, partner);
    };
  }),

  /** Takes in the doomed and the dead. */
  transformToAll: effect(
    Party.Nobody,
    { ...REPLACING, stype: type, stypeTo: createdType },
    (values, book) => {
      const replace = replacing(values, forceCreate);
      const [from, to] = [book.kinds[values.stype], book.kinds[values.stypeTo]];
      return (_, partner) => {
        const idLimit = ints[Head.NextId];
        for (let old = firstOf(from); old !== 0 && idOf(old) < idLimit; old = nextOf(old)) {
          replace(old, to, partner);
        }
      };
    },
  ),

  transformIfCount: effect(
    Party.Both,
    {
      ...REPLACING,
      stype: createdType,
      estype: lenient(optionalCreatedType),
      stypeCount: type,
      geq: integer(0),
      leq: integer(10_000),
    },
    (values, book) => {
      const replace = replacing(values, forceCreate);
      const counted = book.familyOf(values.stypeCount);
      const otherwise = book.optionalKind(values.estype);
      return (subject, partner) => {
        const count = countOf(counted);
        if (count >= values.geq && count <= values.leq) {
          replace(subject, book.kinds[values.stype], partner);
          return Reward.Score | Reward.Counter;
        }
        if (!otherwise) return Reward.Nothing;
        replace(subject, otherwise, partner);
        return Reward.CounterElse;
      };
    },
  ),

  transformToRandomChild: effect(Party.Subject, { ...REPLACING, stype: type }, (values, book) => {
    const replace = replacing(values);
    const choices = book.familyOf(values.stype).filter(({ type }) => type !== values.stype);
    return (subject, partner) => {
      if (choices.length > 0) replace(subject, choices[drawBelow(choices.length)], partner);
    };
  }),

  transformToSingleton: effect(
    Party.Both,
    { stype: createdType, stype_other: createdType, takeOrientation: flag(false) },
    ({ stype, stype_other, takeOrientation }, book) => {
      const [single, other] = [book.kinds[stype], book.kinds[stype_other]];
      // With an orientation it may drift.
      if (takeOrientation && single.drifts) single.isPassive = false;
      return (subject, partner) => {
        const idLimit = ints[Head.NextId];
        for (let old = firstOf(single); old !== 0 && idOf(old) < idLimit; old = nextOf(old)) {
          swap(old, other);
        }
        const heir = swap(subject, single);
        if (heir === 0 || !takeOrientation) return;
        raise(heir, Flag.Oriented);
        setDirection(heir, -dirXOf(partner), -dirYOf(partner));
      };
    },
  ),
};
