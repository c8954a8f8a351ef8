// What the Q-learner tells actions apart by. All is seen from the avatar, looking the way that the
// action goes, so what it learns in one direction and on one level holds in the others.
import { mixHash } from '@agon/engine';
import type { ActionName, AvatarView, Briefing, View } from '@agon/gvgp';

type Offset = readonly [right: number, down: number];

const STEPS: Partial<Record<ActionName, Offset>> = {
  UP: [0, -1],
  LEFT: [-1, 0],
  DOWN: [0, 1],
  RIGHT: [1, 0],
};
/** In cells. Beyond this, only the nearest sprite of a type counts, and only by its direction. */
const NEAR = 2;
const MANY_VISITS = 3;

enum Table {
  Visits,
  Bearing,
  Neighbour,
}

const hashOf = (...parts: number[]) => parts.reduce(mixHash, 0);

/** One avatar's way through one episode. */
export class Surroundings {
  private readonly visits = new Map<number, number>();

  constructor(private readonly briefing: Briefing) {}

  /** For each of the avatar's actions, the keys of its entries. Call it once for each tick. */
  keysOf(view: View): number[][] {
    const { seat, blockSize } = this.briefing;
    const avatar = view.players[seat].avatar as AvatarView;
    const condition = hashOf(avatar.type, ...avatar.resources.map(([type]) => type));
    const [faceX, faceY] = avatar.direction.map(Math.round);
    const cellAt = (right: number, down: number) =>
      hashOf(Math.round(avatar.x / blockSize) + right, Math.round(avatar.y / blockSize) + down);
    this.visits.set(cellAt(0, 0), (this.visits.get(cellAt(0, 0)) ?? 0) + 1);
    const byType = view.sprites.map((rows) => this.offsetsOf(rows, avatar));

    return view.players[seat].actions.map((action) => {
      const step = STEPS[action];
      const [right, down] = step ?? (faceX || faceY ? [faceX, faceY] : [0, -1]);
      const kind = step ? Number(right === faceX && down === faceY) : action === 'USE' ? 2 : 3;
      const visits = this.visits.get(step ? cellAt(right, down) : cellAt(0, 0)) ?? 0;
      const keys = [hashOf(Table.Visits, kind, Math.min(visits, MANY_VISITS))];
      for (const [type, offsets] of byType.entries()) {
        for (const [at, [x, y]] of offsets.entries()) {
          const [ahead, aside] = [x * right + y * down, Math.abs(x * down - y * right)];
          if (at === 0) {
            keys.push(
              hashOf(Table.Bearing, kind, condition, type, Math.sign(ahead), Math.sign(aside)),
            );
          }
          const isInReach = Math.abs(ahead - (step ? 1 : 0)) + aside <= 1;
          if (isInReach) keys.push(hashOf(Table.Neighbour, kind, condition, type, ahead, aside));
        }
      }
      return keys;
    });
  }

  /** In cells: the nearest sprite first, and then the others that are near. */
  private offsetsOf(rows: View['sprites'][number], avatar: AvatarView): Offset[] {
    const { blockSize } = this.briefing;
    const offsets: Offset[] = [];
    let least = Number.POSITIVE_INFINITY;
    for (const [id, x, y] of rows) {
      const right = Math.round((x - avatar.x) / blockSize);
      const down = Math.round((y - avatar.y) / blockSize);
      const distance = Math.abs(right) + Math.abs(down);
      if (id === avatar.id || (distance >= least && distance > NEAR)) continue;
      if (least > NEAR) offsets.length = 0;
      if (distance < least) offsets.unshift([right, down]);
      else offsets.push([right, down]);
      least = Math.min(least, distance);
    }
    return offsets;
  }
}
