import { InputError, type Warn } from '@agon/engine';
import type { EventFile } from './event-file.ts';
import { rehearseFinals } from './finals-plan.ts';
import type { Library } from './library.ts';
import { type ContestPlan, planContest } from './setup.ts';

/** Reads and checks all that the event file names, and touches no store. */
export async function planEvent(
  event: EventFile,
  library: Library,
  warn: Warn,
): Promise<ContestPlan[]> {
  const plans: ContestPlan[] = [];
  for (const name of Object.keys(event.contests)) {
    const plan = await planContest(event, name, library, warn);
    await rehearseFinals(plan).catch((error) => {
      throw error instanceof InputError
        ? event.errorAt(['contests', name, 'finals'], error.message)
        : error;
    });
    plans.push(plan);
  }
  return plans;
}
