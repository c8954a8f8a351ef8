// Where batches of matches among local bots are played.
import type { Logger } from 'pino';
import type { Hall } from '../hall/hall.ts';
import type { MatchQueue } from '../hall/queue.ts';
import type { Recorder } from '../hall/recorder.ts';
import { chunksOf, type StoredMatch } from '../store/matches.ts';
import type { Db } from '../store/store.ts';

export interface Lane {
  /** How many more batches it wants now. */
  readonly room: number;
  /** How long one should take, for its cost to be small beside that. */
  readonly batchMs: number;
  /** Resolves when no more of the matches will be recorded. It never rejects. */
  play(setup: string, matches: readonly StoredMatch[]): Promise<void>;
  close(): void;
}

/** On this machine alone. */
export class ThreadLane implements Lane {
  readonly batchMs = 200;
  room: number;

  constructor(
    private readonly hall: Hall,
    private readonly recorder: Recorder,
    private readonly onRoom: () => void,
  ) {
    this.room = hall.jobs;
  }

  async play(setup: string, matches: readonly StoredMatch[]): Promise<void> {
    this.room--;
    const attempts = await this.hall.play(setup, matches, 'local');
    this.room++;
    this.onRoom();
    await this.recorder.save(attempts);
  }

  close(): void {}
}

const POLL_MS = 100;
/** A job is looked up this often, in case the queue has lost it. */
const LOOK_UP_MS = 3000;

interface Sent {
  readonly ids: readonly number[];
  readonly job: string;
  lookedUpAt: number;
  resolve(): void;
}

/** On whichever worker is free. Workers write to the store, which alone says what has been played. */
export class QueueLane implements Lane {
  readonly batchMs = 1000;
  room = 0;
  private readonly sent = new Set<Sent>();
  private timer: NodeJS.Timeout | undefined = setTimeout(() => this.poll());

  constructor(
    private readonly queue: MatchQueue['queue'],
    private readonly db: Db,
    private readonly log: Logger,
  ) {}

  async play(setup: string, matches: readonly StoredMatch[]): Promise<void> {
    this.room--;
    const ids = matches.map(({ id }) => id);
    try {
      const { id } = await this.queue.add(
        'matches',
        { setup, matches: ids },
        { removeOnComplete: true, removeOnFail: 100 },
      );
      await new Promise<void>((resolve) =>
        this.sent.add({ ids, job: id as string, lookedUpAt: Date.now(), resolve }),
      );
    } catch (err) {
      this.log.warn({ err }, 'the queue did not take a batch');
    }
  }

  close(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private async poll(): Promise<void> {
    let waitMs = POLL_MS;
    try {
      await this.findEnded();
      const { waiting, active } = await this.queue.getJobCounts('waiting', 'active');
      // Enough for every worker to find its next batch, and for a new one to start.
      this.room = Math.max(2, active) - waiting;
    } catch (err) {
      if (this.timer) this.log.warn({ err }, 'the queue could not be read');
      this.room = 0;
      waitMs = LOOK_UP_MS;
    }
    this.timer &&= setTimeout(() => this.poll(), waitMs);
  }

  private async findEnded(): Promise<void> {
    const batches = [...this.sent];
    const pending = new Set<number>();
    for (const ids of chunksOf(
      batches.flatMap((batch) => batch.ids),
      5000,
    )) {
      const rows = await this.db
        .selectFrom('matches')
        .select('id')
        .where('id', 'in', ids)
        .where('status', '=', 'pending')
        .execute();
      for (const { id } of rows) pending.add(id);
    }
    for (const batch of batches) {
      if (batch.ids.some((id) => pending.has(id)) && (await this.isAlive(batch))) continue;
      this.sent.delete(batch);
      batch.resolve();
    }
  }

  private async isAlive(batch: Sent): Promise<boolean> {
    if (Date.now() - batch.lookedUpAt < LOOK_UP_MS) return true;
    batch.lookedUpAt = Date.now();
    const job = await this.queue.getJob(batch.job);
    if (job?.failedReason)
      this.log.error({ matches: batch.ids, error: job.failedReason }, 'a worker failed a batch');
    return job !== undefined && !job.failedReason;
  }
}
