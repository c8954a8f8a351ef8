import type { Drawing } from '@agon/engine/drawing';
import { Changing } from '../parts/store.ts';
import { type Film, MOST_KEPT } from './film.ts';
import { Sharer } from './share.ts';

interface Frame {
  readonly turn: number;
  picture: unknown;
  readonly scores: readonly number[] | null;
  /** The sharer's size before it. */
  readonly size: number;
}

/** The frames of a match as they arrive. The oldest pictures go when there are too many. */
export class LiveFilm extends Changing implements Film {
  first = 0;
  isLive = true;
  error: unknown;
  readonly frames: Frame[] = [];
  private readonly sharer = new Sharer();

  constructor(private readonly drawing: Drawing) {
    super();
  }

  get last(): number {
    return this.frames.length - 1;
  }

  turnOf(frame: number): number {
    return this.frames[frame]?.turn ?? 0;
  }

  pictureAt(frame: number): unknown {
    return this.frames[frame]?.picture;
  }

  add(turn: number, publicView: unknown): void {
    const { frames, sharer, drawing } = this;
    try {
      const { size } = sharer;
      const picture = sharer.add(drawing.live(publicView) ?? null);
      frames.push({ turn, picture, size, scores: drawing.scoresIn?.(picture) ?? null });
      while (this.first < this.last && size - frames[this.first].size > MOST_KEPT)
        frames[this.first++].picture = undefined;
    } catch (error) {
      this.error = error;
    }
    this.changed();
  }

  end(): void {
    this.isLive = false;
    this.changed();
  }
}
