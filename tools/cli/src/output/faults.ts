import { dirname } from 'node:path';
import { type FaultRecord, MAX_KEPT_FAULTS } from '@agon/arena';
import { countOf, type Fault } from '@agon/engine';
import { printable, printableLines, warn } from './printable.ts';
import { formatMs } from './table.ts';

const LOG_LINES = 12;

/** A fault with its evidence. */
export function describeFault(
  name: string,
  { kind, turn, detail, message, cpuMs, wallMs, log }: Fault,
): string {
  const times = [
    cpuMs === undefined ? '' : `${formatMs(cpuMs)} ms of CPU`,
    wallMs === undefined ? '' : `${formatMs(wallMs)} ms of wall time`,
  ];
  const lines = [printable(`${name}: ${kind} at turn ${turn}. ${detail}`)];
  if (message !== undefined)
    lines.push(
      printable(`  It sent: ${message.length > 200 ? `${message.slice(0, 200)}…` : message}`),
    );
  if (times.some(Boolean)) lines.push(`  It took: ${times.filter(Boolean).join(', ')}`);
  if (log?.trim()) {
    lines.push(
      '  Its log ends:',
      ...printableLines(log.trimEnd())
        .slice(-LOG_LINES)
        .map((line) => `    ${line}`),
    );
  }
  return lines.join('\n');
}

/** For someone who would rather stop a long run than wait for its report. */
export function warnAtOnce(message: string, log = ''): void {
  // Clears the progress bar's line.
  if (process.stderr.isTTY) process.stderr.write('\r\u001b[K');
  warn(message);
  for (const line of printableLines(log.trimEnd()).slice(-LOG_LINES))
    if (line) console.error(`    ${line}`);
}

/** Each bot's first fault in a run of matches, and where the replays are. */
export function describeFaults(records: readonly FaultRecord[]): string {
  const paragraphs = records.map(({ name, matches, first, firstMatch }) => {
    const { match, players, scenario, seed } = firstMatch;
    const where = `match ${match} (${players.join(' against ')}, ${scenario}, seed ${seed})`;
    return `${printable(`${name} had a fault in ${countOf(matches, 'match', 'matches')}. The first was ${where}:`)}\n${describeFault(name, first)}`;
  });
  return [...paragraphs, whereFaultsAre(records)].filter(Boolean).join('\n\n');
}

export function whereFaultsAre(records: readonly FaultRecord[]): string {
  const replay = records.find(({ firstMatch }) => firstMatch.replay)?.firstMatch.replay;
  if (!replay) return '';
  const some = records.some(({ matches }) => matches > MAX_KEPT_FAULTS)
    ? ` (${MAX_KEPT_FAULTS} or more for each bot)`
    : '';
  return printable(`The replays and logs of matches with a fault${some} are in ${dirname(replay)}`);
}
