import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { GCProfiler, getHeapStatistics } from 'node:v8';

export interface Settings {
  /** The folder of the game's reference files. */
  readonly data?: string;
  /** How much of its usual length a benchmark should run. */
  readonly scale: number;
}

export type Figures = Record<string, number | string>;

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
  return Math.round(rates.slice(1).sort((a, b) => a - b)[2]);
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

const AGON = fileURLToPath(new URL('../../../dist/cli/main.js', import.meta.url));
const REPORT_USAGE =
  'data:text/javascript,import { isMainThread } from "node:worker_threads";' +
  'if (isMainThread) process.on("exit", () => console.error(JSON.stringify(process.resourceUsage())))';

/** Runs the built command, and measures the whole process, start-up included. */
export function runAgon(...words: (string | number)[]) {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', REPORT_USAGE, AGON, ...words.map(String)],
    { encoding: 'utf8', maxBuffer: 2 ** 28 },
  );
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(`agon ${words.join(' ')} failed: ${stderr}`);
  const usage: NodeJS.ResourceUsage = JSON.parse(stderr.slice(stderr.lastIndexOf('{')));
  return {
    stdout,
    seconds,
    cpuSeconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6,
    peakMiB: Math.round(usage.maxRSS / 1024),
  };
}
