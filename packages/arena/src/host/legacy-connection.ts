import type { LegacyDialogue, LegacyProtocol, Seating } from '@agon/engine';
import type { BotProcess } from './bot-process.ts';
import { Connection, type Question } from './connection.ts';
import { BotFailure } from './failure.ts';
import type { Inbox } from './inbox.ts';

/** One of a game's older protocols, spoken with a process that plays one match. */
export class LegacyConnection extends Connection<BotProcess> {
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
    await this.runner.ask({
      bytes: dialogue.prompt(view),
      read,
      allowanceMs: allowanceMs + startMs,
      thinkMs,
    });
    this.runner.chargedMs = Math.max(0, this.runner.chargedMs - startMs);
    return dialogue.action();
  }

  async end(): Promise<boolean> {
    return false;
  }

  override partialAction(): unknown {
    return this.dialogue?.action();
  }
}
