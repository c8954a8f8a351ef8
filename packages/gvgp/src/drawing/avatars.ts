// Where the players' avatars are, and how they stand out from the other sprites.
import type { Seat } from '@agon/engine';
import { type Audience, type Cast, presenceOf, type Role } from './cast.ts';
import { oval } from './figures/figure.ts';
import { FIGURES } from './figures/index.ts';
import { between, reachOf } from './glide.ts';
import { INK, PALETTE } from './palette.ts';
import { headingOf, headingOfAngle, type Picture, type Player, UNKNOWN } from './picture.ts';
import { stroke, write } from './stamp.ts';

/** The classes whose heading is their rotation, whichever way they move. */
const STEERED = /^(Spaceship|Lander|Car|Aimed)Avatar$/;
const UP = 270;

export interface Moment {
  readonly picture: Picture;
  readonly before?: Picture;
  readonly progress: number;
  readonly audience: Audience;
}

export interface ShownAvatar {
  readonly seat: Seat;
  readonly role: Role;
  readonly x: number;
  readonly y: number;
  readonly heading: number;
  readonly isAlive: boolean;
  readonly isGhost: boolean;
}

export const ticksIn = ({ picture, before = picture }: Moment) =>
  Math.abs(picture.tick - before.tick);

export function shownAvatars({ roles, level }: Cast, moment: Moment): ShownAvatar[] {
  const { picture, before, progress, audience } = moment;
  return picture.players.flatMap(({ avatar }, seat) => {
    const role = avatar && roles.get(avatar.type);
    if (!role) return [];
    const presence = presenceOf(role, audience);
    const isOwn = seat === audience.seat || picture.players.length === 1;
    if (presence === 'absent' && !isOwn) return [];
    const reach = reachOf(role.kind, level.blockSize, ticksIn(moment));
    const place = between(before?.players[seat].avatar, avatar, reach, progress);
    const heading = facingOf(avatar, role);
    return { seat, role, ...place, heading, isAlive: avatar.alive, isGhost: presence !== 'plain' };
  });
}

function facingOf({ rotation, direction }: NonNullable<Player['avatar']>, { kind }: Role): number {
  if (STEERED.test(kind.className ?? '')) return headingOfAngle(rotation);
  return kind.className === 'FlakAvatar' ? UP : headingOf(...direction);
}

/** Where a game gives its players colours, its other sprites go by them, so the avatar keeps its own. */
export const wearsSeatColour = ({ rules }: Cast, { look }: Role) =>
  rules.players === 1 || !look.isColourGiven;

function drawRing(context: CanvasRenderingContext2D, radius: number, colour: string, fill: string) {
  const ring = new Path2D(oval(0, 0, radius));
  context.fillStyle = fill;
  context.fill(ring);
  stroke(context, ring, colour, 1.4);
}

/** This and the next two draw about the origin, with the avatar 24 across. */
export function drawHalo(context: CanvasRenderingContext2D, avatar: ShownAvatar, colour: string) {
  const { heading, role, isAlive } = avatar;
  if (!isAlive) return;
  drawRing(context, 13, colour, 'rgb(16 20 28 / 45%)');
  const aims = role.kind.isOriented && !role.kind.isContinuous;
  if (heading === UNKNOWN || !aims || FIGURES[role.look.figure].stance === 'turned') return;
  context.save();
  context.rotate((heading * Math.PI) / 180);
  context.fillStyle = PALETTE.white;
  context.fill(new Path2D('M12-4l5.5 4-5.5 4z'));
  context.restore();
}

export function drawCross(context: CanvasRenderingContext2D): void {
  const cross = new Path2D('M-7-7L7 7M7-7L-7 7');
  context.lineCap = 'round';
  stroke(context, cross, INK, 4.5);
  stroke(context, cross, PALETTE.white, 2);
}

export function drawSeatNumber(context: CanvasRenderingContext2D, seat: Seat, colour: string) {
  context.translate(-10, 9);
  drawRing(context, 5.2, colour, INK);
  context.fillStyle = PALETTE.white;
  write(context, `${seat}`, 8);
}
