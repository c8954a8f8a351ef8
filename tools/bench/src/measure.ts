import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { GCProfiler, getHeapStatistics } from 'node:v8';

export interface Settings {
  /** The folder of the game's reference files. */
  readonly data?: string;
  /** How much of its usual length a benchmark should run. */
  readonly scale: number;
}

export type Figures = Record<string, number | string>;

export const median = (values: readonly number[]) =>
  values.toSorted((a, b) => a - b)[values.length >> 1];

export const rounded = (value: number) => Number(value.toPrecision(3));

export function inScratchFolder<Result>(work: (folder: string) => Result): Result {
  const folder = mkdtempSync(join(tmpdir(), 'agon-bench-'));
  try {
    return work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Units of work per CPU-second: the median of five spells, after one to warm up. */
export function rateOf(work: () => number, { scale }: Settings): number {
  const rates = Array.from({ length: 6 }, () => {
    const start = cpuSeconds();
    let units = 0;
    do units += work();
    while (cpuSeconds() - start < 0.4 * scale);
    return units / (cpuSeconds() - start);
  });
  return Math.round(median(rates.slice(1)));
}

/** Bytes allocated per unit of work, those already collected included. */
export function bytesPerUnit(work: () => number): number {
  const inUse = () => getHeapStatistics().used_heap_size + process.memoryUsage().arrayBuffers;
  const profiler = new GCProfiler();
  profiler.start();
  const before = inUse();
  const units = work();
  let allocated = inUse() - before;
  for (const { beforeGC, afterGC } of profiler.stop().statistics) {
    allocated += beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
  }
  return Number((allocated / units).toFixed(2));
}

export const AGON = fileURLToPath(new URL('../../../dist/cli/main.js', import.meta.url));
const REPORT_PEAK =
  'data:text/javascript,import { isMainThread } from "node:worker_threads";' +
  'if (isMainThread) process.on("exit", () => console.error(process.resourceUsage().maxRSS))';

/** Runs the built command, and measures it with its start-up and all the processes that it starts. */
export function runAgon(...words: (string | number)[]) {
  const start = performance.now();
  const command = [process.execPath, '--import', REPORT_PEAK, AGON, ...words.map(String)];
  const { status, stdout, stderr } = spawnSync(
    'sh',
    ['-c', '"$@" && times >&2', 'sh', ...command],
    {
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
    },
  );
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(`agon ${words.join(' ')} failed: ${stderr}`);
  // `times` ends with the user and system time of the shell's children, as in "0m1.25s 0m0.5s".
  const [peakKiB, , children] = stderr.trim().split('\n').slice(-3);
  const times = Array.from(
    children.matchAll(/(\d+)m([\d.]+)s/g),
    ([, m, s]) => 60 * Number(m) + Number(s),
  );
  return {
    stdout,
    seconds,
    cpuSeconds: times[0] + times[1],
    peakMiB: Math.round(Number(peakKiB) / 1024),
  };
}

/** From a gauntlet's JSON: by opponent, the challenger's share of the points. */
export function percentsAgainst(json: string): Map<string, number> {
  const standings: { name: string; games: number; points: number }[] = JSON.parse(json).standings;
  return new Map(standings.map((it) => [it.name, rounded(100 - (100 * it.points) / it.games)]));
}
