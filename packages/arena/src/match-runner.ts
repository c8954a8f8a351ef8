import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  type Budget,
  encode,
  encodeReplay,
  type Fault,
  type Game,
  type Outcome,
  type Player,
  playMatch,
  type Scenario,
  type Seed,
  sumThinkTime,
  type ThinkTime,
} from '@agon/engine';
import { onFile } from './files.ts';
import { type Fixture, type Format, Schedule } from './schedule.ts';

/** The code of a tournament, which each thread has to find for itself. */
export interface Cast {
  readonly game: Game;
  readonly players: readonly Player[];
}

/** The rest of a tournament: plain data that can be sent to a thread. */
export interface Programme {
  readonly format: Format;
  readonly matches: number;
  readonly scenarios: readonly Scenario[];
  readonly seed: Seed;
  readonly budget: Budget;
  readonly replayFolder?: string;
}

export interface MatchSummary extends Fixture {
  /** From 0, in the order of the schedule. */
  readonly match: number;
  readonly turns: number;
  readonly outcome: Outcome;
  /** The first of each seat that had any. */
  readonly faults: readonly Fault[];
  /** By seat. */
  readonly thinkTimes: readonly ThinkTime[];
  /** A hash of the actions and the outcome. */
  readonly digest: string;
}

/** How often a thread reports. Reporting each of many quick matches would cost more than they do. */
const REPORT_MS = 40;

export function scheduleOf(
  { players }: Cast,
  { format, scenarios, seed }: Omit<Programme, 'matches'>,
): Schedule {
  return new Schedule(format, players.length, scenarios.length, seed);
}

/**
 * Plays matches until none is left, and yields them in batches. `nextMatch` is shared by all
 * threads, so each takes a match whenever it is free.
 */
export async function* playMatches(
  cast: Cast,
  programme: Programme,
  nextMatch: Int32Array,
): AsyncGenerator<MatchSummary[]> {
  const schedule = scheduleOf(cast, programme);
  let batch: MatchSummary[] = [];
  let reportedAt = performance.now();
  for (
    let match = Atomics.add(nextMatch, 0, 1);
    match < programme.matches;
    match = Atomics.add(nextMatch, 0, 1)
  ) {
    batch.push(await playFixture(cast, programme, match, schedule.fixture(match)));
    if (performance.now() - reportedAt < REPORT_MS) continue;
    yield batch;
    batch = [];
    reportedAt = performance.now();
  }
  yield batch;
}

async function playFixture(
  { game, players }: Cast,
  { scenarios, budget, replayFolder, matches }: Programme,
  match: number,
  fixture: Fixture,
): Promise<MatchSummary> {
  const replay = await playMatch({
    game,
    players: fixture.seating.map((player) => players[player]),
    scenario: scenarios[fixture.scenario],
    seed: fixture.seed,
    budget,
  });
  if (replayFolder !== undefined) {
    const path = join(
      replayFolder,
      `${String(match + 1).padStart(String(matches).length, '0')}.agon`,
    );
    onFile('write', path, () => writeFileSync(path, encodeReplay(replay)));
  }
  const { actions, outcome, faults, thinkMs } = replay;
  return {
    ...fixture,
    match,
    turns: actions.length,
    outcome,
    faults: fixture.seating.flatMap((_, seat) => faults.find((fault) => fault.seat === seat) ?? []),
    thinkTimes: thinkMs.map(sumThinkTime),
    digest: createHash('sha256')
      .update(encode([actions, outcome]))
      .digest('base64'),
  };
}
