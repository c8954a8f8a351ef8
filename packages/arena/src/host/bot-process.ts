import { constants } from 'node:os';
import { setImmediate as nextRound } from 'node:timers/promises';
import { messageOf } from '@agon/engine';
import { BoundedLog } from './bounded-log.ts';
import type { Runner } from './connection.ts';
import { CpuClock, QUICK_MS } from './cpu-clock.ts';
import { asFailure, BotFailure, overrun } from './failure.ts';
import { Inbox } from './inbox.ts';
import { type Launch, Launched } from './launch.ts';
import { type Limits, MAX_MESSAGE_BYTES } from './limits.ts';
import { CAN_MEASURE } from './process-tree.ts';

const TICK_MS = 20;
/** Between requests, only every so many ticks look at the process. */
const IDLE_TICKS = 5;
/** A bot that is this little past its allowance may still answer. It has a fault, but keeps its process. */
const OVERRUN_MS = 50;
/** Output that was written before an exit is read within this many ticks of it. */
const CLOSING_TICKS = 5;
/** A bot that has had no processor for this many wall-clock caps is starved by the machine. */
const STARVED_CAPS = 20;

export interface Request<T> {
  readonly bytes: string | Uint8Array;
  /** Takes the answer from the inbox if it is whole. May throw a `BotFailure`. */
  read(inbox: Inbox): T | undefined;
  readonly allowanceMs: number;
  /** For a decision: gets its time. */
  readonly thinkMs?: number[];
}

interface Pending {
  readonly request: Request<unknown>;
  readonly sentAt: number;
  resolve(answer: unknown): void;
  reject(failure: BotFailure): void;
  /** Wall time in which the host was listening. Its own stalls are not the bot's. */
  watchedMs: number;
  queuedAtFirstMs?: number;
}

/** The wall time that a request may take, not counting any spent waiting for a processor. */
export function wallCapMs(allowanceMs: number): number {
  return allowanceMs + Math.max(1000, allowanceMs);
}

/** A process that is sent requests one at a time, under a clock and a watchdog. */
export class BotProcess implements Runner {
  readonly inbox = new Inbox();
  log = new BoundedLog();
  /** Why it can take no more requests. */
  failure: BotFailure | undefined;
  chargedMs = 0;
  wallMs = 0;
  private readonly launched: Launched | undefined;
  private readonly clock: CpuClock;
  private readonly watchdog: NodeJS.Timeout | undefined;
  private pending: Pending | undefined;
  private tickedAt = performance.now();
  private ticks = 0;
  /** Set when a pipe closes or the process exits, while the other may yet follow. */
  private closing: { readonly tick: number; readonly detail: string } | undefined;

  constructor(
    launch: Launch,
    private readonly limits: Limits,
  ) {
    this.clock = new CpuClock(() => this.launched?.cpuMs() ?? 0, limits.decisionMs);
    const refused = (error: unknown) =>
      this.fail(new BotFailure('host', `The machine could not start it: ${messageOf(error)}`));
    try {
      this.launched = new Launched(launch, limits);
    } catch (error) {
      refused(error);
      return;
    }
    const { child } = this.launched;
    const noticeClosing = (detail: string) => {
      this.closing ??= { tick: this.ticks, detail };
    };
    child.on('error', refused).on('close', () => this.failForClosing());
    child.on('exit', () => noticeClosing('It exited'));
    child.stdin?.on('error', () => noticeClosing('It closed its input'));
    child.stdout?.on('end', () => noticeClosing('It closed its output'));
    child.stdout?.on('data', (chunk: Buffer) => this.receive(chunk));
    child.stderr?.on('data', (chunk: Buffer) => this.log.add(chunk));
    this.watchdog = setInterval(() => this.tick(), TICK_MS);
  }

  get exitCode(): number | null {
    return this.launched?.child.exitCode ?? null;
  }

