// Meetings with walls and paddles.
import { partnerAt } from '../machine/collisions.ts';
import { place } from '../machine/contacts.ts';
import {
  dirXOf,
  dirYOf,
  heightOf,
  kindOf,
  prevHeightOf,
  prevWidthOf,
  prevXOf,
  prevYOf,
  setDirection,
  setSpeed,
  speedOf,
  widthOf,
  xOf,
  yOf,
} from '../machine/memory.ts';
import { gravityOf, lengthOf, returnToPrev, setUnitDirection } from '../machine/physics.ts';
import { Reward } from '../machine/rule.ts';
import { cosine, sine } from '../machine/trigonometry.ts';
import { real } from '../parameters.ts';
import { type Effect, effect, Party, plain } from './effect.ts';

const centreXOf = (sprite: number) => xOf(sprite) + widthOf(sprite) / 2;
const centreYOf = (sprite: number) => yOf(sprite) + heightOf(sprite) / 2;
const prevCentreXOf = (sprite: number) => prevXOf(sprite) + prevWidthOf(sprite) / 2;
const prevCentreYOf = (sprite: number) => prevYOf(sprite) + prevHeightOf(sprite) / 2;

/** Slides back until it just touches the wall, if it came along one axis. Else it steps back. */
export function flush(sprite: number, wall: number): void {
  const kind = kindOf(sprite);
  const movedX = centreXOf(sprite) - prevCentreXOf(sprite);
  const movedY = centreYOf(sprite) - prevCentreYOf(sprite);
  if (movedY === 0 && movedX !== 0) {
    place(sprite, kind, xOf(wall) + (movedX > 0 ? -widthOf(sprite) : widthOf(wall)), yOf(sprite));
  } else if (movedX === 0 && movedY !== 0) {
    place(sprite, kind, xOf(sprite), yOf(wall) + (movedY > 0 ? -heightOf(sprite) : heightOf(wall)));
  } else {
    returnToPrev(sprite, kind);
  }
}

/** Keeps a part of the orientation, and as much of the speed. */
function keepMoving(sprite: number, x: number, y: number): void {
  setUnitDirection(sprite, x, y);
  setSpeed(sprite, Math.max(speedOf(sprite) * lengthOf(x, y), gravityOf(sprite, kindOf(sprite))));
}

/** The box that a batch of partners counts as. */
const obstacle = { x: 0, y: 0, width: 0, height: 0 };

function takeAsObstacle(sprite: number): void {
  obstacle.x = xOf(sprite);
  obstacle.y = yOf(sprite);
  obstacle.width = widthOf(sprite);
  obstacle.height = heightOf(sprite);
}

/** Says whether two partners in a line have been joined into one obstacle. */
function findObstacle(sprite: number, partners: number): boolean {
  if (partners === 2) {
    takeAsObstacle(partnerAt(0));
    const second = partnerAt(1);
    if (obstacle.x + obstacle.width / 2 === centreXOf(second)) {
      obstacle.y = Math.min(obstacle.y, yOf(second));
      obstacle.height *= 2;
      return true;
    }
    if (obstacle.y + obstacle.height / 2 === centreYOf(second)) {
      obstacle.x = Math.min(obstacle.x, xOf(second));
      obstacle.width *= 2;
      return true;
    }
  }
  let least = Number.POSITIVE_INFINITY;
  for (let at = 0; at < partners; at++) {
    const partner = partnerAt(at);
    const gapX = prevCentreXOf(partner) - prevCentreXOf(sprite);
    const gap = lengthOf(gapX, prevCentreYOf(partner) - prevCentreYOf(sprite));
    if (gap >= least) continue;
    least = gap;
    takeAsObstacle(partner);
  }
  return false;
}

enum Contact {
  Corner,
  Horizontal,
  Vertical,
}

/** The axis on which the gap closes first. A NaN gives neither. */
function firstContact(sprite: number, gapX: number, gapY: number): Contact {
  const timeX = Math.abs(gapX / (dirXOf(sprite) * speedOf(sprite)));
  const timeY = Math.abs(gapY / (dirYOf(sprite) * speedOf(sprite)));
  if (timeX < timeY) return Contact.Horizontal;
  return timeY < timeX ? Contact.Vertical : Contact.Corner;
}

