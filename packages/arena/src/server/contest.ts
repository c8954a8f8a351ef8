import { deriveSeed, type Seed } from '@agon/engine';
import type { Depot } from '../hall/depot.ts';
import { putFile } from '../store/files.ts';
import type { PlayedRow } from '../store/ladder-games.ts';
import {
  type Booking,
  book,
  cancel,
  getPending,
  idsOf,
  type StoredMatch,
  voidMatches,
} from '../store/matches.ts';
import type { ContestRow } from '../store/schema.ts';
import { atomically, type Db } from '../store/store.ts';
import type { Accounts } from './accounts.ts';
import type { EventFile } from './event-file.ts';
import { Finals, type Freeze } from './finals.ts';
import { oneAtATime } from './in-turn.ts';
import { Ladder, type LadderTools, newSeed } from './ladder.ts';
import { Ratings, type RatingsTools } from './ratings.ts';
import { Refusal } from './refusal.ts';
import {
  isSecretMatch,
  isSecretScenario,
  markOf,
  NOTHING_REVEALED,
  type Revelation,
} from './revelation.ts';
import { Roster } from './roster.ts';
import { type ContestPlan, scenariosThatAre } from './setup.ts';

interface State {
  readonly freeze?: Freeze;
  readonly revealed?: Revelation;
  /** Matches of the ladder that the organiser has had booked again. */
  readonly ordered?: readonly number[];
  /** How often it was opened again after a freeze. Finals that were seen are not played twice. */
  readonly reopenings?: number;
}

export interface ContestTools extends RatingsTools, LadderTools {
  readonly event: EventFile;
  readonly accounts: Accounts;
  readonly depot: Depot;
  readonly seed: Seed;
  onPlayed(contest: Contest, match: PlayedRow): void;
  onChange(contest: Contest, what: 'leaderboard' | 'finals'): void;
}

/** One game of the event: its bots, its ladder and its finals. */
export class Contest {
  readonly id: number;
  readonly name: string;
  readonly ratings: Ratings;
  readonly ladder: Ladder;
  finals: Finals | undefined;
  uploadsArriving = 0;
  /** For all that changes its bots or its state. */
  readonly inTurn = oneAtATime();
  private state: State;
  private isFreezing = false;

  private constructor(
    row: ContestRow,
    readonly plan: ContestPlan,
    /** The hash of the plan's. */
    readonly setup: string,
    readonly roster: Roster,
    private readonly tools: ContestTools,
  ) {
    this.id = row.id;
    this.name = row.name;
    this.state = JSON.parse(row.state);
    this.ratings = new Ratings(row.id, roster, tools);
    this.ladder = new Ladder(row.id, plan, roster, tools, (scenario) => this.isSecret(scenario));
    roster.onChange = () => this.ratings.touch();
    this.ratings.onFit = (leaderboard) => {
      this.ladder.update(leaderboard);
      tools.onChange(this, 'leaderboard');
    };
  }

  static async load(plan: ContestPlan, tools: ContestTools): Promise<Contest> {
    const { db, event, accounts } = tools;
    const { name, game, module } = plan;
    const row =
      (await db
        .selectFrom('contests')
        .selectAll()
        .where('kind', '=', 'ladder')
        .where('name', '=', name)
        .executeTakeFirst()) ??
      (await db
        .insertInto('contests')
        .values({ kind: 'ladder', name, game: game.id, game_version: game.version, state: '{}' })
        .returningAll()
        .executeTakeFirstOrThrow());
    if (row.game !== game.id || row.game_version !== game.version) {
      throw event.errorAt(
        ['contests', name],
        `The store has ${name} as ${row.game} version ${row.game_version}, whose results cannot be mixed with those of ${game.id} version ${game.version}. Give the contest a new name.`,
      );
    }
    if (module) await putFile(db, module);
    const setup = await putFile(db, Buffer.from(JSON.stringify(plan.setup)));
    const roster = await Roster.load(db, accounts, row.id);
    const contest = new Contest(row, plan, setup, roster, tools);
    if (!contest.isFrozen) await roster.seatHouse(plan.house);
    await contest.sortUnplayed();
    await contest.ratings.recall();
    return contest;
  }

  get isFrozen(): boolean {
    return this.state.freeze !== undefined;
  }

  get revealed(): Revelation {
    return this.state.revealed ?? NOTHING_REVEALED;
  }

  isSecret(scenario: number, setup = this.plan.setup): boolean {
    return isSecretScenario(this.revealed, setup, scenario);
  }

