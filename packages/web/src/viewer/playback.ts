import { Changing } from '../parts/store.ts';
import type { Film } from './film.ts';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
const STEP_MS = 140;
/** A live frame glides for as long as it took to come, but for no longer than this. */
const LONGEST_GLIDE_MS = 400;

/** How the board gets to the frame at hand. With no time, it jumps. */
export interface Glide {
  readonly sinceMs: number;
  readonly ms: number;
}

const JUMP: Glide = { sinceMs: 0, ms: 0 };

/** Which frame of a film is shown, and how that moves on. */
export class Playback extends Changing {
  isPlaying = false;
  /** Whether it came to the end by itself, and has not been moved since. */
  hasPlayedOut = false;
  speed = 1;
  glide = JUMP;
  onEnd = () => {};
  private dueMs = 0;
  private arrivedMs = 0;
  private request = 0;
  /** Whether it shows each live frame as it comes. */
  private isFollowing = false;

  constructor(
    public film: Film,
    readonly turnsPerSecond: number,
    public frame: number,
  ) {
    super();
  }

  get isAtEnd(): boolean {
    return this.frame >= this.film.last && !this.film.isLive;
  }

  play(): void {
    if (this.isAtEnd) this.frame = this.film.first;
    this.isPlaying = true;
    this.isFollowing = this.film.isLive && this.frame >= this.film.last;
    this.dueMs = performance.now();
    cancelAnimationFrame(this.request);
    this.request = requestAnimationFrame(this.tick);
    this.changed();
  }

  pause(): void {
    this.isPlaying = false;
    cancelAnimationFrame(this.request);
    this.changed();
  }

  toggle(): void {
    if (this.isPlaying) this.pause();
    else this.play();
  }

  /** It goes on playing if it was. */
  seek(frame: number, glide = JUMP): void {
    const { first, last, isLive } = this.film;
    this.frame = Math.max(first, Math.min(Math.round(frame), last));
    this.glide = glide;
    this.hasPlayedOut = false;
    this.isFollowing = isLive && this.frame === last;
    this.dueMs = performance.now() + this.frameMs;
    this.changed();
  }

  step(frames: number): void {
    const glide = frames === 1 ? { sinceMs: performance.now(), ms: STEP_MS } : JUMP;
    this.pause();
    this.seek(this.frame + frames, glide);
  }

  /** The end of a live film is what happens now. */
  toEnd(): void {
    this.seek(this.film.last);
    if (this.film.isLive) this.play();
    else this.pause();
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.changed();
  }

  changeSpeed(by: number): void {
    this.setSpeed(SPEEDS[SPEEDS.indexOf(this.speed) + by] ?? this.speed);
  }

  private get frameMs(): number {
    return 1000 / (this.turnsPerSecond * this.speed);
  }

  private readonly tick = () => {
    const nowMs = performance.now();
    const { film, frameMs } = this;
    this.request = requestAnimationFrame(this.tick);
    if (this.frame >= film.last) {
      if (film.isLive) return;
      this.hasPlayedOut = true;
      this.pause();
      this.onEnd();
    } else if (this.isFollowing) {
      const ms = Math.min(nowMs - this.arrivedMs, LONGEST_GLIDE_MS);
      this.arrivedMs = nowMs;
      this.seek(film.last, { sinceMs: nowMs, ms });
    } else if (nowMs >= this.dueMs && film.pictureAt(this.frame) !== undefined) {
      // After a stall, or in a hidden tab, it goes on from where it was.
      const behindMs = nowMs - this.dueMs > 250 ? 0 : nowMs - this.dueMs;
      const sinceMs = nowMs - (behindMs % frameMs);
      this.seek(this.frame + 1 + Math.floor(behindMs / frameMs), { sinceMs, ms: frameMs });
      this.dueMs = sinceMs + frameMs;
    }
  };
}
