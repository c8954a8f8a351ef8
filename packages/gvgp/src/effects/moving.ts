import { Act, STEP_X, STEP_Y } from '../actions.ts';
import { spend } from '../machine/allowance.ts';
import { place } from '../machine/contacts.ts';
import { drawBelow, drawDirection } from '../machine/generator.ts';
import { kill } from '../machine/lifecycle.ts';
import {
  dirXOf,
  dirYOf,
  Flag,
  Head,
  has,
  heightOf,
  ints,
  kindOf,
  List,
  nextOf,
  raise,
  Sprite,
  setDirection,
  setSpeed,
  shiftXOf,
  shiftYOf,
  speedOf,
  widthOf,
  xOf,
  yOf,
} from '../machine/memory.ts';
import {
  copyDirection,
  normOf,
  push,
  pushTo,
  returnToPrev,
  skipCooldown,
  step,
  takeBox,
} from '../machine/physics.ts';
import { firstAwakeOf, firstOf, nthOf } from '../machine/records.ts';
import { flag, lenient, NO_TYPE, real, type, types } from '../parameters.ts';
import { flush } from './bouncing.ts';
import { effect, Party, plain, roll } from './effect.ts';

/** What a speed in blocks is worth to a CONT sprite that is being carried, in pixels. */
const CARRIED_BLOCK = 10;

function reverse(sprite: number): void {
  setDirection(sprite, -dirXOf(sprite), -dirYOf(sprite));
}

function takeBoxOf(sprite: number, other: number): void {
  takeBox(sprite, kindOf(sprite), xOf(other), yOf(other), ints[other + Sprite.Size]);
}

/** A jump that counts as the sprite's step for this tick. */
function leap(sprite: number, x: number, y: number): void {
  ints[sprite + Sprite.Idle] = 0;
  place(sprite, kindOf(sprite), x, y);
}

const changingSpeeds = (usual: number, change: (speed: number, value: number) => number) =>
  effect(Party.Nobody, { stype: type, value: real(usual) }, ({ stype, value }, book) => () => {
    for (const kind of book.familyOf(stype)) {
      for (let sprite = firstOf(kind); sprite !== 0; sprite = nextOf(sprite)) {
        setSpeed(sprite, change(speedOf(sprite), value));
      }
    }
  });