  start(): void {
    void this.ratings.run();
    this.startFinals();
  }

  async stop(): Promise<void> {
    this.ratings.stop();
    await this.finals?.stop();
  }

  /** Writes matches of the ladder down, and has them played. */
  async book(bookings: readonly Booking[]): Promise<void> {
    if (bookings.length === 0) return;
    const matches = await atomically(this.tools.db, book, bookings);
    for (const match of matches) this.dispatch(match, this.setup);
  }

  /** After the deadline: freezes the ladder as soon as it has nothing left to play. */
  freezeWhenQuiet(): void {
    if (this.isFrozen || this.isFreezing || !this.isQuiet()) return;
    this.isFreezing = true;
    void this.inTurn(async () => {
      const { ratings } = await this.ratings.fresh();
      if (!this.isQuiet()) return;
      const seed = deriveSeed(this.tools.seed, 'finals', this.name, this.state.reopenings ?? 0);
      const order = this.ladder.orderForFinals(ratings);
      await this.save({
        freeze: { order, seed, setup: this.setup, finals: this.plan.settings.finals },
      });
      this.tools.log.info({ contest: this.name }, 'the ladder is frozen');
      this.startFinals();
      this.tools.onChange(this, 'finals');
    })
      .catch((err) => this.tools.log.debug({ err }, 'the ladder could not be frozen'))
      .finally(() => {
        this.isFreezing = false;
      });
  }

  /** Undoes a freeze, and voids the finals. */
  reopen(): Promise<void> {
    return this.revise(async () => {
      if (!this.isFrozen) return;
      const { db, dispatcher } = this.tools;
      // With another number, a match that was only set aside is void for good.
      const rows = await db
        .updateTable('matches')
        .set(({ fn }) => ({ status: 'void', number: fn('abs', ['number']) }))
        .where('contest_id', '=', this.id)
        .where('stage', '=', 'finals')
        .returning('id')
        .execute();
      for (const { id } of rows) dispatcher.forget(id);
      await this.save({ freeze: undefined, reopenings: (this.state.reopenings ?? 0) + 1 });
      await this.roster.seatHouse(this.plan.house);
    });
  }

  /** What is kept for the finals stays hidden until they have ended. */
  reveal(): Promise<void> {
    return this.inTurn(async () => {
      const { db, depot } = this.tools;
      const { freeze } = this.state;
      if (this.finals?.isRunning)
        throw new Refusal(409, 'The finals are being played. Reveal it once they end.');
      const newest = await db
        .selectFrom('matches')
        .select('id')
        .orderBy('id', 'desc')
        .limit(1)
        .executeTakeFirst();
      const isOver = this.finals?.report !== undefined;
      const setups = [this.plan.setup, ...(freeze ? [await depot.setup(freeze.setup)] : [])];
      const marks = setups.flatMap((setup) =>
        scenariosThatAre(setup, 'hidden', isOver ? 'finals' : 'hidden').map((at) =>
          markOf(setup.scenarios[at]),
        ),
      );
      if (marks.length === 0)
        throw new Refusal(409, `${this.name} has nothing that can be revealed now.`);
      const { scenarios, lastMatch } = this.revealed;
      await this.save({
        revealed: {
          scenarios: [...new Set([...scenarios, ...marks])],
          lastMatch: { ladder: newest?.id, finals: isOver ? newest?.id : lastMatch.finals },
        },
      });
    });
  }

  /** The finals always play a voided match again, since they could not go on without it. */
  void(match: StoredMatch, isReplayed: boolean): Promise<void> {
    const { db, dispatcher } = this.tools;
    const again = isReplayed || match.stage === 'finals' ? [this.rematchOf(match)] : [];
    return this.revise(async () => {
      const [booked, state] = await db.transaction().execute(async (trx) => {
        if ((await voidMatches(trx, [match.id])) === 0)
          throw new Refusal(409, `Match ${match.id} is void already.`);
        const [booked] = await book(trx, again);
        return [
          booked,
          await this.write(trx, booked ? this.noteRematch(match, booked) : {}),
        ] as const;
      });
      this.state = state;
      dispatcher.forget(match.id);
      if (booked?.stage === 'ladder') this.dispatch(booked, this.setup);
    });
  }

  /** Makes a change to what counts, after which the ratings and the finals are worked out anew. */
  async revise(change: () => Promise<void>): Promise<void> {
    await this.inTurn(async () => {
      await this.finals?.stop();
      try {
        await change();
      } finally {
        this.roster.relist();
        this.ratings.rebuild();
        this.startFinals();
      }
    });
    await this.ratings.fresh();
  }

