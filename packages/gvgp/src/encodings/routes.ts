// The shortest ways from an avatar to every cell. Without the rules, nobody can say what blocks it:
// walls are taken to, and other fixtures are gone round until it has stepped onto one of their type.
import { Act } from '../actions.ts';
import type { Board } from '../rules.ts';
import type { View } from '../types.ts';
import { cellAt } from './footsteps.ts';
import { isFixture } from './motions.ts';

export const WALL = 0;
export const UNREACHED = 0x7fffffff;
/** The steps that it would take to go round a cell with a doubtful fixture. */
const DETOUR = 20;

enum Ground {
  Open,
  Doubtful,
  Closed,
}

export class Routes {
  /** By cell, the steps to it. */
  readonly distances: Int32Array;
  /** By cell, the bit `1 << act` for each step with which a shortest way to it starts. */
  readonly firstSteps: Uint8Array;
  private readonly grounds: Uint8Array;
  /** A queue for each ground that can be crossed. Both stay in order, so Dijkstra needs no heap. */
  private readonly open: Int32Array;
  private readonly doubtful: Int32Array;
  private openEnd = 0;
  private doubtfulEnd = 0;

  constructor(private readonly board: Board) {
    const cells = board.width * board.height;
    this.distances = new Int32Array(cells);
    this.firstSteps = new Uint8Array(cells);
    this.grounds = new Uint8Array(cells);
    this.open = new Int32Array(cells);
    this.doubtful = new Int32Array(cells);
  }

  find({ sprites }: View, start: number, passable: Uint8Array): void {
    const { distances, firstSteps, open, doubtful } = this;
    const { width } = this.board;
    distances.fill(UNREACHED);
    if (start < 0) return;
    this.survey(sprites, passable);
    distances[start] = 0;
    firstSteps[start] = 0;
    open[0] = start;
    this.openEnd = 1;
    this.doubtfulEnd = 0;
    for (let openAt = 0, doubtfulAt = 0; ; ) {
      const byOpen = openAt < this.openEnd ? distances[open[openAt]] : UNREACHED;
      const byDoubtful =
        doubtfulAt < this.doubtfulEnd ? distances[doubtful[doubtfulAt]] + DETOUR : UNREACHED;
      if (byOpen === UNREACHED && byDoubtful === UNREACHED) return;
      const cell = byOpen <= byDoubtful ? open[openAt++] : doubtful[doubtfulAt++];
      const distance = Math.min(byOpen, byDoubtful) + 1;
      const steps = firstSteps[cell];
      const column = cell % width;
      if (cell >= width) this.reach(cell - width, distance, steps || 1 << Act.Up);
      if (column > 0) this.reach(cell - 1, distance, steps || 1 << Act.Left);
      if (cell + width < distances.length)
        this.reach(cell + width, distance, steps || 1 << Act.Down);
      if (column + 1 < width) this.reach(cell + 1, distance, steps || 1 << Act.Right);
    }
  }

  private survey(sprites: View['sprites'], passable: Uint8Array): void {
    const { board, grounds } = this;
    grounds.fill(Ground.Open);
    // Walls come last, and so win.
    for (let type = sprites.length - 1; type >= 0; type--) {
      const rows = sprites[type];
      if (passable[type] || rows.length === 0 || !isFixture(rows[0])) continue;
      for (let at = 0; at < rows.length; at++) {
        const cell = cellAt(board, rows[at][1], rows[at][2]);
        if (cell >= 0) grounds[cell] = type === WALL ? Ground.Closed : Ground.Doubtful;
      }
    }
  }

  private reach(cell: number, distance: number, steps: number): void {
    const { distances, firstSteps } = this;
    if (distances[cell] === distance) firstSteps[cell] |= steps;
    if (distances[cell] !== UNREACHED) return;
    distances[cell] = distance;
    firstSteps[cell] = steps;
    if (this.grounds[cell] === Ground.Open) this.open[this.openEnd++] = cell;
    else if (this.grounds[cell] === Ground.Doubtful) this.doubtful[this.doubtfulEnd++] = cell;
  }
}
