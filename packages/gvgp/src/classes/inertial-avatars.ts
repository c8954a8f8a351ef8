// The avatars that steer, fly and jump. They are meant for CONT physics.
import { Act, STEP_X, STEP_Y } from '../actions.ts';
import { angleOf } from '../machine/arctangent.ts';
import type { Kind } from '../machine/kind.ts';
import { create } from '../machine/lifecycle.ts';
import {
  dirXOf,
  dirYOf,
  Flag,
  Head,
  has,
  ints,
  lower,
  memoryOf,
  prevWidthOf,
  rotationOf,
  setDirection,
  setRotation,
  xOf,
  yOf,
} from '../machine/memory.ts';
import { jump, push } from '../machine/physics.ts';
import { cosine, sine } from '../machine/trigonometry.ts';
import { createdTypes, flag, integer, real, type ValuesOf } from '../parameters.ts';
import {
  coast,
  MOVES,
  MOVES_AND_USE,
  ORIENTED_AVATAR,
  SHOOT_AVATAR,
  shoot,
  shootAlong,
  WEAPONS,
  walkAndFace,
  weaponsOf,
} from './avatars.ts';
import { FACING_RIGHT, ORIENTED, spriteClass, UNIT_SPEED } from './sprite-class.ts';

const CAR_SPEED = 5;
const TICKS_BETWEEN_SPELLS = 5;
const SPELL_REACH = 1.2;

function steer(avatar: number, action: Act, angle: number): void {
  if (action === Act.Left) setRotation(avatar, rotationOf(avatar) - angle);
  if (action === Act.Right) setRotation(avatar, rotationOf(avatar) + angle);
}

function thrust(avatar: number, kind: Kind, isBackwards: boolean, speed = 0): void {
  const heading = rotationOf(avatar) + (isBackwards ? Math.PI : 0);
  push(avatar, kind, cosine(heading), sine(heading), speed);
}

function thrustOnCommand(avatar: number, kind: Kind, action: Act): void {
  if (action === Act.Up || action === Act.Down) thrust(avatar, kind, action === Act.Down);
}

function pointAlongDirection(avatar: number): void {
  setRotation(avatar, angleOf(dirYOf(avatar), dirXOf(avatar)));
}

const FLYING = { ...ORIENTED, rotateInPlace: flag(true), speed: real(5), angle_diff: real(0.3) };
const PLATFORMER = {
  ...UNIT_SPEED,
  jump_strength: real(10),
  max_speed: real(30),
  ground_speedup_factor: real(1),
  air_slowdown_factor: real(2),
};

function runAndJump(avatar: number, kind: Kind, action: Act, values: ValuesOf<typeof PLATFORMER>) {
  coast(avatar, kind);
  const isOnGround = has(avatar, Flag.OnGround);
  if (action >= Act.Up && action <= Act.Right) {
    const side = STEP_X[action];
    const x = isOnGround ? side * values.ground_speedup_factor : side / values.air_slowdown_factor;
    push(avatar, kind, x, STEP_Y[action]);
  }
  if (action === Act.Use && isOnGround) jump(avatar, kind);
  lower(avatar, Flag.OnGround);
}

enum Car {
  IsReversing,
}

enum Wizard {
  Side,
  LastSpell,
}

