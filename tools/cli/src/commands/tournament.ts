import { existsSync, openSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { formatCsvRow } from '@agon/analytics';
import {
  FORMATS,
  type MatchResult,
  onFile,
  runTournament,
  type TournamentReport,
} from '@agon/arena';
import { countOf, unknownName } from '@agon/engine';
import { describeFaults, whereFaultsAre } from '../output/faults.ts';
import { describeBudget } from '../output/match-report.ts';
import { printable, printJson, printSections, warn } from '../output/printable.ts';
import { progressBar } from '../output/progress-bar.ts';
import { crosstableText, describePools, standingsTable } from '../output/standings.ts';
import { dim } from '../output/table.ts';
import { type PlayFlags, prepareRun } from './play-flags.ts';

interface TournamentFlags extends PlayFlags {
  readonly format: string;
  readonly games?: number;
  readonly jobs: number;
  readonly out?: string;
  readonly replays?: string;
}

export async function tournament(gameSpec: string, specs: string[], flags: TournamentFlags) {
  const format = FORMATS.find((known) => known === flags.format);
  if (!format) throw unknownName('format', flags.format, FORMATS);
  const run = await prepareRun(gameSpec, specs, flags);
  const { game, seed, budget } = run;
  // With the seed, so that an interrupted run can be played again.
  const bar = progressBar('{bar} {value}/{total} matches, {eta_formatted} left, seed {seed}');
  let writeResult: ((result: MatchResult) => void) | undefined;

  const startedAt = performance.now();
  const report = await runTournament({
    ...run,
    format,
    matches: flags.games,
    onStart({ matches, matchesPerRound }) {
      if (flags.out !== undefined) writeResult = openResultsFile(flags.out);
      if (matches % matchesPerRound !== 0) {
        const even = Math.ceil(matches / matchesPerRound) * matchesPerRound;
        warn(
          `With --games ${matches} the last round is cut short. With ${even}, all play equally often from both seats.`,
        );
      }
      bar.start(matches, 0, { seed: printable(seed) });
    },
    onMatch(result) {
      writeResult?.(result);
      if (bar.isActive) bar.increment();
    },
  }).finally(() => bar.stop());
  const seconds = (performance.now() - startedAt) / 1000;

  if (flags.json) {
    for (const remark of [describePools(report.standings), whereFaultsAre(report.faults)])
      if (remark) warn(remark);
    printJson({ game: game.id, format, seed, budget, seconds, ...report });
    return;
  }
  printSections(
    `${game.id} ${format}: ${countOf(report.matches, 'match', 'matches')} in ${seconds.toFixed(1)} s, ${describeBudget(budget)}`,
    standingsTable(report.standings, true),
    crosstableText(report.crosstable),
    describeFaults(report.faults),
    describeRepeats(report),
    dim(printable(`seed ${seed}, digest ${report.digest.slice(0, 16)}`)),
  );
}

/** Each row is written as it comes, so that an interrupted tournament can still be rated. */
function openResultsFile(path: string): (result: MatchResult) => void {
  const file = onFile('write', path, () => {
    moveAside(path);
    return openSync(path, 'w');
  });
  const write = (cells: (string | number)[]) =>
    onFile('write', path, () => writeFileSync(file, formatCsvRow(cells)));
  write([
    'player_a',
    'player_b',
    'score_a',
    'sample_id',
    'match',
    'scenario',
    'seed',
    'turns',
    'reason',
  ]);
  return ({ players, points, sampleId, match, scenario, seed, turns, reason }) =>
    write([...players, points, sampleId, match, scenario, seed, turns, reason]);
}

/** Earlier results may have taken hours. */
function moveAside(path: string): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size === 0 || path.startsWith('/dev/')) return;
  let copy = 1;
  while (existsSync(`${path}.${copy}`)) copy++;
  renameSync(path, `${path}.${copy}`);
  warn(`${path} existed, and is now ${path}.${copy}.`);
}

function describeRepeats({ repeats }: TournamentReport): string {
  if (repeats === 0) return '';
  return `${countOf(repeats, 'match', 'matches')} repeated earlier ones move for move, and did not narrow the intervals. More maps would.`;
}
