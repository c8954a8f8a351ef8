import { cpus } from 'node:os';
import { CAN_MEASURE } from './process-tree.ts';

/** A decision that took longer than this always gets a reading of its own. */
export const QUICK_MS = 0.5;
/** The share of a decision's limit that may go unread. */
const UNREAD_SHARE = 0.1;
const CORES = Math.max(1, cpus().length);

/**
 * Shares out a process's CPU time among its decisions. What it uses between two goes to the later.
 *
 * A reading costs more than a trivial decision. It is put off for as long as all the cores together
 * could not have used a tenth of the limit, and the bot gets the benefit of that doubt.
 */
export class CpuClock {
  private readAt = performance.now();
  private readMs = 0;
  /** The most that the unread decisions can have used. */
  private doubtMs = 0;
  /** Where the unread decisions' wall times stand in for now: the last `unread` entries. */
  private times: number[] = [];
  private unread = 0;

  constructor(
    private readonly cpuMs: () => number,
    private readonly decisionMs: number,
  ) {}

  /** What the request in hand has been charged so far. Without /proc, that is its wall time. */
  spentMs(wallMs: number): number {
    return CAN_MEASURE ? Math.max(0, this.cpuMs() - this.readMs - this.doubtMs) : wallMs;
  }

  /** Ends a request and returns its charge. If it is a decision, its time is added to `thinkMs`. */
  stop(wallMs: number, thinkMs?: number[]): number {
    if (!CAN_MEASURE) {
      thinkMs?.push(wallMs);
      return wallMs;
    }
    const now = performance.now();
    if (thinkMs) {
      this.times = thinkMs;
      this.unread++;
      thinkMs.push(wallMs);
      const mostMs = (now - this.readAt) * CORES;
      if (wallMs < QUICK_MS && mostMs < UNREAD_SHARE * this.decisionMs) {
        this.doubtMs = mostMs;
        return 0;
      }
    }
    const usedMs = Math.max(0, this.cpuMs() - this.readMs);
    const chargeMs = Math.max(0, usedMs - this.doubtMs);
    this.shareOut(usedMs, thinkMs ? 0 : wallMs);
    this.readMs += usedMs;
    this.readAt = now;
    this.doubtMs = 0;
    return chargeMs;
  }

  /** In proportion to wall time, of which `otherMs` was not spent on a decision. */
  private shareOut(usedMs: number, otherMs: number): void {
    const { times } = this;
    const first = times.length - this.unread;
    let wallMs = otherMs;
    for (let at = first; at < times.length; at++) wallMs += times[at];
    for (let at = first; at < times.length; at++) times[at] *= usedMs / (wallMs || 1);
    this.unread = 0;
  }
}