export const CLASSES = {
  AimedAvatar: spriteClass(
    { ...SHOOT_AVATAR, speed: real(0), stationary: flag(true), angle_diff: real(0.15) },
    {
      actions: [Act.Use, Act.Down, Act.Up],
      behave(values, kind, book) {
        const weapons = weaponsOf(values, book);
        return (avatar, action) => {
          walkAndFace(avatar, kind, action);
          for (let shots = action === Act.Use ? 2 : 0; shots > 0; shots--) shoot(avatar, weapons);
          if (STEP_Y[action] !== 0) {
            const angle = STEP_Y[action] * values.angle_diff;
            const [x, y, cos, sin] = [dirXOf(avatar), dirYOf(avatar), cosine(angle), sine(angle)];
            setDirection(avatar, x * cos - y * sin, x * sin + y * cos);
          }
          pointAlongDirection(avatar);
          thrustOnCommand(avatar, kind, action);
        };
      },
    },
  ),

  SpaceshipAvatar: spriteClass(
    { ...FLYING, ...WEAPONS },
    {
      actions: MOVES_AND_USE,
      behave(values, kind, book) {
        const weapons = weaponsOf(values, book);
        return (avatar, action) => {
          coast(avatar, kind);
          for (let shots = action === Act.Use ? 2 : 0; shots > 0; shots--) {
            shootAlong(avatar, weapons, cosine(rotationOf(avatar)), sine(rotationOf(avatar)));
          }
          steer(avatar, action, values.angle_diff);
          thrustOnCommand(avatar, kind, action);
        };
      },
    },
  ),

  LanderAvatar: spriteClass(FLYING, {
    actions: MOVES,
    behave:
      ({ angle_diff }, kind) =>
      (avatar, action) => {
        coast(avatar, kind);
        steer(avatar, action, angle_diff);
        if (action === Act.Up) thrust(avatar, kind, false);
      },
  }),

  CarAvatar: spriteClass(
    { ...FACING_RIGHT, rotateInPlace: flag(true), angle_diff: real(0.15), facing: integer(0) },
    {
      actions: MOVES,
      memory: ({ facing }) => [facing & 1],
      behave:
        ({ angle_diff }, kind) =>
        (avatar, action) => {
          coast(avatar, kind);
          steer(avatar, action, angle_diff);
          if (STEP_Y[action] !== 0)
            ints[memoryOf(avatar) + Car.IsReversing] = Number(action === Act.Down);
          thrust(avatar, kind, ints[memoryOf(avatar) + Car.IsReversing] === 1, CAR_SPEED);
        },
    },
  ),

  BirdAvatar: spriteClass(
    { ...ORIENTED_AVATAR, jump_strength: real(10) },
    {
      actions: [Act.Use],
      behave:
        ({ jump_strength }, kind) =>
        (avatar, action) => {
          walkAndFace(avatar, kind, action);
          const forward = Math.abs(dirXOf(avatar)) < 0.5 ? 1 : 0;
          if (action === Act.Use) {
            setDirection(avatar, dirXOf(avatar), 0);
            push(avatar, kind, 0, -jump_strength);
          }
          push(avatar, kind, forward, 0);
          pointAlongDirection(avatar);
        },
    },
  ),

  PlatformerAvatar: spriteClass(PLATFORMER, {
    actions: [Act.Left, Act.Right, Act.Use],
    sensesGround: true,
    behave: (values, kind) => (avatar, action) => runAndJump(avatar, kind, action, values),
  }),

  WizardAvatar: spriteClass(
    { ...PLATFORMER, speed: real(0), stype: createdTypes },
    {
      actions: [Act.Left, Act.Right, Act.Use, Act.Up],
      sensesGround: true,
      memory: () => [1, 0],
      behave: (values, kind, book) => (avatar, action) => {
        runAndJump(avatar, kind, action, values);
        const tick = ints[Head.Tick];
        if (
          action === Act.Up &&
          ints[memoryOf(avatar) + Wizard.LastSpell] + TICKS_BETWEEN_SPELLS <= tick
        ) {
          push(avatar, kind, 0, 1, -1);
          const reach = ints[memoryOf(avatar) + Wizard.Side] * prevWidthOf(avatar) * SPELL_REACH;
          for (const type of values.stype) {
            create(book.kinds[type], (xOf(avatar) + reach) | 0, yOf(avatar));
          }
          ints[memoryOf(avatar) + Wizard.LastSpell] = tick;
        }
        if (STEP_X[action] !== 0) ints[memoryOf(avatar) + Wizard.Side] = STEP_X[action];
      },
    },
  ),
};
