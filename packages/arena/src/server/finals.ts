import { setTimeout } from 'node:timers/promises';
import { type Game, InputError, type Seed } from '@agon/engine';
import type { Logger } from 'pino';
import { completeNames } from '../bot-spec.ts';
import type { Bracket } from '../formats/bracket.ts';
import { scheduleOf } from '../match-runner.ts';
import type { Fixture } from '../schedule.ts';
import { isPlayed, type PlayedRow } from '../store/ladder-games.ts';
import {
  type Booking,
  book,
  idsOf,
  pagesOfStage,
  type StoredMatch,
  summaryOf,
  voidMatches,
} from '../store/matches.ts';
import { atomically, type Db } from '../store/store.ts';
import { runTournament, type TournamentReport } from '../tournament.ts';
import type { Venue } from '../venue.ts';
import type { FinalsSettings } from './event-schema.ts';
import { chooseField, planFinals, scenariosOfFinals } from './finals-plan.ts';
import { newSeed } from './ladder.ts';
import type { Roster } from './roster.ts';
import type { Setup } from './setup.ts';

/** All that decides a contest's finals. It is stored when the ladder freezes. */
export interface Freeze {
  /** The ladder's bots, the best first. */
  readonly order: readonly number[];
  readonly setup: string;
  readonly finals?: FinalsSettings;
  readonly seed: Seed;
}

export interface FinalsTools {
  readonly db: Db;
  readonly log: Logger;
  readonly contest: number;
  readonly game: Game;
  readonly roster: Roster;
  loadSetup(hash: string): Promise<Setup>;
  dispatch(match: StoredMatch, setup: string): void;
  forget(match: number): void;
  onChange(): void;
}

const STOPPED = new Error('The run was stopped.');

/**
 * One run of the finals' tournament, which takes what has been played from the store. After a crash,
 * a voided match or a disqualification, another run starts from the beginning.
 */
export class Finals {
  field: readonly { readonly bot: number; readonly name: string }[] = [];
  isHidden = true;
  played = 0;
  planned = 0;
  bracket: Bracket | undefined;
  report: TournamentReport | undefined;
  /** Why they cannot be played. */
  problem: string | undefined;
  readonly over: Promise<void>;
  /** Those that are not void, by their numbers. */
  private readonly stored = new Map<number, StoredMatch>();
  private readonly used = new Set<number>();
  private readonly spentSeeds = new Set<Seed>();
  private stage: { onPlayed(match: PlayedRow): void; abort(): void } | undefined;
  private isStopped = false;

  constructor(
    private readonly freeze: Freeze,
    readonly settings: FinalsSettings,
    private readonly tools: FinalsTools,
  ) {
    this.over = this.runToTheEnd();
  }

  onPlayed(match: PlayedRow): void {
    this.stored.set(match.number, match);
    this.stage?.onPlayed(match);
  }

  stop(): Promise<void> {
    this.isStopped = true;
    this.stage?.abort();
    return this.over;
  }

  private async runToTheEnd(): Promise<void> {
    while (!this.isStopped && !this.report && !this.problem) {
      try {
        await this.run();
      } catch (err) {
        if (err instanceof InputError) this.problem = err.message;
        else if (!this.isStopped) {
          this.tools.log.error({ err }, 'the finals are held up');
          await setTimeout(1000);
        }
      }
    }
    this.tools.onChange();
  }

