import { openSync, writeFileSync } from 'node:fs';
import { formatCsvRow } from '@agon/analytics';
import {
  FORMATS,
  type MatchResult,
  onFile,
  runTournament,
  type TournamentReport,
} from '@agon/arena';
import { countOf, unknownName } from '@agon/engine';
import { SingleBar } from 'cli-progress';
import { describeBudget, describeFault } from '../output/match-report.ts';
import { printable, printJson, printSections, warn } from '../output/printable.ts';
import { crosstableText, describePools, standingsTable } from '../output/standings.ts';
import { dim } from '../output/table.ts';
import type { WorkerData } from '../worker.ts';
import { type PlayFlags, preparePlay } from './play-flags.ts';

interface TournamentFlags extends PlayFlags {
  readonly format: string;
  readonly games?: number;
  readonly jobs: number;
  readonly out?: string;
  readonly replays?: string;
}

export async function tournament(gameId: string, specs: string[], flags: TournamentFlags) {
  const play = preparePlay(gameId, specs, flags);
  const format = FORMATS.find((known) => known === flags.format);
  if (!format) throw unknownName('format', flags.format, FORMATS);
  // The bundler puts the worker beside whichever file this code ends up in.
  const module = new URL('worker.js', import.meta.url);
  const data: WorkerData = { gameId, specs };
  // It draws only on a terminal.
  const bar = new SingleBar({
    format: '{bar} {value}/{total} matches, {eta_formatted} left',
    barCompleteChar: '█',
    barIncompleteChar: '░',
    clearOnComplete: true,
    linewrap: true,
    etaBuffer: 200,
    gracefulExit: false,
  });
  let writeResult: ((result: MatchResult) => void) | undefined;

  const startedAt = performance.now();
  const report = await runTournament({
    ...play,
    format,
    matches: flags.games,
    workers: { count: flags.jobs - 1, module, data },
    replayFolder: flags.replays,
    onStart({ matches, matchesPerRound }) {
      if (flags.out !== undefined) writeResult = openResultsFile(flags.out);
      if (matches % matchesPerRound !== 0) {
        const even = Math.ceil(matches / matchesPerRound) * matchesPerRound;
        warn(
          `With --games ${matches} the last round is cut short. With ${even}, all play equally often from both seats.`,
        );
      }
      bar.start(matches, 0);
    },
    onMatch(result) {
      writeResult?.(result);
      if (bar.isActive) bar.increment();
    },
  }).finally(() => bar.stop());
  const seconds = (performance.now() - startedAt) / 1000;

  const { game, seed, budget } = play;
  if (flags.json) {
    const pools = describePools(report.standings);
    if (pools) warn(pools);
    printJson({ game: game.id, format, seed, budget, seconds, ...report });
    return;
  }
  printSections(
    `${game.id} ${format}: ${countOf(report.matches, 'match', 'matches')} in ${seconds.toFixed(1)} s, ${describeBudget(budget)}`,
    standingsTable(report.standings, true),
    crosstableText(report.crosstable),
    describeFaults(report),
    describeRepeats(report),
    dim(printable(`seed ${seed}, digest ${report.digest.slice(0, 16)}`)),
  );
}

/** Each row is written as it comes, so that an interrupted tournament can still be rated. */
function openResultsFile(path: string): (result: MatchResult) => void {
  const file = onFile('write', path, () => openSync(path, 'w'));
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

function describeFaults({ firstFaults }: TournamentReport): string {
  const lines = firstFaults.flatMap(
    ({ name, result: { match, players, scenario, seed, faults } }) =>
      faults
        .filter((fault) => players[fault.seat] === name)
        .map((fault) => {
          const where = `match ${match}: ${players.join(' against ')}, ${scenario}, seed ${seed}`;
          return `${describeFault(name, fault)}\n  ${printable(where)}`;
        }),
  );
  return lines.length > 0 ? `Each bot's first fault:\n${lines.join('\n')}` : '';
}

function describeRepeats({ repeats }: TournamentReport): string {
  if (repeats === 0) return '';
  return `${countOf(repeats, 'match', 'matches')} repeated earlier ones move for move, and told the ratings nothing new. More maps would.`;
}