  /** Rejects with a `BotFailure`. An answer that took a little too long resolves: see `chargedMs`. */
  ask<T>(request: Request<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      this.pending = { request, resolve, reject, sentAt: performance.now(), watchedMs: 0 };
      const stdin = this.launched?.child.stdin;
      if (this.failure) this.settle();
      else if (stdin && stdin.writableLength > MAX_MESSAGE_BYTES) {
        this.fail(new BotFailure('malformed', 'It does not read what it is sent'));
      } else {
        stdin?.write(request.bytes);
        if (this.inbox.size > 0) this.tryToRead();
      }
    });
  }

  get isQuick(): boolean {
    return CAN_MEASURE && this.wallMs < QUICK_MS;
  }

  unread(): Buffer {
    return this.inbox.peek();
  }

  /** Takes the reading if that was put off. */
  lastCpuMs(thinkMs: readonly number[]): number | undefined {
    if (!CAN_MEASURE) return undefined;
    if (this.chargedMs > 0) return this.chargedMs;
    this.clock.stop(0);
    return thinkMs.at(-1) ?? 0;
  }

  /** Waits until all that it has written to its log so far has been read. */
  async flushLog(): Promise<void> {
    if (this.failure) return this.launched?.end();
    await nextRound();
    await nextRound();
  }

  /** Closes its input, which tells it to exit, and kills whatever is left after `graceMs`. */
  async stop(graceMs = 0): Promise<void> {
    if (graceMs > 0 && !this.failure) {
      this.launched?.child.stdin.end();
      const { child } = this.launched ?? {};
      await new Promise((resolve) => {
        const alarm = setTimeout(resolve, graceMs);
        child?.once('exit', () => resolve(clearTimeout(alarm)));
      });
    }
    this.fail(new BotFailure('crash', 'It was stopped'));
    await this.launched?.end();
  }

  fail(failure: BotFailure): void {
    if (this.failure) return;
    this.failure = failure;
    clearInterval(this.watchdog);
    this.settle();
    void this.launched?.end();
  }

  private receive(chunk: Buffer): void {
    if (this.failure) return;
    this.inbox.add(chunk);
    if (this.pending) this.tryToRead();
    if (this.inbox.size > 2 * MAX_MESSAGE_BYTES) {
      this.fail(
        new BotFailure('malformed', 'It floods its output with more than it was asked for'),
      );
    }
  }

  private tryToRead(): void {
    try {
      const answer = this.pending?.request.read(this.inbox);
      if (answer !== undefined) this.settle(answer);
    } catch (error) {
      this.fail(asFailure(error));
    }
  }

  private settle(answer?: unknown): void {
    const { pending } = this;
    if (!pending) return;
    this.pending = undefined;
    this.wallMs = performance.now() - pending.sentAt;
    this.chargedMs = this.clock.stop(this.wallMs, pending.request.thinkMs);
    if (this.failure) pending.reject(this.failure);
    else pending.resolve(answer);
  }

  private tick(): void {
    const now = performance.now();
    const { pending, closing, limits } = this;
    if (pending)
      pending.watchedMs += Math.min(2 * TICK_MS, now - Math.max(this.tickedAt, pending.sentAt));
    this.tickedAt = now;
    this.ticks++;
    if (closing && this.ticks > closing.tick + CLOSING_TICKS) this.failForClosing();
    // A request that has only just been sent needs no look either.
    const isWaiting = pending !== undefined && now - pending.sentAt > 1;
    if (this.failure || closing || (!isWaiting && this.ticks % IDLE_TICKS !== 0)) return;

    const spentMs = this.clock.spentMs(pending?.watchedMs ?? 0);
    const allowanceMs =
      pending?.request.allowanceMs ?? Math.max(limits.startMs, limits.decisionMs + limits.bankMs);
    const failure =
      this.excess() ??
      (spentMs > allowanceMs + OVERRUN_MS
        ? overrun(spentMs, allowanceMs)
        : pending && this.stall(pending));
    if (failure) this.fail(failure);
  }

  private stall(pending: Pending): BotFailure | undefined {
    const queuedMs = this.launched?.queuedMs ?? 0;
    pending.queuedAtFirstMs ??= queuedMs;
    const capMs = wallCapMs(pending.request.allowanceMs);
    if (pending.watchedMs - (queuedMs - pending.queuedAtFirstMs) > capMs) {
      return new BotFailure(
        'timeout',
        `It gave no answer in ${capMs} ms of wall time, and was not computing`,
      );
    }
    if (pending.watchedMs <= STARVED_CAPS * capMs) return undefined;
    return new BotFailure('host', 'The machine was too busy to give it a processor');
  }

  private excess(): BotFailure | undefined {
    const kind = this.launched?.excess();
    const { memoryMiB, tasks } = this.limits;
    if (kind === 'memory')
      return new BotFailure(kind, `It used more than its ${memoryMiB} MiB of memory`);
    return kind && new BotFailure(kind, `It had more than its ${tasks} threads and processes`);
  }

  private failForClosing(): void {
    if (this.failure) return;
    const { exitCode = null, signalCode = null } = this.launched?.child ?? {};
    let detail = this.closing?.detail ?? 'It exited';
    if (exitCode !== null) detail = `It exited with status ${exitCode}`;
    // A shell, or the sandbox, reports its child's death by a signal in this way.
    const passedOn = Object.entries(constants.signals).find(
      ([, number]) => exitCode === 128 + number,
    );
    if (passedOn) detail = `It was killed by ${passedOn[0]} (status ${exitCode})`;
    if (signalCode !== null) detail = `It was killed by ${signalCode}`;
    this.fail(this.excess() ?? new BotFailure('crash', detail));
  }
}
