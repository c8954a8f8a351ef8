import type { Answer, Ending, Evidence, SeatedBot, Seating, SeatReport } from '@agon/engine';
import { overrun } from './bot-process.ts';
import type { BoundedLog } from './bounded-log.ts';
import type { Connection } from './connection.ts';
import { QUICK_MS } from './cpu-clock.ts';
import { asFailure, type BotFailure } from './failure.ts';
import { type Limits, timeLimitOf } from './limits.ts';
import { CAN_MEASURE } from './process-tree.ts';

/** In a game that goes on after a fault, a bot whose process has failed gets this many new ones. */
const MAX_RESTARTS = 3;
const FULLY_EXPLAINED = 10;

/** Where a match gets its bot's process from, and returns it to. */
export interface ProcessSource {
  takeKept(): Connection | undefined;
  launch(): Connection;
  keep(connection: Connection): void;
}

/** One seat of one match, played by a process. */
export class HostedBot implements SeatedBot {
  private readonly thinkMs: number[] = [];
  private connection: Connection | undefined;
  private needsRestart = false;
  private restarts = 0;
  private explained = 0;
  /** Set once there is no point in another process. */
  private finalFailure: BotFailure | undefined;
  private hasEvidence = false;
  private bankMs: number;

  constructor(
    private readonly source: ProcessSource,
    private readonly seating: Seating,
    private readonly limits: Limits,
    private readonly log: BoundedLog,
  ) {
    this.bankMs = limits.bankMs;
  }

  get isQuick(): boolean {
    return (
      CAN_MEASURE &&
      this.thinkMs.length > 0 &&
      (this.connection?.process.wallMs ?? QUICK_MS) < QUICK_MS
    );
  }

  async ask(view: unknown, turn: number): Promise<Answer> {
    const { thinkMs, limits, bankMs, finalFailure } = this;
    const decisions = thinkMs.length;
    this.hasEvidence = !finalFailure;
    try {
      if (finalFailure) throw finalFailure;
      // A failure that came between decisions is reported at this one, before any restart.
      const connection =
        this.connection && !this.needsRestart ? this.connection : await this.connect();
      const limitMs = limits.openingMs[decisions] ?? limits.decisionMs;
      const allowanceMs = limitMs + bankMs + limits.lateMarginMs;
      const action = await connection.decide({ view, turn, limitMs, bankMs, allowanceMs, thinkMs });
      const { cpuMs } = connection.process;
      this.bankMs = Math.max(0, bankMs - Math.max(0, cpuMs - limitMs));
      if (cpuMs <= limitMs + bankMs) return { fault: null, action };
      const detail = overrun(cpuMs, limitMs + bankMs).message;
      return { fault: cpuMs <= allowanceMs ? 'late' : 'timeout', detail };
    } catch (error) {
      const failure = asFailure(error);
      if (thinkMs.length === decisions) thinkMs.push(0);
      if (failure.kind === 'timeout') this.bankMs = 0;
      this.connection?.process.fail(failure);
      this.needsRestart = true;
      if (this.restarts === MAX_RESTARTS) this.finalFailure ??= failure;
      const action = this.hasEvidence ? this.connection?.partialAction() : undefined;
      return { fault: failure.kind, detail: failure.message, action };
    }
  }

  async evidence(): Promise<Evidence> {
    const { connection } = this;
    if (!connection || !this.hasEvidence) return {};
    const { process } = connection;
    await process.flushLog();
    const message = connection.lastMessage();
    return {
      ...(message === undefined ? {} : { message }),
      ...(CAN_MEASURE ? { cpuMs: process.lastReadingMs(this.thinkMs) } : {}),
      wallMs: process.wallMs,
      // The replay has the whole log too, so a bot that fails every turn need not repeat much of it.
      log: ++this.explained > FULLY_EXPLAINED ? this.log.ending(200) : this.log.ending(),
    };
  }

  async leave(ending: Ending): Promise<SeatReport> {
    const { connection, thinkMs, log } = this;
    if (connection) {
      // The match is decided, so a bot that fails now only loses its process.
      const canGoOn =
        !ending.hadFault && (await connection.end(ending).catch((error) => !asFailure(error)));
      if (canGoOn) {
        await connection.process.flushLog();
        this.source.keep(connection);
      } else {
        await connection.process.stop();
      }
    }
    return {
      thinkMs,
      timing: CAN_MEASURE ? 'cpu' : 'wall',
      timeLimit: timeLimitOf(this.limits),
      log: log.text(),
    };
  }

  private async connect(): Promise<Connection> {
    if (this.connection) {
      this.restarts++;
      await this.connection.process.stop();
    }
    this.needsRestart = false;
    const kept = this.source.takeKept();
    if (kept) {
      try {
        return await this.start(kept);
      } catch (error) {
        // A bot may exit after any match, so it is blamed only if a fresh process fails too.
        asFailure(error);
        await kept.process.stop();
      }
    }
    try {
      return await this.start(this.source.launch());
    } catch (error) {
      this.finalFailure = asFailure(error);
      this.finalFailure.message = `It did not start. ${this.finalFailure.message}`;
      throw error;
    }
  }

  private async start(connection: Connection): Promise<Connection> {
    this.connection = connection;
    connection.process.log = this.log;
    await connection.start(this.seating);
    return connection;
  }
}
