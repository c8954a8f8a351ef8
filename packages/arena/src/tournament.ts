import type { CrosstableRow, Rating, Share, TableMatch, TableRating } from '@agon/analytics';
import {
  type GameTypes,
  InputError,
  quote,
  type Stage,
  type Timing,
  unknownName,
} from '@agon/engine';
import { Championship, type FormulaOneReport, inChampionshipOrder } from './championship.ts';
import { type FaultRecord, Ledger, type PlayedMatch } from './ledger.ts';
import { type MatchSummary, type Programme, scheduleOf } from './match-runner.ts';
import { PairQueue } from './pair-queue.ts';
import { headToHeadBook, sampleIdOf, soloBook } from './rating-book.ts';
import { checkPlan, MAX_MATCHES, type RunPlan } from './run-plan.ts';
import { FORMATS, type Format } from './schedule.ts';
import type { SideResult } from './side-results.ts';
import { runTableTournament, type TableReport } from './table-tournament.ts';
import { type LearnerReport, Trainer } from './training.ts';
import { type Venue, venueOf } from './venue.ts';

const DEFAULT_ROUNDS = 10;
const DEFAULT_SOLO_ROUNDS_EACH = 5;

export interface TournamentPlan<G extends GameTypes = GameTypes> extends RunPlan<G> {
  /** In a gauntlet, the first player meets each of the others. A championship is a round robin. */
  readonly format?: Format;
  /**
   * In all. Without it, each pairing plays every scenario, and at least 10 rounds, from both sides,
   * and a lone player plays each 5 times. A championship rounds it, to play all scenarios equally.
   */
  readonly matches?: number;
  /** Plays every stage, in place of this thread and `workers`. */
  readonly venue?: Venue;
  /** Called once the plan has been checked, before the first match. */
  onStart?(size: { matches: number; matchesPerRound: number; sides: number }): void;
  /** Called for each scored match of one or two sides, in the order of the schedule. */
  onMatch?(result: MatchResult): void;
  /** The same for matches of more. */
  onTable?(result: PlayedMatch & TableMatch): void;
}

export interface MatchResult extends PlayedMatch {
  readonly stage?: Stage;
  readonly sides: readonly (SideResult & { readonly name: string })[];
  /** The first side's: 1 for a win, a half for a draw. */
  readonly points: number;
  /** Matches of two bots that share this are one observation for the intervals. */
  readonly sampleId: string;
}

export interface Standing extends Rating {
  /** The matches in which the bot had a fault. */
  readonly faults: number;
  /** Both only for tables of many seats. */
  readonly wins?: Share;
  readonly openSkill?: TableRating['openSkill'];
}

export interface TournamentReport {
  readonly matches: number;
  /** A hash of every scored match's actions and outcome. */
  readonly digest: string;
  /** In the order of the championship or the knock-out, or else by Elo. */
  readonly standings: readonly Standing[];
  /** In the order of the standings. */
  readonly crosstable: readonly (CrosstableRow & { readonly timing: Timing | null })[];
  /** Matches that replayed earlier ones move for move. They do not narrow the intervals. */
  readonly repeats: number;
  /** For each bot that had any. */
  readonly faults: readonly FaultRecord[];
  readonly learners: readonly LearnerReport[];
  /** Only for a championship. */
  readonly formula1?: FormulaOneReport;
  /** Only for tables of many seats. */
  readonly table?: TableReport;
}

/**
 * Plays each scenario and seed from both sides, and rates the players. Scenarios that have a stage
 * make it a championship, in which players may also play alone. A game of more sides is played at
 * tables that are drawn from the players.
 */
