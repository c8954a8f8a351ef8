import { setTimeout } from 'node:timers/promises';
import type { Logger } from 'pino';
import { type Played, record } from '../store/matches.ts';
import { atomically, type Db } from '../store/store.ts';
import type { Attempt } from './player-thread.ts';

/** Results that come this close together share a transaction. */
const GATHER_MS = 5;
const RETRY_MS = 1000;

/** Writes results, and holds on to them for as long as the store cannot take them. */
export class Recorder {
  /** Why the last write failed. No match should start until this is gone. */
  trouble: unknown;
  private next: { readonly played: Played[]; readonly written: Promise<void> } | undefined;
  private last: Promise<void> = Promise.resolve();
  private isClosed = false;

  constructor(
    private readonly db: Db,
    private readonly log: Logger,
  ) {}

  /** Resolves once the results are safe, or the recorder is closed. Errors go to the log. */
  async save(attempts: readonly Attempt[]): Promise<void> {
    if (this.isClosed) return;
    if (!this.next) {
      const played: Played[] = [];
      this.last = this.write(played, this.last);
      this.next = { played, written: this.last };
    }
    for (const attempt of attempts) {
      if ('error' in attempt)
        this.log.error({ match: attempt.id, error: attempt.error }, 'a match could not be played');
      else this.next.played.push(attempt);
    }
    await this.next.written;
  }

  /** What still cannot be written stays pending, and is played again. */
  async close(): Promise<void> {
    this.isClosed = true;
    await this.last;
  }

  private async write(played: readonly Played[], earlier: Promise<void>): Promise<void> {
    await Promise.all([earlier, setTimeout(GATHER_MS)]);
    this.next = undefined;
    while (played.length > 0) {
      try {
        await atomically(this.db, record, played);
        if (this.trouble) this.log.info('the store takes results again');
        this.trouble = undefined;
        return;
      } catch (error) {
        if (!this.trouble)
          this.log.error({ err: error }, 'results are held until the store takes them');
        this.trouble = error;
        if (this.isClosed) return;
        await setTimeout(RETRY_MS);
      }
    }
  }
}
