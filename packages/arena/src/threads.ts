import { setImmediate } from 'node:timers/promises';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import { InputError } from '@agon/engine';
import { type Cast, type MatchSummary, type Programme, playMatches } from './match-runner.ts';

/** Threads that play beside the calling one. */
export interface Workers {
  readonly count: number;
  /** A module that calls `serveMatches`. */
  readonly module: URL | string;
  /** Handed to the function that the module gives `serveMatches`. */
  readonly data?: unknown;
}

interface Assignment {
  readonly programme: Programme;
  readonly nextMatch: Int32Array;
  readonly data: unknown;
}

/** Plays a worker thread's share of a tournament. `findCast` must give the caller's game and players. */
export async function serveMatches<Data>(findCast: (data: Data) => Cast): Promise<void> {
  const { programme, nextMatch, data }: Assignment = workerData;
  for await (const batch of playMatches(findCast(data as Data), programme, nextMatch)) {
    parentPort?.postMessage(batch);
  }
}

/**
 * Plays every match, and hands each to `report` in the order in which they end. The calling thread
 * plays too, so a short tournament never waits for a worker to start.
 */
export async function playOnThreads(
  cast: Cast,
  programme: Programme,
  workers: Workers | undefined,
  report: (summary: MatchSummary) => void,
): Promise<void> {
  const nextMatch = new Int32Array(new SharedArrayBuffer(4));
  const assignment: Assignment = { programme, nextMatch, data: workers?.data };
  const threads: Worker[] = [];
  let unreported = programme.matches;
  try {
    await new Promise<void>((resolve, reject) => {
      const receive = (batch: MatchSummary[]) => {
        try {
          for (const summary of batch) report(summary);
          unreported -= batch.length;
          if (unreported === 0) resolve();
        } catch (error) {
          reject(error);
        }
      };
      while (workers && threads.length < Math.min(workers.count, programme.matches - 1)) {
        const thread = new Worker(workers.module, { workerData: assignment });
        threads.push(thread.on('message', receive));
        // An error loses its class on the way from a thread.
        thread.on('error', (error) =>
          reject(error.name === 'InputError' ? new InputError(error.message) : error),
        );
        thread.on(
          'exit',
          (code) => code !== 0 && reject(new Error(`A worker thread exited with code ${code}.`)),
        );
      }
      const playHere = async () => {
        for await (const batch of playMatches(cast, programme, nextMatch)) {
          receive(batch);
          // Lets the workers' reports in.
          await setImmediate();
        }
      };
      playHere().catch(reject);
    });
  } finally {
    Atomics.store(nextMatch, 0, programme.matches);
    await Promise.all(threads.map((thread) => thread.terminate()));
  }
}
