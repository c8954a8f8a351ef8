// A view has no velocities, so they are worked out from where each sprite was before.
import { Category, type SpriteRow, type View } from '../types.ts';

/** In cells and ticks. */
export interface Motion {
  /** Where it was when it last moved, in pixels. */
  readonly x: number;
  readonly y: number;
  readonly movedAt: number;
  /** The ticks that its last move took, and the cells that it covered in each. */
  readonly period: number;
  readonly right: number;
  readonly down: number;
}

/** Anything faster, in cells a tick, has wrapped around or been teleported. */
const FASTEST = 2;

/** Whether it is part of the level, and not something that goes about in it. */
export const isFixture = (row: SpriteRow) =>
  row[3] === Category.Static || row[3] === Category.Resource || row[3] === Category.Portal;

export class Motions {
  private byId = new Map<number, Motion>();

  constructor(private readonly blockSize: number) {}

  observe({ sprites, tick }: View): void {
    const byId = new Map<number, Motion>();
    for (const rows of sprites) {
      if (rows.length === 0 || isFixture(rows[0])) continue;
      for (const row of rows) byId.set(row[0], this.of(row, tick));
    }
    this.byId = byId;
  }

  /** Of a sprite in the latest view, or in one that may follow it. */
  of(row: SpriteRow, tick: number): Motion {
    const [id, x, y] = row;
    const known = this.byId.get(id);
    if (!known) return { x, y, movedAt: tick, period: 1, right: 0, down: 0 };
    const period = tick - known.movedAt;
    if (x === known.x && y === known.y) {
      const hasStopped = period > known.period && (known.right !== 0 || known.down !== 0);
      return hasStopped ? { ...known, right: 0, down: 0 } : known;
    }
    const right = (x - known.x) / this.blockSize / period;
    const down = (y - known.y) / this.blockSize / period;
    if (Math.abs(right) + Math.abs(down) > FASTEST) return { ...known, x, y, movedAt: tick };
    return { x, y, movedAt: tick, period, right, down };
  }
}
