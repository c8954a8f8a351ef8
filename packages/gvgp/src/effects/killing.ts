import { kill } from '../machine/lifecycle.ts';
import {
  dirXOf,
  dirYOf,
  Flag,
  has,
  heightOf,
  kindOf,
  nextOf,
  playerOf,
  prevYOf,
  reals,
  rotationOf,
  scoreAt,
  shiftXOf,
  shiftYOf,
  speedOf,
} from '../machine/memory.ts';
import { lengthOf, normOf } from '../machine/physics.ts';
import { firstOf } from '../machine/records.ts';
import { addAmount, amountOf } from '../machine/resources.ts';
import { Reward } from '../machine/rule.ts';
import { flag, integer, real, resource, type } from '../parameters.ts';
import { effect, Party, plain } from './effect.ts';

const AMOUNT = { resource, limit: integer(0) };
const UPRIGHT = { from: 4.4, to: 5 };

/** Scores only if it kills. */
function killIf(condition: boolean, sprite: number): Reward {
  if (!condition) return Reward.NoScore;
  kill(sprite);
  return Reward.All;
}

const standsStill = (sprite: number) => shiftXOf(sprite) === 0 && shiftYOf(sprite) === 0;

function meetHeadOn(one: number, other: number): boolean {
  const norm = normOf(shiftXOf(one), shiftYOf(one));
  const otherNorm = normOf(shiftXOf(other), shiftYOf(other));
  return (
    shiftXOf(one) / norm + shiftXOf(other) / otherNorm === 0 &&
    shiftYOf(one) / norm + shiftYOf(other) / otherNorm === 0
  );
}

function impactSpeed(subject: number, partner: number): number {
  if (kindOf(subject).traits.is_static) return speedOf(partner);
  if (kindOf(partner).traits.is_static) return speedOf(subject);
  // The reference compares orientations here, and not velocities.
  return lengthOf(dirXOf(subject) - dirXOf(partner), dirYOf(subject) - dirYOf(partner));
}

export const EFFECTS = {
  killSprite: plain(Party.Subject, (subject) => kill(subject)),

  killBoth: plain(Party.Both, (subject, partner) => {
    kill(subject);
    kill(partner);
  }),

  /** Spares subtypes. */
  killAll: effect(Party.Nobody, { stype: type }, ({ stype }, book) => () => {
    for (let at = firstOf(book.kinds[stype]); at !== 0; at = nextOf(at)) kill(at);
  }),

  killIfHasMore: effect(Party.Subject, AMOUNT, ({ resource, limit }, book) => {
    const held = book.resource(resource);
    return (subject) => killIf(amountOf(subject, held) >= limit, subject);
  }),

  killIfHasLess: effect(Party.Subject, AMOUNT, ({ resource, limit }, book) => {
    const held = book.resource(resource);
    return (subject) => killIf(amountOf(subject, held) <= limit, subject);
  }),

  killIfOtherHasMore: effect(
    Party.Both,
    { ...AMOUNT, subtract: flag(false) },
    ({ resource, limit, subtract }, book) => {
      const held = book.resource(resource);
      return (subject, partner) => {
        const hasEnough = amountOf(partner, held) >= limit;
        if (hasEnough && subtract) addAmount(partner, held, -limit);
        return killIf(hasEnough, subject);
      };
    },
  ),

  killIfFromAbove: plain(Party.Both, (subject, partner) => {
    const wasAbove = prevYOf(subject) > prevYOf(partner) + (heightOf(partner) >> 1);
    return killIf(wasAbove && shiftYOf(partner) > 0, subject);
  }),

  killIfFrontal: plain(Party.Both, (subject, partner) =>
    killIf(standsStill(subject) || meetHeadOn(subject, partner), subject),
  ),

  killIfNotFrontal: plain(Party.Both, (subject, partner) =>
    killIf(standsStill(subject) || !meetHeadOn(subject, partner), subject),
  ),

  killIfAlive: plain(Party.Both, (subject, partner) => {
    if (!has(partner, Flag.Doomed)) kill(subject);
  }),

  killIfFast: effect(Party.Both, { limspeed: real(1) }, ({ limspeed }) => (subject, partner) => {
    if (impactSpeed(subject, partner) > limspeed) kill(subject);
  }),

  killIfSlow: effect(Party.Both, { limspeed: real(1) }, ({ limspeed }) => (subject, partner) => {
    if (impactSpeed(subject, partner) < limspeed) kill(subject);
  }),

  killIfNotUpright: plain(Party.Subject, (subject) => {
    const angle = (rotationOf(subject) + 2 * Math.PI) % (2 * Math.PI);
    if (!(angle > UPRIGHT.from && angle < UPRIGHT.to)) kill(subject);
  }),

  /** The reference lacks this one, though one of its games uses it. */
  killIfScoreNegative: plain(Party.Subject, (subject) =>
    killIf(reals[scoreAt(Math.max(0, playerOf(subject)))] < 0, subject),
  ),
};
