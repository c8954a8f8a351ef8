import {
  type Format,
  isTieFormat,
  type PlayedMatch,
  runTournament,
  type TournamentPlan,
  type TournamentReport,
} from '@agon/arena';
import { countOf } from '@agon/engine';
import { describeBracket } from '../output/bracket.ts';
import { describeEvents, describeRanking } from '../output/championship.ts';
import { describeFaults, whereFaultsAre } from '../output/faults.ts';
import { describeLearners, describeLoss, describeTraining } from '../output/learners.ts';
import { describeBudget } from '../output/match-report.ts';
import { printable, printJson, printSections, warn } from '../output/printable.ts';
import { progressBar } from '../output/progress-bar.ts';
import { columnsOfSides, columnsOfTable, openResultsFile } from '../output/results-file.ts';
import { crosstableText, describePools, standingsTable } from '../output/standings.ts';
import { dim } from '../output/table.ts';
import { describeRoles, describeStages, tableStandings } from '../output/tables.ts';
import { type PlayFlags, prepareRun } from './play-flags.ts';

interface TournamentFlags extends PlayFlags {
  /** As the user typed it. `runTournament` checks it. */
  readonly format: Format;
  readonly games?: number;
  readonly rounds?: number;
  readonly tie?: number;
  readonly seats?: number;
  readonly jobs: number;
  readonly out?: string;
  readonly replays?: string;
}

export async function tournament(gameSpec: string, specs: string[], flags: TournamentFlags) {
  const { format, games, rounds, seats, out } = flags;
  const run = await prepareRun(gameSpec, specs, flags);
  const { game, seed, budget } = run;
  // With the seed, so that an interrupted run can be played again.
  const bar = progressBar(
    '{bar} {value}/{total} matches, {eta_formatted} left, seed {seed}{training}',
  );
  let writeMatch: TournamentPlan['onMatch'];
  let writeTable: TournamentPlan['onTable'];
  const advance = ({ match }: PlayedMatch) => {
    if (!bar.isActive) return;
    if (match > bar.getTotal()) bar.setTotal(match);
    bar.update(match, { training: '' });
  };

  const startedAt = performance.now();
  const report = await runTournament({
    ...run,
    format,
    seats,
    matches: games,
    rounds,
    tieMatches: flags.tie,
    onStart({ matches, matchesPerRound, sides }) {
      if (out !== undefined && sides > 2) writeTable = openResultsFile(out, columnsOfTable(sides));
      else if (out !== undefined) writeMatch = openResultsFile(out, columnsOfSides(sides));
      if (games !== undefined && matches !== games && !isTieFormat(format)) {
        warn(
          `--games ${games} is rounded to ${matches}, so that every bot plays every scenario equally often.`,
        );
      } else if (matches % matchesPerRound !== 0) {
        const even = Math.ceil(matches / matchesPerRound) * matchesPerRound;
        warn(
          `With --games ${matches} the last round is cut short. With ${even}, all play equally often ${sides > 2 ? 'in each role' : 'from both seats'}.`,
        );
      }
      bar.start(matches, 0, { seed: printable(seed), training: '' });
    },
    onTraining: (progress) => bar.isActive && bar.update({ training: describeTraining(progress) }),
    onMatch(result) {
      writeMatch?.(result);
      advance(result);
    },
    onTable(result) {
      writeTable?.(result);
      advance(result);
    },
  }).finally(() => bar.stop());
  const seconds = (performance.now() - startedAt) / 1000;

  const { standings, formula1, learners, bracket } = report;
  if (bracket && bracket.rounds.length < (rounds ?? 0))
    warn(`--rounds ${rounds} was cut to ${bracket.rounds.length}, as many as a round robin has.`);
  if (flags.json) {
    const losses = learners.map(describeLoss);
    for (const remark of [describePools(standings), ...losses, whereFaultsAre(report.faults)])
      if (remark) warn(remark);
    printJson({ game: game.id, format, seed, budget, seconds, ...report });
    return;
  }
  printSections(
    `${game.id} ${formula1 ? 'championship' : format}: ${countOf(report.matches, 'match', 'matches')} in ${seconds.toFixed(1)} s, ${describeBudget(budget)}`,
    ...describeStandings(report),
    crosstableText(report.crosstable),
    describeLearners(learners),
    describeFaults(report.faults),
    describeRepeats(report),
    dim(printable(`seed ${seed}, digest ${report.digest}`)),
  );
}

function describeStandings({ standings, formula1, table, bracket }: TournamentReport): string[] {
  if (bracket) return describeBracket(bracket, standings);
  if (table)
    return [describeStages(table.stages), tableStandings(standings), ...describeRoles(table)];
  if (formula1) return [...describeEvents(formula1), describeRanking(formula1, standings)];
  return [standingsTable(standings, true)];
}

function describeRepeats({ repeats, formula1 }: TournamentReport): string {
  if (repeats === 0) return '';
  return `${countOf(repeats, 'match', 'matches')} repeated earlier ones move for move, and did not narrow the intervals. More ${formula1 ? 'levels' : 'maps'} would.`;
}
