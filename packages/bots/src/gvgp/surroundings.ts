// What the Q-learner tells situations apart by. All is relative to the avatar, so that what it
// learns on one level holds on another.
import { mixHash } from '@agon/engine';
import type { AvatarView, Briefing, View } from '@agon/gvgp';

/** In cells. Beyond this, only the direction of a sprite counts. */
const NEAR = 2;
const SIDES = [
  [0, -1],
  [-1, 0],
  [0, 1],
  [1, 0],
];

const hashOf = (...parts: number[]) => parts.reduce(mixHash, 0);

/** A key for each table: one for what is on the avatar's four sides, and two for each type. */
export function keysOf(view: View, { seat, blockSize }: Briefing): number[] {
  const avatar = view.players[seat].avatar as AvatarView;
  const condition = hashOf(avatar.type, ...avatar.resources.map(([type]) => type));
  const facing = hashOf(...avatar.direction.map(Math.round));
  const sides = SIDES.map(() => 0);
  const nearest: [type: number, across: number, down: number][] = [];

  for (const [type, rows] of view.sprites.entries()) {
    let best: [number, number, number] | undefined;
    let least = Number.POSITIVE_INFINITY;
    for (const [id, x, y] of rows) {
      const distance = Math.abs(x - avatar.x) + Math.abs(y - avatar.y);
      if (id === avatar.id || (distance >= least && distance > 2 * blockSize)) continue;
      const across = Math.round((x - avatar.x) / blockSize);
      const down = Math.round((y - avatar.y) / blockSize);
      const side = SIDES.findIndex(([right, below]) => right === across && below === down);
      if (side >= 0) sides[side] |= 1 << (type % 32);
      if (distance < least) [best, least] = [[type, across, down], distance];
    }
    if (best) nearest.push(best);
  }

  return [
    hashOf(-1, condition, facing, ...sides),
    ...sides.map((types, side) => hashOf(-2, condition, side, types)),
    ...nearest.flatMap(([type, across, down]) => {
      const bearing = hashOf(type, condition, Math.sign(across), Math.sign(down));
      const isNear = Math.max(Math.abs(across), Math.abs(down)) <= NEAR;
      return [bearing, isNear ? hashOf(bearing, facing, across, down) : ~bearing];
    }),
  ];
}
