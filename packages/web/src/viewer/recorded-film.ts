import { type Referee, type Replay, resimulate, type Seat } from '@agon/engine';
import { Changing } from '../parts/store.ts';
import { type Film, MOST_KEPT } from './film.ts';
import type { GameModule } from './game-module.ts';
import { inSlices } from './in-slices.ts';
import { painterFor } from './painter.ts';
import { Sharer } from './share.ts';

/**
 * Plays a replay again and keeps its pictures, so that seeking is a look-up. If they are too many to
 * keep, it has a stretch of them at a time.
 */
export class RecordedFilm extends Changing implements Film {
  readonly first = 0;
  readonly last: number;
  readonly isLive = false;
  error: unknown;
  private pictures: unknown[] = [];
  /** The turn of the first of them. */
  private from = 0;
  private stop: (() => void) | undefined;

  constructor(
    private readonly module: GameModule,
    private readonly replay: Replay,
    /** Whose point of view it has. */
    private readonly seat?: Seat,
    private readonly mostKept = MOST_KEPT,
  ) {
    super();
    this.last = replay.actions.length;
  }

  turnOf(frame: number): number {
    return frame;
  }

  pictureAt(turn: number): unknown {
    const { from, pictures } = this;
    const isComing = turn >= from && (this.stop || turn < from + pictures.length);
    if (!isComing && !this.error) this.develop(Math.max(0, turn - (pictures.length >> 2)), turn);
    return this.pictures[turn - this.from];
  }

  /** From now on, it has the pictures from the start. */
  open(): this {
    this.develop(0, 0);
    return this;
  }

  close(): void {
    this.stop?.();
  }

  private develop(from: number, wanted: number): void {
    this.close();
    [this.from, this.pictures] = [from, []];
    this.stop = inSlices(this.draw(wanted), (isDone, error) => {
      if (isDone) this.stop = undefined;
      this.error = error;
      this.changed();
    });
  }

  private *draw(wanted: number) {
    const sharer = new Sharer();
    let pictureOf: ((referee: Referee) => unknown) | undefined;
    let turn = 0;
    for (const referee of resimulate(this.module.game, this.replay)) {
      pictureOf ??= painterFor(this.module, referee, this.seat);
      if (turn >= this.from) this.pictures.push(sharer.add(pictureOf(referee)));
      if (sharer.size > this.mostKept && turn >= wanted) return;
      turn++;
      yield;
    }
  }
}
