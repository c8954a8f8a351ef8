import { type Format, type MatchResult, runTournament, type TournamentReport } from '@agon/arena';
import { countOf } from '@agon/engine';
import { describeEvents, describeRanking } from '../output/championship.ts';
import { describeFaults, whereFaultsAre } from '../output/faults.ts';
import { describeLearners, describeLoss, describeTraining } from '../output/learners.ts';
import { describeBudget } from '../output/match-report.ts';
import { printable, printJson, printSections, warn } from '../output/printable.ts';
import { progressBar } from '../output/progress-bar.ts';
import { openResultsFile } from '../output/results-file.ts';
import { crosstableText, describePools, standingsTable } from '../output/standings.ts';
import { dim } from '../output/table.ts';
import { type PlayFlags, prepareRun } from './play-flags.ts';

interface TournamentFlags extends PlayFlags {
  /** As the user typed it. `runTournament` checks it. */
  readonly format: Format;
  readonly games?: number;
  readonly jobs: number;
  readonly out?: string;
  readonly replays?: string;
}

export async function tournament(gameSpec: string, specs: string[], flags: TournamentFlags) {
  const { format, games } = flags;
  const run = await prepareRun(gameSpec, specs, flags);
  const { game, seed, budget } = run;
  // With the seed, so that an interrupted run can be played again.
  const bar = progressBar(
    '{bar} {value}/{total} matches, {eta_formatted} left, seed {seed}{training}',
  );
  let writeResult: ((result: MatchResult) => void) | undefined;

  const startedAt = performance.now();
  const report = await runTournament({
    ...run,
    format,
    matches: games,
    onStart({ matches, matchesPerRound, sides }) {
      if (flags.out !== undefined) writeResult = openResultsFile(flags.out, sides);
      if (games !== undefined && matches !== games) {
        warn(
          `--games ${games} is rounded to ${matches}, so that every bot plays every scenario equally often.`,
        );
      } else if (matches % matchesPerRound !== 0) {
        const even = Math.ceil(matches / matchesPerRound) * matchesPerRound;
        warn(
          `With --games ${matches} the last round is cut short. With ${even}, all play equally often from both seats.`,
        );
      }
      bar.start(matches, 0, { seed: printable(seed), training: '' });
    },
    onTraining: (progress) => bar.isActive && bar.update({ training: describeTraining(progress) }),
    onMatch(result) {
      writeResult?.(result);
      if (bar.isActive) bar.increment({ training: '' });
    },
  }).finally(() => bar.stop());
  const seconds = (performance.now() - startedAt) / 1000;

  const { standings, formula1, learners } = report;
  if (flags.json) {
    const losses = learners.map(describeLoss);
    for (const remark of [describePools(standings), ...losses, whereFaultsAre(report.faults)])
      if (remark) warn(remark);
    printJson({ game: game.id, format, seed, budget, seconds, ...report });
    return;
  }
  printSections(
    `${game.id} ${formula1 ? 'championship' : format}: ${countOf(report.matches, 'match', 'matches')} in ${seconds.toFixed(1)} s, ${describeBudget(budget)}`,
    ...(formula1
      ? [...describeEvents(formula1), describeRanking(formula1, standings)]
      : [standingsTable(standings, true)]),
    crosstableText(report.crosstable),
    describeLearners(learners),
    describeFaults(report.faults),
    describeRepeats(report),
    dim(printable(`seed ${seed}, digest ${report.digest.slice(0, 16)}`)),
  );
}

function describeRepeats({ repeats, formula1 }: TournamentReport): string {
  if (repeats === 0) return '';
  return `${countOf(repeats, 'match', 'matches')} repeated earlier ones move for move, and did not narrow the intervals. More ${formula1 ? 'levels' : 'maps'} would.`;
}
