const TICK_MS = 20;

/** Wall time in which this thread was able to listen. Its own stalls are no bot's fault. */
export class SteadyClock {
  private tickedAt = performance.now();
  private tickMs = 0;
  private readonly timer: NodeJS.Timeout;

  constructor(onTick: () => void) {
    this.timer = setInterval(() => {
      this.tickMs = this.nowMs();
      this.tickedAt = performance.now();
      onTick();
    }, TICK_MS);
  }

  nowMs(): number {
    return this.tickMs + Math.min(performance.now() - this.tickedAt, 2 * TICK_MS);
  }

  stop(): void {
    clearInterval(this.timer);
  }
}