  /** The ladder forgets what it had in hand when it stopped, except what the organiser asked for. */
  private async sortUnplayed(): Promise<void> {
    const { db } = this.tools;
    const unplayed = (await getPending(db, this.id)).filter(({ stage }) => stage === 'ladder');
    const isKept = (match: StoredMatch) =>
      this.state.ordered?.includes(match.id) &&
      this.findScenario(match) === match.scenario &&
      this.isSecret(match.scenario) === match.isHidden;
    await atomically(db, cancel, idsOf(unplayed.filter((match) => !isKept(match))));
    for (const match of unplayed.filter(isKept)) this.dispatch(match, this.setup);
  }

  /** The event file may have changed since the match was booked. */
  private findScenario({ scenarioName }: StoredMatch): number {
    const { setup } = this.plan;
    return (
      scenariosThatAre(setup, 'public', 'hidden').find(
        (at) => setup.scenarios[at].name === scenarioName,
      ) ?? -1
    );
  }

  private noteRematch(voided: StoredMatch, { id }: StoredMatch): State {
    const { freeze, ordered = [] } = this.state;
    if (!freeze || voided.stage === 'ladder')
      return {
        ordered: [...ordered.filter((it) => this.tools.dispatcher.outstanding.has(it)), id],
      };
    const replacements = {
      ...freeze.replacements,
      [id]: freeze.replacements?.[voided.id] ?? voided.id,
    };
    return { freeze: { ...freeze, replacements } };
  }

  private rematchOf(match: StoredMatch): Booking {
    if (match.stage === 'finals')
      return { ...match, isHidden: isSecretMatch(this.revealed, match), seed: newSeed() };
    const scenario = this.findScenario(match);
    const isHidden = scenario >= 0 && this.isSecret(scenario);
    if (scenario < 0 || (isHidden && !match.isHidden))
      throw new Refusal(
        409,
        'The event file no longer has the map of this match, so it can only be voided.',
      );
    const away = match.seating
      .map((id) => this.roster.get(id))
      .find(({ id, kind }) => kind === 'connected' && this.tools.switchboard.slotsOf(id) === 0);
    if (away)
      throw new Refusal(
        409,
        `${this.roster.labelOf(away)} is not connected, and would lose. Wait for it, or void the match.`,
      );
    return { ...match, scenario, isHidden, seed: newSeed() };
  }

  private isQuiet(): boolean {
    const { roster, tools } = this;
    const isBuilding = [...roster.bots.values()].some(
      (bot) => bot.status === 'building' && !roster.isDisqualified(bot),
    );
    const isPlaying = [...tools.dispatcher.outstanding.values()].some(
      ({ match }) => match.contest === this.id,
    );
    return (
      this.uploadsArriving === 0 &&
      !(isBuilding && tools.hasSandbox) &&
      !isPlaying &&
      !this.ladder.owesGames
    );
  }

  private async save(changes: State): Promise<void> {
    this.state = await this.write(this.tools.db, changes);
  }

  private async write(db: Db, changes: State): Promise<State> {
    const state = { ...this.state, ...changes };
    await db
      .updateTable('contests')
      .set({ state: JSON.stringify(state) })
      .where('id', '=', this.id)
      .execute();
    return state;
  }

  private dispatch(match: StoredMatch, setup: string): void {
    this.tools.dispatcher.add({
      match,
      setup,
      connected: match.seating.filter((bot) => this.roster.get(bot).kind === 'connected'),
      onPlayed: (played) => {
        this.ladder.onPlayed(played.seating);
        if (played.stage === 'ladder') this.ratings.add(played);
        else this.finals?.onPlayed(played);
        this.tools.onPlayed(this, played);
      },
      onFailed: () =>
        match.stage === 'ladder'
          ? this.ladder.onFailed(match.seating)
          : this.finals?.onFailed(match),
    });
  }

  private startFinals(): void {
    const { freeze } = this.state;
    const { db, log, depot, dispatcher, onChange } = this.tools;
    this.finals =
      freeze?.finals &&
      new Finals(freeze, freeze.finals, {
        db,
        log,
        contest: this.id,
        game: this.plan.game,
        roster: this.roster,
        isSecret: (setup, scenario) => this.isSecret(scenario, setup),
        loadSetup: (hash) => depot.setup(hash),
        dispatch: (match, setup) => this.dispatch(match, setup),
        forget: (match) => dispatcher.forget(match),
        onChange: () => onChange(this, 'finals'),
      });
  }
}
