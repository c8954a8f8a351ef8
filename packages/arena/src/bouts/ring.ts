// One thread's part in bouts: matches in which the first bot may have other options each time.
import { closeEntrants, deriveSeed, type Entrant, type Game, type Seed } from '@agon/engine';
import { type Entry, withOptions } from '../entries.ts';
import { cleanUp } from '../host/janitor.ts';
import { ProcessPlayer } from '../host/process-player.ts';
import type { Assignment, MatchSummary } from '../match-runner.ts';
import { playFixture } from '../play-fixture.ts';
import { Shared } from '../shared-cells.ts';
import { Trainer, type TrainingPlan } from '../training.ts';

/** The first bot with these options, or another by its index among the others. */
export type Contender = Readonly<Record<string, number>> | number;

export interface Bout {
  /** From 0, over the whole run. */
  readonly match: number;
  readonly round: number;
  readonly scenario: number;
  readonly seed: Seed;
  /** By side. */
  readonly seating: readonly Contender[];
}

/** Plain data that stays the same all run. */
export interface RingSetup extends Omit<TrainingPlan, 'onTraining'> {
  readonly entries: readonly Entry[];
  /** By entry. */
  readonly learns: readonly boolean[];
  readonly shared: Int32Array;
  readonly paceMs?: number;
  readonly faultFolder?: string;
}

export interface Stable {
  readonly game: Game;
  playerOf(entry: Entry): Entrant;
}

export const entryIndexOf = (contender: Contender) =>
  typeof contender === 'number' ? contender + 1 : 0;

export class Ring {
  /** By entry. Their processes serve every contender that does not learn. */
  private readonly players: readonly Entrant[];

  constructor(
    private readonly stable: Stable,
    private readonly setup: RingSetup,
  ) {
    this.players = setup.entries.map(stable.playerOf);
  }

  /** Takes the next series whenever it is free. The bouts of one are played in order. */
  async play(allSeries: readonly (readonly Bout[])[]): Promise<MatchSummary[]> {
    const { shared, learns } = this.setup;
    const summaries: MatchSummary[] = [];
    const seated = new Map<Contender, Entrant>();
    const claim = () => allSeries[Atomics.add(shared, Shared.NextMatch, 1)];
    for (let series = claim(); series && !this.isStopped(); series = claim()) {
      const contenders = [...new Set(series.flatMap(({ seating }) => seating))];
      const players = contenders.map((contender) => {
        const player = seated.get(contender) ?? this.seat(contender);
        // What a learner knows must come from its own series alone.
        if (!learns[entryIndexOf(contender)]) seated.set(contender, player);
        return player;
      });
      summaries.push(...(await this.playSeries(series, contenders, players)));
      await closeEntrants(players.filter((player) => player.learns));
    }
    return summaries;
  }

  async close(): Promise<void> {
    await closeEntrants(this.players);
    await cleanUp();
  }

  private readonly isStopped = () => Atomics.load(this.setup.shared, Shared.Stopped) === 1;

  private seat(contender: Contender): Entrant {
    const index = entryIndexOf(contender);
    const [kept, learns] = [this.players[index], this.setup.learns[index]];
    const entry = withOptions(this.setup.entries[index], index === 0 ? (contender as object) : {});
    if (!learns && kept instanceof ProcessPlayer) return kept.withOptions(entry.program?.options);
    return Object.assign(this.stable.playerOf(entry), { learns });
  }

  private async playSeries(series: readonly Bout[], contenders: Contender[], players: Entrant[]) {
    const { scenarios, budget, paceMs, faultFolder, shared } = this.setup;
    const cast = { game: this.stable.game, players };
    const seed = deriveSeed(this.setup.seed, 'series', series[0].round);
    const trainer = players.some((it) => it.learns) && new Trainer(cast, { ...this.setup, seed });
    const assignment: Assignment = {
      programme: { format: 'solo', matches: 0, scenarios, seed, budget, paceMs, faultFolder },
      shared,
      learners: [],
      isCaller: false,
    };
    const summaries: MatchSummary[] = [];
    for (const bout of series) {
      const fixture = { ...bout, seating: bout.seating.map((it) => contenders.indexOf(it)) };
      if (trainer) await trainer.prepare(fixture, this.isStopped);
      if (this.isStopped()) break;
      const summary = await playFixture(cast, assignment, bout.match, fixture);
      summaries.push({
        ...summary,
        seated: summary.seated.map((at) => entryIndexOf(contenders[at])),
      });
    }
    return summaries;
  }
}

/** What a thread answers. `findStable` must give the caller's game and players. */
export function ringService<Data>(findStable: (data: Data) => Promise<Stable>) {
  let ring: Ring;
  return {
    async open(data: Data, setup: RingSetup) {
      ring = new Ring(await findStable(data), setup);
    },
    play: (allSeries: readonly (readonly Bout[])[]) => ring.play(allSeries),
    close: () => ring?.close(),
  };
}
