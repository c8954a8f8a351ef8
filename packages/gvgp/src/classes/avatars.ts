// The avatars that walk and shoot.
import { Act, STEP_X, STEP_Y } from '../actions.ts';
import { overlapsPrev } from '../machine/boxes.ts';
import { markShot } from '../machine/events.ts';
import type { Kind } from '../machine/kind.ts';
import { create } from '../machine/lifecycle.ts';
import {
  dirXOf,
  dirYOf,
  Flag,
  has,
  prevHeightOf,
  prevWidthOf,
  prevXOf,
  prevYOf,
  setDirection,
  shiftXOf,
  shiftYOf,
  xOf,
  yOf,
} from '../machine/memory.ts';
import { drift, normOf, pushTo, setUnitDirection } from '../machine/physics.ts';
import { addAmount, amountOf, type Resource, setAmount } from '../machine/resources.ts';
import type { Rulebook } from '../machine/rulebook.ts';
import {
  createdType,
  createdTypes,
  flag,
  integer,
  NO_TYPE,
  optionalCreatedType,
  resource,
  resources,
  type ValuesOf,
} from '../parameters.ts';
import { FACING_RIGHT, spriteClass, UNIT_SPEED } from './sprite-class.ts';

export const MOVES = [Act.Left, Act.Right, Act.Down, Act.Up];
export const MOVES_AND_USE = [Act.Use, ...MOVES];
const AIMING = [Act.Left, Act.Up, Act.Right, Act.Down, Act.Use];

const ONGOING = { ...UNIT_SPEED, ...FACING_RIGHT };
export const ORIENTED_AVATAR = { ...ONGOING, rotateInPlace: flag(true) };
export const WEAPONS = { stype: createdTypes, ammo: resources };
export const SHOOT_AVATAR = { ...ORIENTED_AVATAR, ...WEAPONS };

export function coast(avatar: number, kind: Kind): void {
  if (kind.isContinuous) drift(avatar, kind);
}

function walk(avatar: number, kind: Kind, action: Act): boolean {
  coast(avatar, kind);
  return pushTo(avatar, kind, action);
}

export function walkAndFace(avatar: number, kind: Kind, action: Act): void {
  if (walk(avatar, kind, action)) setUnitDirection(avatar, shiftXOf(avatar), shiftYOf(avatar));
}

function keepGoing(avatar: number, kind: Kind, action: Act): void {
  if (action >= Act.Up && action <= Act.Right) {
    setDirection(avatar, STEP_X[action], STEP_Y[action]);
  }
  drift(avatar, kind);
}

export interface Weapon {
  readonly shot: Kind;
  readonly ammo: Resource | undefined;
}

export function weaponsOf({ stype, ammo }: ValuesOf<typeof WEAPONS>, book: Rulebook): Weapon[] {
  return stype.map((type, at) => ({
    shot: book.kinds[type],
    ammo: at < ammo.length ? book.resource(ammo[at]) : undefined,
  }));
}

/** Fires the first weapon that is loaded, along a unit vector. */
export function shootAlong(avatar: number, weapons: readonly Weapon[], x: number, y: number): void {
  for (const { shot: kind, ammo } of weapons) {
    if (ammo && amountOf(avatar, ammo) <= 0) continue;
    const shotX = (xOf(avatar) + x * prevWidthOf(avatar)) | 0;
    const shot = create(kind, shotX, (yOf(avatar) + y * prevHeightOf(avatar)) | 0);
    if (shot === 0) return;
    if (has(shot, Flag.Oriented)) setDirection(shot, x, y);
    if (ammo) addAmount(avatar, ammo, -1);
    markShot(avatar, shot);
    return;
  }
}

export function shoot(avatar: number, weapons: readonly Weapon[]): void {
  const norm = normOf(dirXOf(avatar), dirYOf(avatar));
  shootAlong(avatar, weapons, dirXOf(avatar) / norm, dirYOf(avatar) / norm);
}

const walking = (actions: readonly Act[]) =>
  spriteClass(UNIT_SPEED, {
    actions,
    behave: (_, kind) => (avatar, action) => void walk(avatar, kind, action),
  });

export const CLASSES = {
  MovingAvatar: walking(MOVES),
  HorizontalAvatar: walking([Act.Left, Act.Right]),
  VerticalAvatar: walking([Act.Up, Act.Down]),
  NullAvatar: walking([]),

  FlakAvatar: spriteClass(
    {
      ...UNIT_SPEED,
      stype: createdType,
      ammo: resource,
      minAmmo: integer(-1),
      ammoCost: integer(1),
    },
    {
      actions: [Act.Use, Act.Left, Act.Right],
      behave(values, kind, book) {
        const { stype, minAmmo, ammoCost } = values;
        const ammo = values.ammo === NO_TYPE ? undefined : book.resource(values.ammo);
        return (avatar, action) => {
          walk(avatar, kind, action);
          if (action !== Act.Use) return;
          if (ammo && amountOf(avatar, ammo) <= Math.max(minAmmo, 0)) return;
          const shot = create(book.kinds[stype], xOf(avatar), yOf(avatar));
          if (shot === 0) return;
          markShot(avatar, shot);
          if (ammo) setAmount(avatar, ammo, amountOf(avatar, ammo) - ammoCost);
        };
      },
    },
  ),

  OrientedAvatar: spriteClass(ORIENTED_AVATAR, {
    actions: MOVES,
    behave: (_, kind) => (avatar, action) => walkAndFace(avatar, kind, action),
  }),

  ShootAvatar: spriteClass(SHOOT_AVATAR, {
    actions: MOVES_AND_USE,
    behave(values, kind, book) {
      const weapons = weaponsOf(values, book);
      return (avatar, action) => {
        walkAndFace(avatar, kind, action);
        if (action === Act.Use) shoot(avatar, weapons);
      };
    },
  }),

  ShootOnlyAvatar: spriteClass(SHOOT_AVATAR, {
    actions: AIMING,
    behave(values, kind, book) {
      const weapons = weaponsOf(values, book).map((weapon) => [weapon]);
      return (avatar, action) => {
        coast(avatar, kind);
        const chosen = AIMING.indexOf(action);
        if (chosen >= 0 && chosen < weapons.length) shoot(avatar, weapons[chosen]);
      };
    },
  }),

  MissileAvatar: spriteClass(ONGOING, {
    actions: MOVES,
    behave: (_, kind) => (avatar) => drift(avatar, kind),
  }),

  OngoingAvatar: spriteClass(ONGOING, {
    actions: MOVES,
    behave: (_, kind) => (avatar, action) => keepGoing(avatar, kind, action),
  }),

  OngoingShootAvatar: spriteClass(SHOOT_AVATAR, {
    actions: MOVES_AND_USE,
    behave(values, kind, book) {
      const weapons = weaponsOf(values, book);
      return (avatar, action) => {
        keepGoing(avatar, kind, action);
        if (action === Act.Use) shoot(avatar, weapons);
      };
    },
  }),

  OngoingTurningAvatar: spriteClass(
    { ...ONGOING, spawnBehind: optionalCreatedType },
    {
      actions: MOVES,
      behave({ spawnBehind }, kind, book) {
        const trail = book.optionalKind(spawnBehind) ?? book.kinds[0];
        return (avatar, action) => {
          const isTurn = STEP_X[action] * dirXOf(avatar) + STEP_Y[action] * dirYOf(avatar) === 0;
          keepGoing(avatar, kind, isTurn ? action : Act.Nil);
          if (!overlapsPrev(avatar)) create(trail, prevXOf(avatar), prevYOf(avatar));
        };
      },
    },
  ),
};
