import type { Bot, BotContext, Budget, Player } from './bot.ts';
import { messageOf } from './errors.ts';
import type { FaultKind, GameTypes } from './game.ts';

/** A bot's answer before the referee has looked at it. */
export type Answer =
  | { readonly fault: null; readonly action: unknown }
  | { readonly fault: FaultKind; readonly detail: string };

export interface Clock {
  nowMs(): number;
  /** How far past a budget in milliseconds an answer may come. */
  readonly graceMs: number;
}

// Looked up once, because the global is a getter that costs as much as the call.
const timer = performance;

/**
 * A bot in the host's own process shares its pauses for garbage collection and compilation, and
 * waits with it for a core. None of that is the bot's fault, so the grace is generous.
 */
export const wallClock: Clock = { nowMs: () => timer.now(), graceMs: 2000 };

/** Runs one seat's bot: times its decisions, and turns whatever it throws into a fault. */
export class SeatedBot<G extends GameTypes> {
  readonly thinkMs: number[] = [];
  private readonly bot: Bot<G>;
  private readonly budget: Budget;
  private readonly clock: Clock;
  private readonly limitMs: number;

  constructor(player: Player<G>, context: BotContext<G>, budget: Budget, clock: Clock) {
    this.budget = budget;
    this.clock = clock;
    this.limitMs = 'ms' in budget ? budget.ms + clock.graceMs : Number.POSITIVE_INFINITY;
    try {
      this.bot = player.create(context);
    } catch (error) {
      this.bot = {
        act() {
          throw new Error(`It did not start: ${messageOf(error)}`);
        },
      };
    }
  }

  /** Returns a promise only if the bot does, which spares the built-in bots the event loop. */
  ask(view: G['view']): Answer | Promise<Answer> {
    const startMs = this.clock.nowMs();
    try {
      const action = this.bot.act(view, this.budget);
      return action instanceof Promise
        ? this.waitFor(action, startMs)
        : this.stopClock(startMs, { fault: null, action });
    } catch (error) {
      return this.stopClock(startMs, crash(error));
    }
  }

  private async waitFor(pending: Promise<unknown>, startMs: number): Promise<Answer> {
    let alarm: ReturnType<typeof setTimeout> | undefined;
    const answer = await new Promise<Answer>((resolve) => {
      pending.then(
        (action) => resolve({ fault: null, action }),
        (error) => resolve(crash(error)),
      );
      if (Number.isFinite(this.limitMs)) alarm = setTimeout(resolve, this.limitMs, this.timeout());
    });
    clearTimeout(alarm);
    return this.stopClock(startMs, answer);
  }

  private stopClock(startMs: number, answer: Answer): Answer {
    const ms = this.clock.nowMs() - startMs;
    this.thinkMs.push(ms);
    return answer.fault === null && ms > this.limitMs ? this.timeout() : answer;
  }

  private timeout(): Answer {
    return { fault: 'timeout', detail: `No answer within ${this.limitMs} ms, grace included` };
  }
}

function crash(error: unknown): Answer {
  return { fault: 'crash', detail: messageOf(error) };
}
