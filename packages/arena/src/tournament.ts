import { mkdirSync, readdirSync } from 'node:fs';
import { type CrosstableRow, crosstable, type Rating, rate } from '@agon/analytics';
import {
  type Budget,
  checkSeats,
  DEFAULT_BUDGET,
  type Game,
  type GameTypes,
  InputError,
  loadScenarios,
  type Player,
  quote,
  type Scenario,
  type Seed,
} from '@agon/engine';
import { onFile } from './files.ts';
import { type Cast, type Programme, scheduleOf } from './match-runner.ts';
import type { Format } from './schedule.ts';
import { type MatchResult, Scoreboard } from './scoreboard.ts';
import { playOnThreads, type Workers } from './threads.ts';

export const MAX_MATCHES = 1e9;
const DEFAULT_ROUNDS = 10;

export interface TournamentPlan<G extends GameTypes = GameTypes> {
  readonly game: Game<G>;
  readonly players: readonly Player<G>[];
  readonly seed: Seed;
  /** Without them, the game's default options apply. */
  readonly scenarios?: readonly Scenario<G['options']>[];
  /** In a gauntlet, the first player meets each of the others. */
  readonly format?: Format;
  /** In all. Without it, each pairing plays every scenario, and at least 10 rounds, from both seats. */
  readonly matches?: number;
  readonly budget?: Budget;
  readonly workers?: Workers;
  /** Every match's replay is saved here, under the match's number. */
  readonly replayFolder?: string;
  /** Called once the plan has been checked, before the first match. */
  onStart?(size: { matches: number; matchesPerRound: number }): void;
  /** Called for each match, in the order of the schedule. */
  onMatch?(result: MatchResult): void;
}

export interface Standing extends Rating {
  /** The matches in which the bot had a fault. */
  readonly faults: number;
}

export interface TournamentReport {
  readonly matches: number;
  /** A hash of every match's actions and outcome. */
  readonly digest: string;
  readonly standings: readonly Standing[];
  /** In the order of the standings. */
  readonly crosstable: readonly CrosstableRow[];
  /** Matches that replayed earlier ones move for move. They do not narrow the intervals. */
  readonly repeats: number;
  /** For each bot that had a fault, the first match in which it did. */
  readonly firstFaults: readonly { name: string; result: MatchResult }[];
}

/** Plays two-seat matches, each scenario and seed from both seats, and rates the players. */
export async function runTournament<G extends GameTypes>(
  plan: TournamentPlan<G>,
): Promise<TournamentReport> {
  const {
    game,
    players,
    seed,
    format = 'round-robin',
    budget = DEFAULT_BUDGET,
    replayFolder,
  } = plan;
  const scenarios = plan.scenarios ?? loadScenarios(game);
  const names = players.map((player) => player.name);
  if (names.length < 2) throw new InputError('A tournament needs at least two bots.');
  const twice = names.find((name, index) => names.indexOf(name) !== index);
  if (twice !== undefined) throw new InputError(`Two bots are named ${quote(twice)}. Rename one.`);
  if (scenarios.length === 0) throw new InputError('A tournament needs at least one scenario.');
  for (const scenario of scenarios) checkSeats(game, scenario, 2);

  const cast: Cast = { game, players };
  const settings = { format, scenarios, seed, budget, replayFolder };
  const { matchesPerRound } = scheduleOf(cast, settings);
  const rounds = scenarios.length * Math.ceil(DEFAULT_ROUNDS / scenarios.length);
  const matches = plan.matches ?? matchesPerRound * rounds;
  if (!Number.isInteger(matches) || matches < 1 || matches > MAX_MATCHES) {
    throw new InputError(`A tournament has from 1 to 1,000,000,000 matches, not ${matches}.`);
  }
  if (replayFolder !== undefined) prepareReplayFolder(replayFolder);
  plan.onStart?.({ matches, matchesPerRound });

  const programme: Programme = { ...settings, matches };
  const board = new Scoreboard(names, scenarios, matches, plan.onMatch);
  await playOnThreads(cast, programme, plan.workers, (summary) => board.add(summary));

  const standings = rate(board.results).map((rating) => ({
    ...rating,
    faults: board.faults.get(rating.name)?.matches ?? 0,
  }));
  const ranked = standings.map((standing) => standing.name);
  return {
    matches,
    digest: board.digest(),
    standings,
    crosstable: crosstable(board.results, ranked, board.thinkTimes),
    repeats: board.repeats,
    firstFaults: Array.from(board.faults, ([name, { first }]) => ({ name, result: first })),
  };
}

function prepareReplayFolder(folder: string): void {
  const existing = onFile('write', folder, () => {
    mkdirSync(folder, { recursive: true });
    return readdirSync(folder);
  });
  if (existing.some((name) => /^\d+\.agon$/.test(name))) {
    throw new InputError(`${folder} already holds a tournament's replays. Name another folder.`);
  }
}
