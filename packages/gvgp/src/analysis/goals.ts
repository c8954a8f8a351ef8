// How near a game is to the terminations that count sprites.
import type { Seat } from '@agon/engine';
import { LAST_TICK } from '../limits.ts';
import type { Kind } from '../machine/kind.ts';
import { countAlive } from '../machine/lifecycle.ts';
import { ints, List, nextOf, world, xOf, yOf } from '../machine/memory.ts';
import { firstAwakeOf } from '../machine/records.ts';
import { isAwake, ofTile, Tile } from '../machine/tiles.ts';
import type { Rules, TerminationRule } from '../rules.ts';
import { distanceTo } from './avatars.ts';

/** Among more than this, one is always near, and the search would cost more than a tick. */
const MOST_SOUGHT = 32;

/** The most ticks that a match can have. */
export function timeLimitOf({ terminations }: Rules): number {
  const timeouts = terminations.filter(({ className }) => className === 'Timeout');
  const limits = timeouts.map(({ values }) => Number(values.limit ?? 0));
  return Math.max(0, Math.min(LAST_TICK, ...limits)) + 1;
}

/** Those that make the seat win, and those that make it lose. The match has to be at its start. */
export function goalsOf(seat: Seat): { wins: Goal[]; losses: Goal[] } {
  const decisive = world.book.rules.terminations.filter(
    ({ className, values }) =>
      className.includes('SpriteCounter') && !values.count_score && !values.use_counter,
  );
  const isWin = ({ values }: TerminationRule) => (values.win as boolean[] | undefined)?.[seat];
  return {
    wins: decisive.filter(isWin).map((rule) => new Goal(rule)),
    losses: decisive.filter((rule) => !isWin(rule)).map((rule) => new Goal(rule)),
  };
}

export class Goal {
  private readonly counted: readonly Kind[];
  private readonly limit: number;
  private readonly isCeiling: boolean;
  private readonly leftAtStart: number;

  constructor({ className, values }: TerminationRule) {
    const types = [values.stype, values.stype1, values.stype2, values.stype3] as number[];
    this.counted = types.flatMap((type) => world.book.kinds[type]?.family ?? []);
    this.limit = Number(values.limit ?? 0);
    this.isCeiling =
      className === 'SpriteCounterMore' ||
      values.min === true ||
      (className !== 'SpriteCounter' && countAlive(this.counted) < this.limit);
    this.leftAtStart = this.left();
  }

  /** How many sprites have yet to go, or to come. */
  left(): number {
    const excess = countAlive(this.counted) - this.limit;
    return Math.max(0, this.isCeiling ? -excess : excess);
  }

  /** From 0 at the start to 1 when it is reached. Where more sprites come first, it falls toward -1. */
  progress(): number {
    const left = this.left();
    return (this.leftAtStart - left) / Math.max(1, left, this.leftAtStart);
  }

  /** In cells, to the nearest sprite that has to go. 0 if there are none, or many. */
  distanceFrom(avatar: number): number {
    if (this.isCeiling || this.leftAtStart > MOST_SOUGHT || this.left() > MOST_SOUGHT) return 0;
    let nearest = Number.POSITIVE_INFINITY;
    for (const kind of this.counted) {
      if (ints[kind.list + List.Count] > MOST_SOUGHT) return 0;
      for (let sprite = firstAwakeOf(kind); sprite !== 0; sprite = nextOf(sprite)) {
        nearest = Math.min(nearest, distanceTo(avatar, xOf(sprite), yOf(sprite)));
      }
      if (ints[kind.list + List.Asleep] === 0) continue;
      for (const tile of world.tiles.byType[kind.type]) {
        if (isAwake(tile)) continue;
        nearest = Math.min(nearest, distanceTo(avatar, ofTile(tile, Tile.X), ofTile(tile, Tile.Y)));
      }
    }
    return Number.isFinite(nearest) ? nearest : 0;
  }
}
