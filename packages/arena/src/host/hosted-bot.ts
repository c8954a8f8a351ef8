import type { Answer, Ending, Evidence, SeatedBot, Seating, SeatReport } from '@agon/engine';
import type { BoundedLog } from './bounded-log.ts';
import type { Connection, ConnectionSource } from './connection.ts';
import { asFailure, type BotFailure, overrun } from './failure.ts';
import { type Limits, timeLimitOf } from './limits.ts';

/** In a game that goes on after a fault, a bot whose process has failed gets this many new ones. */
const MAX_RESTARTS = 3;
const FULLY_EXPLAINED = 10;

/** One seat of one match, played by a process here or by a bot on a socket. */
export class HostedBot implements SeatedBot {
  private readonly thinkMs: number[] = [];
  private connection: Connection | undefined;
  private needsRestart = false;
  private restarts = 0;
  private explained = 0;
  /** Set once there is no point in another process. */
  private finalFailure: BotFailure | undefined;
  private hasEvidence = false;
  /** What is left of it. A relay sets it to what the server says. */
  bankMs: number;

  constructor(
    private readonly source: ConnectionSource,
    private readonly seating: Seating,
    private readonly limits: Limits,
    private readonly log: BoundedLog,
  ) {
    this.bankMs = limits.bankMs;
  }

  get isQuick(): boolean {
    return this.thinkMs.length > 0 && (this.connection?.runner.isQuick ?? false);
  }

  /** Starts it ahead of its first decision, at which any failure is reported. */
  async prepare(): Promise<void> {
    await this.connect().catch(asFailure);
  }

  async ask(view: unknown, turn: number): Promise<Answer> {
    const { thinkMs, limits, bankMs, finalFailure } = this;
    const decisions = thinkMs.length;
    this.hasEvidence = !finalFailure || decisions === 0;
    try {
      if (finalFailure) throw finalFailure;
      // A failure that came between decisions is reported at this one, before any restart.
      const connection =
        this.connection && !this.needsRestart ? this.connection : await this.connect();
      const limitMs = limits.openingMs[decisions] ?? limits.decisionMs;
      const allowanceMs = limitMs + bankMs + limits.lateMarginMs + limits.slackMs;
      const action = await connection.decide({ view, turn, limitMs, bankMs, allowanceMs, thinkMs });
      const { chargedMs } = connection.runner;
      const spentMs = chargedMs - limits.slackMs;
      this.bankMs = Math.max(0, bankMs - Math.max(0, spentMs - limitMs));
      if (spentMs <= limitMs + bankMs) return { fault: null, action };
      const detail = overrun(spentMs, limitMs + bankMs).message;
      return { fault: chargedMs <= allowanceMs ? 'late' : 'timeout', detail };
    } catch (error) {
      const failure = asFailure(error);
      if (thinkMs.length === decisions) thinkMs.push(0);
      if (failure.kind === 'timeout') this.bankMs = 0;
      this.connection?.runner.fail(failure);
      this.needsRestart = true;
      if (this.restarts === MAX_RESTARTS) this.finalFailure ??= failure;
      const action = this.hasEvidence ? this.connection?.partialAction() : undefined;
      return { fault: failure.kind, detail: failure.message, action };
    }
  }

  async evidence(): Promise<Evidence> {
    const { connection } = this;
    if (!connection || !this.hasEvidence) return {};
    const { runner } = connection;
    await runner.flushLog();
    const cpuMs = runner.lastCpuMs(this.thinkMs);
    const message = connection.lastMessage();
    return {
      ...(message === undefined ? {} : { message }),
      ...(cpuMs === undefined ? {} : { cpuMs }),
      wallMs: runner.wallMs,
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
        await connection.runner.flushLog();
        this.source.keep(connection);
      } else {
        await connection.runner.stop();
      }
    }
    return {
      thinkMs,
      timing: this.source.timing,
      timeLimit: timeLimitOf(this.limits),
      log: log.text(),
    };
  }

  private async connect(): Promise<Connection> {
    if (this.connection) {
      this.restarts++;
      await this.connection.runner.stop();
    }
    this.needsRestart = false;
    const kept = this.source.takeKept();
    if (kept) {
      try {
        return await this.start(kept);
      } catch (error) {
        // A bot may exit after any match, so it is blamed only if a fresh process fails too.
        asFailure(error);
        await kept.runner.stop();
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
    connection.runner.log = this.log;
    await connection.start(this.seating);
    return connection;
  }
}