export const EFFECTS = {
  stepBack: effect(
    Party.Subject,
    { pixelPerfect: flag(false) },
    ({ pixelPerfect }) =>
      (subject, partner) => {
        if (pixelPerfect && partner !== 0) flush(subject, partner);
        else returnToPrev(subject, kindOf(subject));
      },
  ),

  undoAll: effect(Party.Nobody, { notStype: lenient(types) }, ({ notStype }, book) => {
    const isSpared = book.kinds.map(({ type }) => notStype.includes(type));
    return () => {
      let work = book.movingKinds.length;
      for (const kind of book.movingKinds) {
        if (isSpared[kind.type]) continue;
        for (let at = firstAwakeOf(kind); at !== 0; at = nextOf(at), work++) returnToPrev(at, kind);
      }
      // Of the passive, only the restless can be away from their prev.
      for (
        let at = ints[Head.FirstRestless];
        at !== 0;
        at = ints[at + Sprite.NextRestless], work++
      ) {
        if (!isSpared[ints[at + Sprite.Type]]) returnToPrev(at, kindOf(at));
      }
      spend(work);
    };
  }),

  bounceForward: plain(Party.Both, (subject, partner) => {
    const norm = normOf(shiftXOf(partner), shiftYOf(partner));
    let x = shiftXOf(partner) / norm;
    let y = shiftYOf(partner) / norm;
    if (x * dirXOf(partner) < 0) x = -x;
    if (y * dirYOf(partner) < 0) y = -y;
    push(subject, kindOf(subject), x, y, speedOf(partner));
    setDirection(subject, x, y);
  }),

  reverseDirection: plain(Party.Subject, reverse),

  flipDirection: plain(Party.Subject, (subject) => {
    const heading = drawDirection();
    setDirection(subject, STEP_X[heading], STEP_Y[heading]);
  }),

  turnAround: plain(Party.Subject, (subject) => {
    const kind = kindOf(subject);
    returnToPrev(subject, kind);
    for (let pushes = 0; pushes < 2; pushes++) {
      skipCooldown(subject, kind);
      pushTo(subject, kind, Act.Down);
    }
    reverse(subject);
  }),

  wrapAround: effect(Party.Subject, { offset: real(0) }, ({ offset }, book) => {
    const wrap = (heading: number, side: number, screen: number) =>
      (heading > 0 ? offset * side : screen - side * (1 + offset)) | 0;
    return (subject) => {
      let x = xOf(subject);
      let y = yOf(subject);
      if (dirXOf(subject)) x = wrap(dirXOf(subject), widthOf(subject), book.screenWidth);
      else if (dirYOf(subject)) y = wrap(dirYOf(subject), heightOf(subject), book.screenHeight);
      leap(subject, x, y);
    };
  }),

  teleportToExit: effect(Party.Both, {}, (_, book) => {
    const exitsByType = book.kinds.map(({ traits }) => {
      const { stype } = traits as { stype?: unknown };
      return typeof stype === 'number' && stype !== NO_TYPE ? [book.kinds[stype]] : undefined;
    });
    return (subject, partner) => {
      const exits = exitsByType[ints[partner + Sprite.Type]];
      if (!exits) return;
      const count = ints[exits[0].list + List.Count];
      if (count === 0) return kill(subject);
      const exit = nthOf(exits, drawBelow(count));
      if (has(exit, Flag.Oriented)) copyDirection(subject, exit);
      ints[subject + Sprite.Size] = ints[exit + Sprite.Size];
      leap(subject, xOf(exit), yOf(exit));
    };
  }),

  attractGaze: effect(
    Party.Both,
    { align: flag(false) },
    ({ align, prob }) =>
      (subject, partner) => {
        if (!has(subject, Flag.Oriented) || !has(partner, Flag.Oriented) || !roll(prob)) return;
        copyDirection(subject, partner);
        if (!align) return;
        const isSideways = Math.abs(dirXOf(subject)) === 1 && dirYOf(subject) === 0;
        const x = xOf(isSideways ? subject : partner);
        place(subject, kindOf(subject), x, yOf(isSideways ? partner : subject));
      },
  ),

  align: effect(Party.Both, { orient: flag(true) }, ({ orient }) => (subject, partner) => {
    if (orient) copyDirection(subject, partner);
    takeBox(subject, kindOf(subject), xOf(partner), yOf(partner), ints[subject + Sprite.Size]);
  }),

  pullWithIt: effect(Party.Both, { pixelPerfect: flag(false) }, ({ pixelPerfect }, book) => {
    const pulled = book.reservePullFlag();
    return (subject, partner) => {
      if (has(subject, pulled)) return;
      raise(subject, pulled);
      const kind = kindOf(subject);
      const norm = normOf(shiftXOf(partner), shiftYOf(partner));
      const pixels = (speedOf(partner) * (kind.isContinuous ? CARRIED_BLOCK : book.blockSize)) | 0;
      step(subject, kind, shiftXOf(partner) / norm, shiftYOf(partner) / norm, pixels);
      if (kind.isContinuous) {
        place(subject, kind, xOf(subject), yOf(partner) - heightOf(partner));
        setDirection(subject, dirXOf(subject), 0);
      }
      if (pixelPerfect) takeBoxOf(subject, partner);
    };
  }),

  setSpeedForAll: changingSpeeds(0, (_, value) => value),
  increaseSpeedToAll: changingSpeeds(0.1, (speed, value) => speed + value),
  decreaseSpeedToAll: changingSpeeds(0.1, (speed, value) => Math.max(0, speed - value)),
  halfSpeed: plain(Party.Subject, (subject) => setSpeed(subject, speedOf(subject) / 2)),
  waterPhysics: plain(Party.Subject, (subject) => raise(subject, Flag.InWater)),
};
