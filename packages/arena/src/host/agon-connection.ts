import { type Budget, type Ending, keyToText, Random, type Seating } from '@agon/engine';
import * as z from 'zod';
import { Connection, type Question, type Runner } from './connection.ts';
import { BotFailure, overrun } from './failure.ts';
import { type Limits, PART_BYTES } from './limits.ts';
import type { HostMessage } from './messages.ts';

export type Reply = Record<string, unknown>;

export interface Exchange {
  readonly message: HostMessage;
  /** Returns the reply if it is of the right type, and otherwise throws a `BotFailure`. */
  check(reply: Reply): Reply;
  readonly allowanceMs: number;
  /** For a decision: gets its time. */
  readonly thinkMs?: number[];
}

/** In place of any reply, a bot may say what went wrong in it. */
const confession = z.object({
  type: z.literal('fault'),
  kind: z.enum(['crash', 'illegal']),
  detail: z.string().min(1).max(1000),
});

/** A bot that spends its whole budget must still have time to read, collect garbage and write. */
function withMargin(budget: Budget, limitMs: number): Budget {
  if ('steps' in budget) return budget;
  return { ms: Math.min(budget.ms, Math.max(limitMs / 2, 0.8 * limitMs - 3)) };
}

/** A reply no longer than this is not worth looking into. */
const SMALL_BYTES = 1024;

function countParts(value: unknown): number {
  if (typeof value !== 'object' || value === null) return 0;
  return Object.values(value).reduce((sum: number, part) => sum + countParts(part), 1);
}

/** Agon's own protocol, over any transport. */
export abstract class AgonConnection<Far extends Runner> extends Connection<Far> {
  private seating: Seating | undefined;
  private hints: Random | undefined;

  constructor(
    runner: Far,
    private readonly limits: Limits,
    private readonly options: Readonly<Record<string, string>>,
  ) {
    super(runner, limits.startMs);
  }

  abstract greet(): Promise<{ hints: boolean }>;
  protected abstract request(exchange: Exchange): Promise<Reply>;

  async start(seating: Seating): Promise<void> {
    const { game, seat, seats, key, briefing } = seating;
    const seed = keyToText(key);
    const { hints } = await this.greet();
    this.seating = seating;
    this.hints = hints ? new Random(seed, 'hints') : undefined;
    this.matchBytes = 0;
    const { options = this.options } = seating;
    const { setupMs, slackMs } = this.limits;
    await this.exchange(
      { type: 'start', game: game.id, seat, seats, seed, setupMs, options, briefing },
      'ready',
      setupMs + slackMs,
    );
    const spentMs = this.runner.chargedMs - slackMs;
    if (spentMs > setupMs) throw overrun(spentMs, setupMs);
  }

  async decide({ view, turn, limitMs, bankMs, allowanceMs, thinkMs }: Question): Promise<unknown> {
    const { game, briefing, budget, note } = this.seating as Seating;
    const act: HostMessage = {
      type: 'act',
      turn,
      budget: withMargin(budget, limitMs),
      limitMs,
      bankMs,
      view,
    };
    if (this.hints) act.hint = game.randomAction(briefing, view, this.hints);
    const bytesBefore = this.matchBytes;
    const reply = await this.exchange(act, 'action', allowanceMs, thinkMs);
    if (this.matchBytes - bytesBefore > SMALL_BYTES) this.charge(PART_BYTES * countParts(reply));
    if (reply.turn !== turn)
      throw new BotFailure('malformed', `Its answer must have "turn": ${turn}`);
    if (reply.note != null) note(reply.note);
    return reply.action;
  }

  async end({ outcome, view }: Ending): Promise<boolean> {
    await this.exchange({ type: 'end', outcome, view: view() }, 'ready', this.startMs);
    return true;
  }

  protected exchange(
    message: HostMessage,
    replyType: string,
    allowanceMs: number,
    thinkMs?: number[],
  ) {
    this.heard = undefined;
    const check = (reply: Reply) => {
      if (reply.type === replyType) return reply;
      const { data: confessed } = confession.safeParse(reply);
      if (confessed) throw new BotFailure(confessed.kind, confessed.detail);
      throw new BotFailure(
        'malformed',
        `The reply to "${message.type}" must have "type": "${replyType}"`,
      );
    };
    return this.request({ message, check, allowanceMs, thinkMs });
  }
}
