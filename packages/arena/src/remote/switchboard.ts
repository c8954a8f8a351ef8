import type { Call } from './calls.ts';
import { type Caller, Line } from './line.ts';
import { SteadyClock } from './steady-clock.ts';
import { Closing } from './wire.ts';

/** The lines of all connected bots, by their ids, and the clock that times them. */
export class Switchboard {
  decisions = 0;
  /** Whether a bot has a match that is not over. */
  isBooked: (bot: number) => boolean = () => false;
  private readonly lines = new Map<number, Line>();
  private readonly clock = new SteadyClock(() => this.tick());

  get online(): number {
    return [...this.lines.values()].filter((line) => line.isOnline).length;
  }

  find(bot: number): Line | undefined {
    return this.lines.get(bot);
  }

  lineOf(bot: number): Line {
    let line = this.lines.get(bot);
    if (!line) {
      line = new Line(this.clock, () => this.decisions++);
      this.lines.set(bot, line);
    }
    return line;
  }

  /** How many matches it will play at once. */
  slotsOf(bot: number): number {
    const line = this.lines.get(bot);
    return line?.isOnline && line.farewell === undefined
      ? Math.min(line.hello?.slots ?? 0, line.gamesLeft)
      : 0;
  }

  route(calls: readonly Call[], caller: Caller): void {
    for (const call of calls) this.lineOf(call.bot).call(call, caller);
  }

  dropSeatsOf(caller: Caller): void {
    for (const line of this.lines.values()) line.dropSeatsOf(caller);
  }

  close(): void {
    this.clock.stop();
    for (const line of this.lines.values())
      line.close(Closing.Restarting, 'The server is stopping.');
  }

  private tick(): void {
    const nowMs = this.clock.nowMs();
    for (const [bot, line] of this.lines) {
      if (!line.isIdle) line.expire(nowMs);
      else if (!line.isOnline) this.lines.delete(bot);
      else if (line.farewell !== undefined && !this.isBooked(bot))
        line.close(Closing.Done, line.farewell);
    }
  }
}
