import { type CrosstableRow, crosstable, type Rating, Results, rate } from '@agon/analytics';
import { type GameTypes, InputError, type Timing, unknownName } from '@agon/engine';
import { type FaultRecord, Ledger, type PlayedMatch } from './ledger.ts';
import { scheduleOf } from './match-runner.ts';
import { PairQueue } from './pair-queue.ts';
import { checkPlan, MAX_MATCHES, type RunPlan } from './run-plan.ts';
import { FORMATS, type Format } from './schedule.ts';
import { playOnThreads } from './threads.ts';

const DEFAULT_ROUNDS = 10;

export interface TournamentPlan<G extends GameTypes = GameTypes> extends RunPlan<G> {
  /** In a gauntlet, the first player meets each of the others. */
  readonly format?: Format;
  /** In all. Without it, each pairing plays every scenario, and at least 10 rounds, from both seats. */
  readonly matches?: number;
  /** Called once the plan has been checked, before the first match. */
  onStart?(size: { matches: number; matchesPerRound: number }): void;
  /** Called for each match, in the order of the schedule. */
  onMatch?(result: MatchResult): void;
}

export interface MatchResult extends PlayedMatch {
  /** Seat 0's: 1 for a win, a half for a draw. */
  readonly points: number;
  /** Matches of two bots that share this are one observation for the intervals. */
  readonly sampleId: string;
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
  readonly crosstable: readonly (CrosstableRow & { readonly timing: Timing | null })[];
  /** Matches that replayed earlier ones move for move. They do not narrow the intervals. */
  readonly repeats: number;
  /** For each bot that had any. */
  readonly faults: readonly FaultRecord[];
}

/** Plays two-seat matches, each scenario and seed from both seats, and rates the players. */
export async function runTournament<G extends GameTypes>(
  plan: TournamentPlan<G>,
): Promise<TournamentReport> {
  const { format = 'round-robin' } = plan;
  if (!FORMATS.includes(format)) throw unknownName('format', format, FORMATS);
  const { names, settings } = checkPlan(plan, ({ options }) => {
    const { min, max } = plan.game.seats(options);
    if (min <= 2 && max >= 2) return 2;
    throw new InputError(
      `A tournament needs matches of two seats, which ${plan.game.id} does not have. \`agon compare\` takes any table.`,
    );
  });
  const { matchesPerRound } = scheduleOf(plan, { ...settings, format });
  const { length } = settings.scenarios;
  const matches =
    plan.matches ??
    Math.min(MAX_MATCHES, matchesPerRound * length * Math.ceil(DEFAULT_ROUNDS / length));
  plan.onStart?.({ matches, matchesPerRound });

  const queue = new PairQueue(matches);
  const ledger = new Ledger(names, settings.scenarios, plan.onFault);
  const results = new Results(names);
  let repeats = 0;
  await playOnThreads(plan, { ...settings, format, matches }, plan.workers, (ended) => {
    for (const pair of queue.add(ended)) {
      // Not the round's number, or the results of two tournaments could not be joined.
      const sampleId = `s${pair.firstSeed.slice(0, 12)}`;
      if (pair.isRepeat) repeats += pair.matches.length;
      for (const summary of pair.matches) {
        const played = ledger.enter(summary);
        const { ranks } = summary.outcome;
        const points = (1 + Math.sign(ranks[1] - ranks[0])) / 2;
        results.add(played.players[0], played.players[1], points, sampleId);
        plan.onMatch?.({ ...played, points, sampleId });
      }
    }
    return false;
  });

  const standings = rate(results).map((rating) => ({
    ...rating,
    faults: ledger.faults.get(rating.name)?.matches ?? 0,
  }));
  const rows = crosstable(
    results,
    standings.map(({ name }) => name),
    ledger.thinkTimes,
  );
  return {
    matches,
    digest: ledger.digest(),
    standings,
    crosstable: rows.map((row) => ({ ...row, timing: ledger.timing.get(row.name) ?? null })),
    repeats,
    faults: [...ledger.faults.values()],
  };
}
