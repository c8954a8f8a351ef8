// BullMQ carries batches of matches to workers. A batch has only ids: all else is in the store.
import { randomUUID } from 'node:crypto';
import { InputError, messageOf } from '@agon/engine';
import { createPostgresBackend, Queue, Worker } from 'bullmq';
import { Redis } from 'ioredis';
import type { Logger } from 'pino';
import { getMatches } from '../store/matches.ts';
import { initSetting } from '../store/settings.ts';
import { type Db, isPostgresUrl, withoutSecrets } from '../store/store.ts';
import type { Hall } from './hall.ts';
import type { Recorder } from './recorder.ts';

export interface Batch {
  readonly setup: string;
  readonly matches: readonly number[];
}

/** A dead worker's batches are given to others within twice this. */
const LOCK_MS = 6000;

/** `url` is Redis's, or the store's. */
export async function connectQueue(db: Db, url: string, log: Logger) {
  // Two arenas may share one Redis.
  const name = `agon-${await initSetting(db, 'arena', randomUUID())}`;
  const onError = (err: Error) => log.warn({ err }, 'the queue has trouble');
  const redis = isPostgresUrl(url) ? undefined : await connectRedis(url, onError);
  // BullMQ's types follow the backend, which is chosen here at run time.
  const connection = redis ?? ({ connectionString: url, migrate: true, max: 3 } as never);
  const backend = redis ? undefined : (createPostgresBackend as never);
  const queue = new Queue<Batch>(name, { connection }, backend).on('error', onError);
  await queue.waitUntilReady();
  let worker: Worker<Batch> | undefined;

  return {
    queue,
    /** Takes as many batches at a time as the hall has jobs. */
    work(hall: Hall, recorder: Recorder): void {
      const play = async ({ data }: { data: Batch }) => {
        const matches = (await getMatches(db, data.matches)).filter(
          ({ status }) => status === 'pending',
        );
        if (matches.length === 0) return;
        const attempts = await hall.play(data.setup, matches, 'local');
        await recorder.save(attempts);
        for (const attempt of attempts) if ('error' in attempt) throw new Error(attempt.error);
        log.debug({ matches: data.matches }, 'played a batch');
      };
      const settings = {
        connection,
        concurrency: hall.jobs,
        lockDuration: LOCK_MS,
        stalledInterval: LOCK_MS / 2,
      };
      worker = new Worker<Batch>(name, play, settings, backend).on('error', onError);
    },
    /** Takes no more, and resolves when those in hand are done. */
    finish: async () => worker?.pause(),
    async close(): Promise<void> {
      await Promise.allSettled([worker?.close(true), queue.close()]);
      redis?.disconnect();
    },
  };
}

export type MatchQueue = Awaited<ReturnType<typeof connectQueue>>;

async function connectRedis(url: string, onError: (error: Error) => void): Promise<Redis> {
  if (!/^rediss?:\/\//i.test(url))
    throw new InputError(`A queue is a redis:// URL, not ${withoutSecrets(url)}.`);
  const redis = new Redis(url, { maxRetriesPerRequest: null, lazyConnect: true });
  await new Promise((resolve, reject) =>
    redis
      .once('error', reject)
      .connect()
      .then(resolve, () => {}),
  ).catch((error) => {
    redis.disconnect();
    throw new InputError(`Cannot reach the queue ${withoutSecrets(url)}: ${messageOf(error)}.`);
  });
  return redis.on('error', onError);
}
