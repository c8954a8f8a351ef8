import { createHash } from 'node:crypto';
import {
  type Budget,
  chiefFault,
  type Entrant,
  encode,
  type Fault,
  type Game,
  playMatch,
  type Scenario,
  type Seed,
  sidesOf,
  sumThinkTime,
  type ThinkTime,
  type Timing,
} from '@agon/engine';
import { keepReplay } from './keep-replays.ts';
import { type Draw, type Fixture, Schedule, type Timetable } from './schedule.ts';
import { type SideResult, sideResults } from './side-results.ts';
import { type TableDraw, TableSchedule } from './table-schedule.ts';

/** The code of a tournament, which each thread has to find for itself. */
export interface Cast {
  readonly game: Game;
  readonly players: readonly Entrant[];
}

/** The rest of a tournament: plain data that can be sent to a thread. */
export interface Programme {
  readonly format: Draw | TableDraw;
  /** For a stage: how many matches came before it, and how many there are in all. */
  readonly earlier?: { readonly matches: number; readonly of: number };
  readonly paceMs?: number;
  /** For a championship: how many rounds in a row each scenario is played. */
  readonly roundsEach?: number;
  readonly matches: number;
  readonly scenarios: readonly Scenario[];
  readonly seed: Seed;
  readonly budget: Budget;
  /** Gets every replay. */
  readonly replayFolder?: string;
  /** Without `replayFolder`, gets the replays of matches with a fault. It is made when first needed. */
  readonly faultFolder?: string;
}

export interface MatchSummary extends Fixture {
  /** From 0, in the order of the schedule. */
  readonly match: number;
  readonly turns: number;
  readonly reason: string;
  /** By side. None at a table of many seats, which goes by the next three. */
  readonly results: readonly SideResult[];
  /** By seat. */
  readonly ranks: readonly number[];
  readonly roles?: readonly string[];
  /** As the referee gives them. */
  readonly habits?: readonly number[];
  /** The players' indices, by seat. */
  readonly seated: readonly number[];
  /** The chief one of each seat that had any. */
  readonly faults: readonly Fault[];
  /** By seat. */
  readonly thinkTimes: readonly ThinkTime[];
  readonly timing: readonly Timing[];
  /** A hash of the actions and the outcome. */
  readonly digest: string;
  /** Where its replay was saved. */
  readonly replay?: string;
}

/** The cells of the memory that a tournament's threads share. */
export enum Shared {
  NextMatch,
  Stopped,
  /** Two for each player: how many of its matches have had only late answers, and a worse fault. */
  Faults,
}

export function createShared(players: number): Int32Array {
  return new Int32Array(new SharedArrayBuffer(4 * (Shared.Faults + 2 * players)));
}

/** Is awaited before each match of the calling thread. It should return soon after `isStopped` is true. */
export type Preparation = (fixture: Fixture, isStopped: () => boolean) => Promise<void>;

/** What one thread is to do. */
export interface Assignment {
  readonly programme: Programme;
  readonly shared: Int32Array;
  /** The players that learn. The calling thread plays all their matches, in order. */
  readonly learners: readonly number[];
  readonly isCaller: boolean;
}

/** How often a thread reports. Reporting each of many quick matches would cost more than they do. */
const REPORT_MS = 40;
/** A bot that always fails must not fill the disk. */
export const MAX_KEPT_FAULTS = 100;

const isTable = (format: Programme['format']) => typeof format === 'object' && 'field' in format;

export function scheduleOf(
  { game, players }: Cast,
  { format, scenarios, seed, roundsEach, matches }: Programme,
): Timetable {
  if (isTable(format)) return new TableSchedule(format, game, scenarios, seed, matches);
  return new Schedule(format, players.length, scenarios.length, seed, roundsEach);
}

/** The numbers of this thread's matches. Each thread takes the next whenever it is free. */
function* claimMatches(schedule: Timetable, { programme, shared, learners, isCaller }: Assignment) {
  const hasLearner = (match: number) =>
    learners.length > 0 && schedule.seating(match).some((player) => learners.includes(player));
  let lookedAt = 0;
  for (let claimed = 0; claimed < programme.matches; ) {
    claimed = Math.min(programme.matches, Atomics.add(shared, Shared.NextMatch, 1));
    for (
      ;
      isCaller && learners.length > 0 && lookedAt <= claimed && lookedAt < programme.matches;
      lookedAt++
    ) {
      if (hasLearner(lookedAt)) yield lookedAt;
    }
    if (claimed < programme.matches && !hasLearner(claimed)) yield claimed;
    if (Atomics.load(shared, Shared.Stopped)) return;
  }
}

/** Plays matches until none is left or the tournament is stopped, and yields them in batches. */
export async function* playMatches(
  cast: Cast,
  assignment: Assignment,
  prepare?: Preparation,
): AsyncGenerator<MatchSummary[]> {
  const schedule = scheduleOf(cast, assignment.programme);
  let batch: MatchSummary[] = [];
  let reportedAt = performance.now();
  const isStopped = () => Atomics.load(assignment.shared, Shared.Stopped) === 1;
  for (const match of claimMatches(schedule, assignment)) {
    const fixture = schedule.fixture(match);
    if (prepare) await prepare(fixture, isStopped);
    if (isStopped()) break;
    batch.push(await playFixture(cast, assignment, match, fixture));
    if (performance.now() - reportedAt < REPORT_MS) continue;
    yield batch;
    batch = [];
    reportedAt = performance.now();
  }
  yield batch;
}

async function playFixture(
  { game, players }: Cast,
  { programme, shared }: Assignment,
  number: number,
  { round, seating, scenario, seed }: Fixture,
): Promise<MatchSummary> {
  const { format, scenarios, budget, paceMs, replayFolder, faultFolder, matches, earlier } =
    programme;
  const sides = sidesOf(game, scenarios[scenario], seating.length);
  const seated = sides.map((side) => seating[side]);
  let habits: number[] | undefined;
  const replay = await playMatch({
    game,
    players: seated.map((player) => players[player]),
    scenario: scenarios[scenario],
    seed,
    budget,
    paceMs,
    onEnd(referee) {
      habits = referee.habits?.();
    },
  });
  const { actions, outcome, thinkMs, timing, roles } = replay;
  const faults =
    replay.faults.length === 0
      ? []
      : seated.flatMap(
          (_, seat) => chiefFault(replay.faults.filter((fault) => fault.seat === seat)) ?? [],
        );
  const earlierFaults = faults.map(({ seat, kind }) =>
    Atomics.add(shared, Shared.Faults + 2 * seated[seat] + Number(kind !== 'late'), 1),
  );
  const folder =
    replayFolder ?? (Math.min(...earlierFaults) < MAX_KEPT_FAULTS ? faultFolder : undefined);
  const match = (earlier?.matches ?? 0) + number;
  return {
    round,
    seating,
    scenario,
    seed,
    match,
    turns: actions.length,
    reason: outcome.reason,
    results: isTable(format) ? [] : sideResults(sides, outcome, actions.length),
    ranks: outcome.ranks,
    roles,
    habits,
    seated,
    faults,
    thinkTimes: thinkMs.map(sumThinkTime),
    timing,
    digest: createHash('sha256')
      .update(encode([actions, outcome]))
      .digest('base64'),
    replay:
      folder &&
      keepReplay(
        folder,
        String(match + 1).padStart(String(earlier?.of ?? matches).length, '0'),
        replay,
      ),
  };
}
