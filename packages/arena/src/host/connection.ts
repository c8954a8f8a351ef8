import type { Ending, Seating, Timing } from '@agon/engine';
import type { BoundedLog } from './bounded-log.ts';
import { BotFailure } from './failure.ts';
import { MAX_MATCH_BYTES } from './limits.ts';

export interface Question {
  readonly view: unknown;
  readonly turn: number;
  readonly limitMs: number;
  readonly bankMs: number;
  /** Both of those, and any margin for a late answer. */
  readonly allowanceMs: number;
  readonly thinkMs: number[];
}

/** Where a bot runs: a process on this machine, or the far end of a socket. */
export interface Runner {
  /** Replaced for each match. */
  log: BoundedLog;
  /** Of the last request. */
  readonly chargedMs: number;
  readonly wallMs: number;
  /** Whether the next seat may be asked without waiting for this one. */
  readonly isQuick: boolean;
  /** What it has sent that is not yet a whole message. */
  unread(): Buffer | undefined;
  /** The CPU time of the last request, if that can be known. */
  lastCpuMs(thinkMs: readonly number[]): number | undefined;
  flushLog(): Promise<void>;
  fail(failure: BotFailure): void;
  stop(): Promise<void>;
}

/** Where a match gets its bot's connection from, and returns it to. */
export interface ConnectionSource {
  readonly timing: Timing;
  takeKept(): Connection | undefined;
  launch(): Connection;
  keep(connection: Connection): void;
}

/** A protocol spoken with one runner. Its methods reject with a `BotFailure`. */
export abstract class Connection<Far extends Runner = Runner> {
  /** The last thing that the bot sent, as evidence. */
  protected heard: Buffer | undefined;
  protected matchBytes = 0;

  constructor(
    readonly runner: Far,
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
    const bytes = this.heard ?? this.runner.unread();
    return bytes?.length ? bytes.toString('utf8', 0, 500) : undefined;
  }

  protected hear(bytes: Buffer): Buffer {
    this.heard = bytes;
    this.charge(bytes.length + 1);
    return bytes;
  }

  protected charge(bytes: number): void {
    this.matchBytes += bytes;
    if (this.matchBytes <= MAX_MATCH_BYTES) return;
    throw new BotFailure('malformed', 'Its messages in this match are past the limit of 32 MiB');
  }
}
