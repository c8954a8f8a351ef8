import { setTimeout } from 'node:timers/promises';
import { InputError } from '@agon/engine';
import { getSetting } from '../store/settings.ts';
import { isPostgresUrl, Store } from '../store/store.ts';
import {
  type MachinePlan,
  openMachine,
  SHUTDOWN_MS,
  type WorkerNeeds,
  whyNoSandbox,
} from './machine.ts';

/** Plays a server's matches until `stop` is called. It keeps nothing, so it may die at any time. */
export async function startWorker(plan: MachinePlan): Promise<{ stop(): Promise<void> }> {
  if (!isPostgresUrl(plan.store))
    throw new InputError("A worker needs the server's store, as a postgres:// URL.");
  const store = await Store.open(plan.store);
  try {
    await checkNeeds(plan, await getSetting<WorkerNeeds>(store.db, 'workers'));
    const { hall, recorder, queue, close } = await openMachine(plan, store);
    queue?.work(hall, recorder);
    return {
      async stop() {
        await Promise.race([queue?.finish(), setTimeout(SHUTDOWN_MS, undefined, { ref: false })]);
        await close();
        await store.close();
      },
    };
  } catch (error) {
    await store.close();
    throw error;
  }
}

async function checkNeeds({ queue }: MachinePlan, needs: WorkerNeeds | undefined): Promise<void> {
  if (needs && needs.usesRedis !== (queue !== undefined)) {
    throw new InputError(
      needs.usesRedis
        ? 'The server has its queue on Redis. Give the same --queue.'
        : 'The server has its queue in the store. Leave out --queue.',
    );
  }
  const why = needs?.needsSandbox === false ? undefined : await whyNoSandbox();
  if (why !== undefined) throw new InputError(`A worker runs uploaded bots. ${why}`);
}
