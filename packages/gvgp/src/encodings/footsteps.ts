// What one avatar has found out by walking about in this episode.
import { ACTIONS, STEP_X, STEP_Y } from '../actions.ts';
import type { Board } from '../rules.ts';
import type { AvatarView, View } from '../types.ts';
import { isFixture } from './motions.ts';

/** The cell that most of a sprite is in, as row * width + column, or -1 off the board. */
export function cellAt({ width, height, blockSize }: Board, x: number, y: number): number {
  const column = Math.floor(x / blockSize + 0.5);
  const row = Math.floor(y / blockSize + 0.5);
  return column < 0 || row < 0 || column >= width || row >= height ? -1 : row * width + column;
}

export class Footsteps {
  /** By type, 1 if the avatar has stepped onto such a fixture, and not bumped into one since. */
  readonly passable: Uint8Array;
  /** The sum, over all ticks, of how fresh the avatar's cell was. */
  novelty = 0;
  /** By cell, the ticks spent there since the score last rose. */
  private readonly visits = new Map<number, number>();
  private latest: View | undefined;
  private earlier: View | undefined;

  constructor(
    private readonly board: Board,
    private readonly seat: number,
    types: number,
  ) {
    this.passable = new Uint8Array(types);
  }

  observe(view: View): void {
    const { board, seat, latest = view } = this;
    const { avatar, score, lastAction } = view.players[seat];
    this.earlier = this.latest;
    this.latest = view;
    if (!avatar) return;
    const { x, y } = avatar;
    const cell = cellAt(board, x, y);
    if (score > latest.players[seat].score) this.visits.clear();
    this.novelty += this.freshnessOf(cell);
    this.visits.set(cell, (this.visits.get(cell) ?? 0) + 1);

    const before = latest.players[seat].avatar;
    const act = ACTIONS.indexOf(lastAction ?? 'NIL');
    if (before?.x === x && before.y === y) {
      const [aimX, aimY] = [x + STEP_X[act] * board.blockSize, y + STEP_Y[act] * board.blockSize];
      this.mark(view, cellAt(board, aimX, aimY), 0);
    }
    // What it has just picked up is only in the view before.
    this.mark(latest, cell, 1);
  }

  /** 1 for a cell that it has not been on since the score last rose, and then ever less. */
  freshnessOf(cell: number): number {
    return 1 / Math.sqrt(1 + (this.visits.get(cell) ?? 0));
  }

  /** In cells a tick, for the avatar of the latest view or of one that may follow it. */
  velocityOf({ x, y }: AvatarView, tick: number): [right: number, down: number] {
    const from = this.latest?.tick === tick ? this.earlier : this.latest;
    const before = from?.players[this.seat].avatar;
    if (!before) return [0, 0];
    const scale = this.board.blockSize * (tick - from.tick);
    const bounded = (pixels: number) => Math.max(-1, Math.min(1, pixels / scale));
    return [bounded(x - before.x), bounded(y - before.y)];
  }

  private mark({ sprites }: View, cell: number, isPassable: 0 | 1): void {
    const { board, passable } = this;
    if (cell < 0) return;
    for (let type = 0; type < sprites.length; type++) {
      const rows = sprites[type];
      if (passable[type] === isPassable || rows.length === 0 || !isFixture(rows[0])) continue;
      if (rows.some((row) => cellAt(board, row[1], row[2]) === cell)) passable[type] = isPassable;
    }
  }
}