  private async run(): Promise<void> {
    const { db, contest, game, roster } = this.tools;
    const setup = await this.tools.loadSetup(this.freeze.setup);
    this.isHidden = setup.secrecy.some((kind) => kind !== 'public');
    this.played = 0;
    for (const kept of [this.stored, this.used, this.spentSeeds]) kept.clear();
    for await (const page of pagesOfStage(db, contest, 'finals')) {
      for (const match of page) {
        this.spentSeeds.add(match.seed);
        if (match.status !== 'void') this.stored.set(match.number, match);
      }
    }
    const ranked = this.freeze.order
      .map((id) => roster.get(id))
      .filter((bot) => !roster.isDisqualified(bot));
    const bots = chooseField(ranked, this.settings, setup.sides);
    // A round robin has no seeding, so its digest need not depend on the ladder.
    if (this.settings.format === 'round-robin')
      bots.sort((a, b) => (roster.labelOf(a) < roster.labelOf(b) ? -1 : 1));
    const names = completeNames(bots.map((bot) => ({ usualName: roster.labelOf(bot) })));
    this.field = bots.map(({ id }, at) => ({ bot: id, name: names[at] }));
    if (bots.length < setup.sides) {
      await this.discard([...this.stored.values()]);
      throw new InputError('Too few bots are admitted to the finals.');
    }
    const report = await runTournament({
      ...planFinals(game, setup, this.settings, names, this.freeze.seed),
      venue: (...stage) => this.playStage(setup, ...stage),
      onStart: ({ matches }) => {
        this.planned = matches;
      },
      onBracket: (bracket) => {
        this.bracket = bracket;
        this.tools.onChange();
      },
    });
    await this.discard([...this.stored.values()].filter(({ id }) => !this.used.has(id)));
    this.report = report;
  }

  private async playStage(
    setup: Setup,
    ...[cast, programme, report]: Parameters<Venue>
  ): Promise<void> {
    const schedule = scheduleOf(cast, programme);
    const first = programme.earlier?.matches ?? 0;
    const fixtures = Array.from({ length: programme.matches }, (_, at) => schedule.fixture(at));
    const scenarios = scenariosOfFinals(setup);
    const bookingOf = (fixture: Fixture, at: number): Booking => {
      // A championship puts the scenarios in an order of its own.
      const { name, files } = programme.scenarios[fixture.scenario];
      const scenario = scenarios.find((it) => setup.scenarios[it].files === files) as number;
      return {
        contest: this.tools.contest,
        stage: 'finals',
        number: first + at,
        scenario,
        scenarioName: name,
        isHidden: setup.secrecy[scenario] !== 'public',
        // A match that is played again cannot have a seed that a replay may have shown.
        seed: this.spentSeeds.has(fixture.seed) ? newSeed() : fixture.seed,
        seating: fixture.seating.map((player) => this.field[player].bot),
      };
    };
    const matches = await this.bookWhatIsMissing(fixtures.map(bookingOf));
    if (this.isStopped) throw STOPPED;

    const unplayed = new Set(matches.map(({ id }) => id));
    await new Promise<void>((resolve, reject) => {
      const onPlayed = ({ id, number, result }: PlayedRow) => {
        if (!unplayed.delete(id)) return;
        this.played++;
        try {
          if (report(summaryOf(result, fixtures[number - first], number)) || unplayed.size === 0)
            resolve();
        } catch (error) {
          reject(error);
        }
      };
      this.stage = { onPlayed, abort: () => reject(STOPPED) };
      for (const match of matches) {
        this.used.add(match.id);
        if (isPlayed(match)) onPlayed(match);
        else this.tools.dispatch(match, this.freeze.setup);
      }
    });
  }

  /** All at once, since a seed is kept secret only while a match that has it is pending. */
  private async bookWhatIsMissing(wanted: readonly Booking[]): Promise<StoredMatch[]> {
    const { stored } = this;
    const missing = wanted.filter(({ number, scenario, seating }) => {
      const known = stored.get(number);
      return known?.scenario !== scenario || known.seating.join() !== seating.join();
    });
    await this.discard(missing.flatMap(({ number }) => stored.get(number) ?? []));
    if (missing.length > 0) {
      for (const match of await atomically(this.tools.db, book, missing))
        stored.set(match.number, match);
    }
    return wanted.map(({ number }) => stored.get(number) as StoredMatch);
  }

  /** For matches that followed from a result or a bot that no longer counts. */
  private async discard(matches: readonly StoredMatch[]): Promise<void> {
    if (matches.length === 0) return;
    await atomically(this.tools.db, voidMatches, idsOf(matches));
    for (const { id, number } of matches) {
      this.stored.delete(number);
      this.tools.forget(id);
    }
  }
}
