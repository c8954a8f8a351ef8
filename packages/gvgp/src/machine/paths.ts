import { Act, STEP_X, STEP_Y } from '../actions.ts';
import type { Board, Level } from '../rules.ts';
import type { Rulebook } from './rulebook.ts';

const SEARCH_ORDER = [Act.Up, Act.Down, Act.Left, Act.Right];
const SIDEWAYS_ORDER = [Act.Left, Act.Right];

/** Null for a game without `obs`. Only the obstacles that the level starts with ever count. */
export function pathsOf({ rules: { obstacles }, kinds }: Rulebook, level: Level): Paths | null {
  if (!obstacles) return null;
  const { width, height, blockSize, sprites } = level;
  const blocked = new Uint8Array(width * height);
  for (const { type, x, y } of sprites) {
    const blocks = obstacles.includes(type) && !kinds[type].isHiddenFrom(0);
    if (blocks) blocked[((y / blockSize) | 0) * width + ((x / blockSize) | 0)] = 1;
  }
  const avatar = sprites.find(({ id }) => id === level.avatars[0]);
  const hasThreeActions = avatar !== undefined && kinds[avatar.type].actionList.length === 4;
  return new Paths({ width, height, blockSize }, blocked, hasThreeActions);
}

/** The first step of the shortest path between any two cells. All states of a level share it. */
export class Paths {
  /** By cell, its number among the open ones, or -1. */
  private readonly openNumbers: Int32Array;
  private openCells = 0;
  /** By start and then by goal. A start's steps are found when they are first needed. */
  private readonly firstSteps: (Uint8Array | undefined)[];
  private readonly order: readonly Act[];

  /** `sideways` is for games whose avatar has three actions, where paths go only left and right. */
  constructor(
    private readonly board: Board,
    blocked: Uint8Array,
    sideways: boolean,
  ) {
    this.openNumbers = Int32Array.from(blocked, (isBlocked) => (isBlocked ? -1 : this.openCells++));
    this.firstSteps = new Array(this.openCells).fill(undefined);
    this.order = sideways ? SIDEWAYS_ORDER : SEARCH_ORDER;
  }

  /** Between two pixels. `Act.Nil` if there is no path. */
  firstStep(fromX: number, fromY: number, toX: number, toY: number): Act {
    const start = this.cellOf(fromX, fromY);
    const goal = this.cellOf(toX, toY);
    if (start < 0 || goal < 0) return Act.Nil;
    const number = this.openNumbers[start];
    const steps = this.firstSteps[number] ?? this.search(start);
    this.firstSteps[number] = steps;
    return steps[this.openNumbers[goal]];
  }

  private cellOf(x: number, y: number): number {
    // The reference multiplies, which now and then gives another cell than dividing would.
    const scale = 1 / this.board.blockSize;
    return this.openCellAt((x * scale) | 0, (y * scale) | 0);
  }

  private openCellAt(column: number, row: number): number {
    const { width, height } = this.board;
    if (column < 0 || row < 0 || column >= width || row >= height) return -1;
    return this.openNumbers[row * width + column] < 0 ? -1 : row * width + column;
  }

  private search(start: number): Uint8Array {
    const { openNumbers } = this;
    const { width } = this.board;
    const steps = new Uint8Array(this.openCells);
    const frontier = new Frontier();
    for (frontier.add(start, 0); frontier.size > 0; ) {
      const distance = frontier.nearestDistance();
      const cell = frontier.takeNearest();
      for (const step of this.order) {
        const next = this.openCellAt(
          (cell % width) + STEP_X[step],
          ((cell / width) | 0) + STEP_Y[step],
        );
        if (next < 0 || next === start || steps[openNumbers[next]] !== Act.Nil) continue;
        steps[openNumbers[next]] = cell === start ? step : steps[openNumbers[cell]];
        frontier.add(next, distance + 1);
      }
    }
    return steps;
  }
}

/** A binary heap on distance alone. How it breaks ties decides between paths of equal length. */
class Frontier {
  /** Each is a distance in the high half and a cell in the low. */
  private readonly heap: number[] = [];

  get size(): number {
    return this.heap.length;
  }

  add(cell: number, distance: number): void {
    const { heap } = this;
    let at = heap.length;
    for (; at > 0 && distance < heap[(at - 1) >> 1] >> 16; at = (at - 1) >> 1) {
      heap[at] = heap[(at - 1) >> 1];
    }
    heap[at] = (distance << 16) | cell;
  }

  nearestDistance(): number {
    return this.heap[0] >> 16;
  }

  takeNearest(): number {
    const { heap } = this;
    const nearest = heap[0];
    const moved = heap.pop() as number;
    let at = 0;
    for (let child = 1; child < heap.length; child = 2 * at + 1) {
      if (child + 1 < heap.length && heap[child + 1] >> 16 < heap[child] >> 16) child++;
      if (moved >> 16 <= heap[child] >> 16) break;
      heap[at] = heap[child];
      at = child;
    }
    if (heap.length > 0) heap[at] = moved;
    return nearest & 0xffff;
  }
}