/** On one axis, from the edge that leads to the obstacle's edge that faces it. */
function leadingGap(velocity: number, from: number, side: number, to: number, toSide: number) {
  if (velocity > 0) return from + side - to;
  return velocity < 0 ? from - (to + toSide) : from - to;
}

function contactWithObstacle(sprite: number): Contact {
  const { x, y, width, height } = obstacle;
  const ownWidth = widthOf(sprite);
  const ownHeight = heightOf(sprite);
  if (xOf(sprite) >= x && xOf(sprite) + ownWidth <= x + width) return Contact.Vertical;
  if (yOf(sprite) >= y && yOf(sprite) + ownHeight <= y + height) return Contact.Horizontal;
  return firstContact(
    sprite,
    leadingGap(dirXOf(sprite) * speedOf(sprite), prevXOf(sprite), ownWidth, x, width),
    leadingGap(dirYOf(sprite) * speedOf(sprite), prevYOf(sprite), ownHeight, y, height),
  );
}

function rebounding(turn: (sprite: number, contact: Contact) => void): Effect {
  const rebound = plain(Party.Both, (subject, partners) => {
    const hitsTwo = findObstacle(subject, partners);
    turn(subject, contactWithObstacle(subject));
    returnToPrev(subject, kindOf(subject));
    for (let at = 0; at < partners; at++) {
      const partner = partnerAt(at);
      returnToPrev(partner, kindOf(partner));
    }
    return hitsTwo ? Reward.All | Reward.Double : undefined;
  });
  return { ...rebound, isBatch: true };
}

const nearerGap = (from: number, side: number, to: number, toSide: number) =>
  Math.min(Math.abs(from + side - to), Math.abs(from - (to + toSide)));

function bounceOffPaddle(ball: number, paddle: number, maxAngle: number): void {
  const contact = firstContact(
    ball,
    nearerGap(prevXOf(ball), widthOf(ball), xOf(paddle), widthOf(paddle)),
    nearerGap(prevYOf(ball), heightOf(ball), yOf(paddle), heightOf(paddle)),
  );
  const right = centreXOf(ball) - centreXOf(paddle);
  const above = centreYOf(paddle) - centreYOf(ball);
  const offCentre =
    contact === Contact.Vertical ? right / (widthOf(paddle) / 2) : above / (heightOf(paddle) / 2);
  const angle = Math.max(-1, Math.min(1, offCentre)) * maxAngle;
  if (contact === Contact.Vertical) {
    setUnitDirection(ball, sine(angle), above > 0 ? -cosine(angle) : cosine(angle));
  } else if (contact === Contact.Horizontal) {
    setUnitDirection(ball, right > 0 ? cosine(angle) : -cosine(angle), -sine(angle));
  } else {
    setDirection(ball, -dirXOf(ball), dirYOf(ball));
  }
}

export const EFFECTS = {
  wallStop: plain(Party.Both, (subject, wall) => {
    flush(subject, wall);
    const gapX = Math.abs(centreXOf(subject) - centreXOf(wall));
    const isBeside = gapX > Math.abs(centreYOf(subject) - centreYOf(wall));
    keepMoving(subject, isBeside ? 0 : dirXOf(subject), isBeside ? dirYOf(subject) : 0);
  }),

  wallBounce: rebounding((sprite, contact) => {
    const x = contact === Contact.Vertical ? dirXOf(sprite) : -dirXOf(sprite);
    setDirection(sprite, x, contact === Contact.Horizontal ? dirYOf(sprite) : -dirYOf(sprite));
  }),

  wallReverse: rebounding((sprite, contact) =>
    keepMoving(sprite, contact === Contact.Vertical ? dirXOf(sprite) : -dirXOf(sprite), 0),
  ),

  bounceDirection: effect(Party.Both, { maxBounceAngleDeg: real(60) }, ({ maxBounceAngleDeg }) => {
    const maxAngle = maxBounceAngleDeg * (Math.PI / 180);
    return (ball, paddle) => bounceOffPaddle(ball, paddle, maxAngle);
  }),
};