export async function runTournament<G extends GameTypes>(
  plan: TournamentPlan<G>,
): Promise<TournamentReport> {
  const checked = checkTournament(plan);
  if (checked.sides > 2) return runTableTournament(plan, checked);
  const { names, sides, championship, trainer, programme } = arrange(plan, checked);
  const { matches, scenarios } = programme;
  plan.onStart?.({ matches, matchesPerRound: scheduleOf(plan, programme).matchesPerRound, sides });

  const queue = new PairQueue(matches, sides);
  const ledger = new Ledger(names, scenarios, plan.onFault);
  const book = sides === 1 ? soloBook(names) : headToHeadBook(names);
  let repeats = 0;
  const enter = (ended: MatchSummary) => {
    for (const pair of queue.add(ended)) {
      const sampleId = sampleIdOf(pair.firstSeed);
      if (pair.isRepeat) repeats += pair.matches.length;
      for (const summary of pair.matches) {
        const played = ledger.enter(summary);
        const points = book.enter(summary, sampleId);
        championship?.enter(summary);
        plan.onMatch?.({
          ...played,
          stage: scenarios[summary.scenario].stage,
          sides: summary.seating.map((player, side) => ({
            name: names[player],
            ...summary.results[side],
          })),
          points,
          sampleId,
        });
      }
    }
    return false;
  };
  await venueOf(plan)(plan, programme, enter, trainer.prepare);

  const formula1 = championship?.report();
  const rated = book.ratings().map((rating) => ({
    ...rating,
    faults: ledger.faults.get(rating.name)?.matches ?? 0,
  }));
  const standings = formula1 ? inChampionshipOrder(rated, formula1) : rated;
  return {
    matches,
    digest: ledger.digest(),
    standings,
    crosstable: ledger.crosstable(
      book.results,
      standings.map(({ name }) => name),
    ),
    repeats,
    faults: [...ledger.faults.values()],
    learners: trainer.reports(),
    formula1,
  };
}

function checkTournament<G extends GameTypes>(plan: TournamentPlan<G>) {
  const { game, players, format = 'round-robin' } = plan;
  const checked = checkPlan(plan, Math.min(2, players.length));
  const { sides, settings } = checked;
  const isChampionship = settings.scenarios.some(({ stage }) => stage);
  if (isChampionship && format !== 'round-robin') {
    throw new InputError(
      `These scenarios make a championship, in which every bot plays them all equally often, so the format cannot be ${quote(format)}. Leave it out.`,
    );
  }
  if (!FORMATS.includes(format)) throw unknownName('format', format, FORMATS);
  const isSolo = isChampionship && sides === 1;
  if (players.length < (isSolo ? 1 : 2))
    throw new InputError(`A tournament needs at least ${isSolo ? 'one bot' : 'two bots'}.`);
  if (isChampionship ? sides > 2 : sides < 2) {
    const needed = isChampionship
      ? 'championship needs matches of one or two sides'
      : 'tournament needs matches of two sides or more';
    throw new InputError(
      `A ${needed}, which ${game.id} does not have. \`agon compare\` takes any table.`,
    );
  }
  if (format === 'knockout' && sides === 2)
    throw new InputError('A knock-out is for tables of more than two sides.');
  return checked;
}

/** Works out what is to be played. */
function arrange<G extends GameTypes>(
  plan: TournamentPlan<G>,
  { names, sides, trainingScenarios, settings }: ReturnType<typeof checkPlan<G>>,
) {
  const { onTraining } = plan;
  const format = plan.format === 'gauntlet' ? 'gauntlet' : 'round-robin';
  const isSolo = sides === 1;
  const championship = settings.scenarios.some(({ stage }) => stage)
    ? new Championship(names, settings.scenarios)
    : undefined;
  const scenarios = championship?.scenarios ?? settings.scenarios;
  const draw = { ...settings, scenarios, format: isSolo ? 'solo' : format } as const;
  const matchesPerPass =
    scheduleOf(plan, { ...draw, matches: 0 }).matchesPerRound * scenarios.length;
  const passes = isSolo ? DEFAULT_SOLO_ROUNDS_EACH : Math.ceil(DEFAULT_ROUNDS / scenarios.length);
  const matches = plan.matches ?? Math.min(MAX_MATCHES, matchesPerPass * passes);
  const programme: Programme = {
    ...draw,
    ...(championship ? inWholePasses(matches, matchesPerPass) : { matches }),
  };
  const trainer = new Trainer(plan, { ...draw, trainingScenarios, onTraining });
  return { names, sides: isSolo ? 1 : 2, championship, trainer, programme } as const;
}

/** Totals can be compared only if every player has played every scenario equally often. */
function inWholePasses(wanted: number, matchesPerPass: number) {
  const most = Math.floor(MAX_MATCHES / matchesPerPass);
  if (most === 0) {
    throw new InputError(
      'This championship would pass the limit of 10,000,000 matches. Enter fewer bots or scenarios.',
    );
  }
  const roundsEach = Math.max(1, Math.min(most, Math.round(wanted / matchesPerPass)));
  return { matches: roundsEach * matchesPerPass, roundsEach };
}
