import {
  type Budget,
  describeMismatch,
  type Ending,
  keyToText,
  type LegacyDialogue,
  type LegacyProtocol,
  Random,
  type Seating,
} from '@agon/engine';
import * as z from 'zod';
import { type BotProcess, overrun } from './bot-process.ts';
import { BotFailure } from './failure.ts';
import type { Inbox } from './inbox.ts';
import { MAX_MATCH_BYTES } from './limits.ts';
import {
  decodeMessage,
  type Encoding,
  encodeMessage,
  type HostMessage,
  PROTOCOL_VERSION,
} from './messages.ts';

export interface Question {
  readonly view: unknown;
  readonly turn: number;
  readonly limitMs: number;
  readonly bankMs: number;
  /** Both of those, and any margin for a late answer. */
  readonly allowanceMs: number;
  readonly thinkMs: number[];
}

/** A protocol spoken with one process. Its methods reject with a `BotFailure`. */
export abstract class Connection {
  /** The last thing that the bot sent, as evidence. */
  protected heard: Buffer | undefined;
  protected matchBytes = 0;

  constructor(
    readonly process: BotProcess,
    protected readonly startMs: number,
  ) {}

  get learns(): boolean {
    return false;
  }

  abstract start(seating: Seating): Promise<void>;
  /** Resolves to the action. */
  abstract decide(question: Question): Promise<unknown>;
  /** Resolves to whether the process can play another match. */
  abstract end(ending: Ending): Promise<boolean>;

  /** As much of the action as had come when the bot failed. */
  partialAction(): unknown {
    return undefined;
  }

  /** The start of the last message, or of the one that was never finished. */
  lastMessage(): string | undefined {
    const bytes = this.heard ?? this.process.inbox.peek();
    return bytes.length > 0 ? bytes.toString('utf8', 0, 500) : undefined;
  }

  protected hear(bytes: Buffer): Buffer {
    this.heard = bytes;
    this.matchBytes += bytes.length + 1;
    if (this.matchBytes <= MAX_MATCH_BYTES) return bytes;
    throw new BotFailure('malformed', 'Its messages in this match are past the limit of 32 MiB');
  }
}

const greeting = z.object({
  protocol: z.literal(PROTOCOL_VERSION),
  encoding: z.enum(['json', 'msgpack']).default('json'),
  learns: z.boolean().default(false),
  hints: z.boolean().default(false),
});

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

export class AgonConnection extends Connection {
  private traits: z.infer<typeof greeting> | undefined;
  private encoding: Encoding = 'json';
  private seating: Seating | undefined;
  private hints: Random | undefined;

  constructor(
    process: BotProcess,
    startMs: number,
    private readonly setupMs: number,
    private readonly options: Readonly<Record<string, string>>,
  ) {
    super(process, startMs);
  }

  override get learns(): boolean {
    return this.traits?.learns ?? false;
  }

  async greet(): Promise<z.infer<typeof greeting>> {
    if (this.traits) return this.traits;
    const reply = await this.exchange(
      { type: 'hello', protocol: PROTOCOL_VERSION },
      'hello',
      this.startMs,
    );
    const parsed = greeting.safeParse(reply);
    if (!parsed.success)
      throw new BotFailure('malformed', `Its hello is wrong: ${describeMismatch(parsed.error)}`);
    this.traits = parsed.data;
    this.encoding = parsed.data.encoding;
    return parsed.data;
  }

  async start(seating: Seating): Promise<void> {
    const { game, seat, seats, key, briefing } = seating;
    const seed = keyToText(key);
    const { hints } = await this.greet();
    this.seating = seating;
    this.hints = hints ? new Random(seed, 'hints') : undefined;
    this.matchBytes = 0;
    const { options, setupMs } = this;
    await this.exchange(
      { type: 'start', game: game.id, seat, seats, seed, setupMs, options, briefing },
      'ready',
      setupMs,
    );
    if (this.process.cpuMs > setupMs) throw overrun(this.process.cpuMs, setupMs);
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
    const reply = await this.exchange(act, 'action', allowanceMs, thinkMs);
    if (reply.turn !== turn)
      throw new BotFailure('malformed', `Its answer must have "turn": ${turn}`);
    if (reply.note != null) note(reply.note);
    return reply.action;
  }

  async end({ outcome, view }: Ending): Promise<boolean> {
    await this.exchange({ type: 'end', outcome, view: view() }, 'ready', this.startMs);
    return true;
  }

  private exchange(
    message: HostMessage,
    replyType: string,
    allowanceMs: number,
    thinkMs?: number[],
  ) {
    this.heard = undefined;
    const read = (inbox: Inbox) => {
      const reply = this.read(inbox);
      if (reply === undefined || reply.type === replyType) return reply;
      const { data: confessed } = confession.safeParse(reply);
      if (confessed) throw new BotFailure(confessed.kind, confessed.detail);
      throw new BotFailure(
        'malformed',
        `The reply to "${message.type}" must have "type": "${replyType}"`,
      );
    };
    return this.process.ask({
      bytes: encodeMessage(message, this.encoding),
      read,
      allowanceMs,
      thinkMs,
    });
  }

  private read(inbox: Inbox): Record<string, unknown> | undefined {
    const bytes = this.encoding === 'json' ? inbox.takeLine() : inbox.takeFrame();
    return bytes && decodeMessage(this.hear(bytes), this.encoding);
  }
}

export class LegacyConnection extends Connection {
  private dialogue: LegacyDialogue | undefined;
  private isFirst = true;

  constructor(
    process: BotProcess,
    startMs: number,
    private readonly protocol: LegacyProtocol,
  ) {
    super(process, startMs);
  }

  async start({ briefing }: Seating): Promise<void> {
    this.dialogue = this.protocol.open(briefing);
  }

  async decide({ view, allowanceMs, thinkMs }: Question): Promise<unknown> {
    const dialogue = this.dialogue as LegacyDialogue;
    const read = (inbox: Inbox) => {
      try {
        for (let line = inbox.takeLine(); line; line = inbox.takeLine()) {
          if (dialogue.hear(this.hear(line).toString())) return true;
        }
        return undefined;
      } catch (error) {
        // By name, because a plug-in game has a copy of the class of its own.
        const isBadLine = error instanceof Error && error.name === 'InputError';
        throw isBadLine ? new BotFailure('malformed', error.message) : error;
      }
    };
    // There is no greeting, so the first decision also pays for starting.
    const startMs = this.isFirst ? this.startMs : 0;
    this.isFirst = false;
    this.heard = undefined;
    await this.process.ask({
      bytes: dialogue.prompt(view),
      read,
      allowanceMs: allowanceMs + startMs,
      thinkMs,
    });
    this.process.cpuMs = Math.max(0, this.process.cpuMs - startMs);
    return dialogue.action();
  }

  async end(): Promise<boolean> {
    return false;
  }

  override partialAction(): unknown {
    return this.dialogue?.action();
  }
}
