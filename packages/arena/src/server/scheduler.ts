import type { Logger } from 'pino';
import type { Booking } from '../store/matches.ts';
import type { Contest } from './contest.ts';
import type { Dispatcher } from './dispatcher.ts';

const TICK_MS = 25;
const RETRY_MS = 1000;

export type EventPhase = 'upcoming' | 'open' | 'closed';

export interface SchedulerTools {
  readonly contests: readonly Contest[];
  readonly dispatcher: Dispatcher;
  readonly log: Logger;
  /** Undefined while nothing is to start. */
  phase(): EventPhase | undefined;
}

/** Books the ladders' matches whenever there is room, and gives each an equal share of the time. */
export class Scheduler {
  /** Why the last booking failed. */
  trouble: unknown;
  private readonly timer = setInterval(() => this.wake('and the connected bots'), TICK_MS);
  private readonly spentMs = new Map<Contest, number>();
  private floorMs = 0;
  private busy: Promise<void> | undefined;
  private isWanted = false;
  private isConnectedDue = false;
  private retryAt = 0;

  constructor(private readonly tools: SchedulerTools) {}

  wake(also?: 'and the connected bots'): void {
    this.isWanted = true;
    this.isConnectedDue ||= also !== undefined;
    this.busy ??= this.work().finally(() => {
      this.busy = undefined;
    });
  }

  async stop(): Promise<void> {
    clearInterval(this.timer);
    await this.busy;
  }

  private async work(): Promise<void> {
    while (this.isWanted && Date.now() >= this.retryAt) {
      // SQLite answers at once, so without this a busy ladder would keep the sockets waiting.
      await new Promise(setImmediate);
      this.isWanted = false;
      await this.pass().catch((err) => {
        if (!this.trouble)
          this.tools.log.error({ err }, 'no match starts until the store takes it');
        this.trouble = err;
        this.retryAt = Date.now() + RETRY_MS;
      });
    }
  }

  private async pass(): Promise<void> {
    const { contests, dispatcher } = this.tools;
    const phase = this.tools.phase();
    if (phase === undefined) return;
    dispatcher.start();
    if (phase === 'upcoming') return;
    const ladders = contests.filter(({ isFrozen }) => !isFrozen);
    if (this.isConnectedDue) {
      this.isConnectedDue = false;
      for (const contest of ladders) {
        if (phase === 'open') await this.book(contest, contest.ladder.nextConnected());
        else contest.freezeWhenQuiet();
      }
    }
    const { wantedMs } = dispatcher;
    if (wantedMs === 0) return;
    // A ladder that has rested is owed nothing for that time.
    const spentBy = (contest: Contest) => Math.max(this.floorMs, this.spentMs.get(contest) ?? 0);
    for (const contest of ladders.sort((a, b) => spentBy(a) - spentBy(b))) {
      const bookings =
        phase === 'open' ? contest.ladder.nextLocal(wantedMs) : contest.ladder.nextOwed();
      if (bookings.length === 0) continue;
      this.floorMs = spentBy(contest);
      this.spentMs.set(
        contest,
        bookings.reduce((ms, { seating }) => ms + dispatcher.estimateMs(seating), this.floorMs),
      );
      return this.book(contest, bookings);
    }
  }

  private async book(contest: Contest, bookings: readonly Booking[]): Promise<void> {
    if (bookings.length === 0) return;
    await contest.book(bookings);
    this.trouble = undefined;
  }
}
