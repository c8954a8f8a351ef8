// Benchmarks of bots in their own processes, through the built command.
import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Figures, inScratchFolder, runAgon, type Settings } from './measure.ts';

const GAME = fileURLToPath(
  new URL('../../../examples/rock-paper-scissors/game.ts', import.meta.url),
);
const ROUNDS = 200;

function withBot<T>(source: string, use: (file: string) => T): T {
  return inScratchFolder((folder) => {
    writeFileSync(join(folder, 'bot.js'), source);
    return use(join(folder, 'bot.js'));
  });
}

/** Two bots that always play rock. The CPU time is that of Agon and the bots together. */
export function benchProcessBots({ scale }: Settings): Figures {
  return withBot("export default () => ({ act: () => 'rock' });", (bot) => {
    const matches = 2 * Math.ceil(500 * scale);
    const figures: Figures = {};
    for (const jobs of [1, 2]) {
      const run = runAgon(
        'tournament',
        GAME,
        bot,
        bot,
        '--games',
        matches,
        '--jobs',
        jobs,
        '--json',
      );
      if (JSON.parse(run.stdout).faults.length > 0) throw new Error('A bot had a fault.');
      figures[`microsecondsPerDecision${jobs}`] = Math.round(
        (1e6 * run.cpuSeconds) / (matches * 2 * ROUNDS),
      );
      figures[`matchesPerSec${jobs}`] = Math.round(matches / run.seconds);
    }
    return figures;
  });
}

const SPINNER = `
const cpuMs = () => { const { user, system } = process.cpuUsage(); return (user + system) / 1000; };
export default (_, { ms }) => ({
  act() {
    for (const end = cpuMs() + Number(ms); cpuMs() < end; );
    return 'rock';
  },
});`;
const LIMIT_MS = 10;
/** Each ends by itself, should the benchmark be killed. */
const BUSY_LOOP = 'for (const end = Date.now() + 900_000; Date.now() < end && process.ppid > 1; );';

/** With four busy loops on the machine: bots that use half of their limit, and double. */
export function benchClock({ scale }: Settings): Figures {
  const loops = [1, 2, 3, 4].map(() =>
    spawn(process.execPath, ['-e', BUSY_LOOP], { stdio: 'ignore' }),
  );
  try {
    return withBot(SPINNER, (bot) => {
      const play = (share: number, decisions: number) => {
        const rounds = `rounds=${Math.ceil(decisions * scale)}`;
        const spec = `${bot}:ms=${share * LIMIT_MS}`;
        const { stdout } = runAgon(
          'match',
          GAME,
          spec,
          'random',
          '--limit',
          LIMIT_MS,
          '--set',
          rounds,
          '--json',
        );
        const { turns, players } = JSON.parse(stdout);
        return { decisions: turns, ...players[0] };
      };
      const [half, double] = [play(0.5, 10_000), play(2, 1000)];
      return {
        halfDecisions: half.decisions,
        halfTimeouts: half.faults,
        halfMaxMs: half.maxThinkMs,
        doubleDecisions: double.decisions,
        doubleTimeouts: double.faults,
        doubleMeanMs: double.meanThinkMs,
      };
    });
  } finally {
    for (const loop of loops) loop.kill();
  }
}
