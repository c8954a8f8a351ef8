import { messageOf } from '@agon/engine';
import { inBatches, type Return, unpackCalls } from '../remote/calls.ts';
import type { Switchboard } from '../remote/switchboard.ts';
import type { StoredMatch } from '../store/matches.ts';
import type { Depot } from './depot.ts';
import type { Attempt, Frame, PlayerApi, PlayerEvent } from './player-thread.ts';
import { Thread } from './thread.ts';

type Player = Thread<PlayerApi, PlayerEvent>;

export interface Audience {
  /** `show` turns the match's frames on and off. */
  onStart(match: StoredMatch, show: (isWatched: boolean) => void): void;
  onFrame(frame: Frame): void;
  onStop(match: StoredMatch): void;
}

/** The threads in which this machine plays matches. */
export class Hall {
  audience: Audience | undefined;
  /** Each plays one batch at a time. */
  private readonly local: Player[];
  /** Each plays many matches at once, which mostly wait for their connected bots. */
  private readonly remote: Player[];

  constructor(
    private readonly depot: Depot,
    threadModule: URL,
    readonly jobs: number,
    private readonly switchboard?: Switchboard,
  ) {
    const open = (length: number) => Array.from({ length }, () => this.open(threadModule));
    this.local = open(jobs);
    this.remote = open(Math.max(1, Math.floor(jobs / 2)));
  }

  /** Never rejects: a match that could not be played has an error in place of its result. */
  async play(
    hash: string,
    matches: readonly StoredMatch[],
    kind: 'local' | 'remote',
  ): Promise<Attempt[]> {
    try {
      const setup = await this.depot.setup(hash);
      const bots = new Set(matches.flatMap(({ seating }) => seating));
      return await this.depot.withBots(setup, bots, (built) => {
        const contestants = new Map(
          built.map((it) => [
            it.id,
            { ...it, wantsHints: this.switchboard?.find(it.id)?.hello?.hints },
          ]),
        );
        const watched = new Uint8Array(new SharedArrayBuffer(matches.length));
        for (const [at, match] of matches.entries())
          this.audience?.onStart(match, (isWatched) =>
            Atomics.store(watched, at, Number(isWatched)),
          );
        const thread = this[kind].reduce((idlest, it) => (it.load < idlest.load ? it : idlest));
        thread.tellOnce(hash, 'learn', setup);
        return thread.call('play', { setup: hash, matches, contestants, watched });
      });
    } catch (error) {
      return matches.map(({ id }) => ({ id, error: messageOf(error) }));
    } finally {
      for (const match of matches) this.audience?.onStop(match);
    }
  }

  async close(): Promise<void> {
    await Promise.all([...this.local, ...this.remote].map((thread) => thread.stop()));
  }

  private open(threadModule: URL): Player {
    const thread: Player = new Thread(threadModule, 'player');
    const caller = inBatches<Return>((answers) => thread.tell('receive', answers));
    thread.onEvent = (event) => {
      if ('frame' in event) this.audience?.onFrame(event.frame);
      else this.switchboard?.route(unpackCalls(event.calls), caller);
    };
    thread.onExit = () => this.switchboard?.dropSeatsOf(caller);
    return thread;
  }
}
