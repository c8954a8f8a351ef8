import { useStore } from '../parts/store.ts';
import { type Loaded, useLoaded } from '../parts/use-loaded.ts';
import { ask } from './api.ts';
import { reconnections } from './live.ts';
import { useSession } from './session.ts';

/** As `useLoaded`, but it also asks again when someone signs in or out, and after a lost connection. */
export function useAnswer<Answer>(
  key: string | null,
  load: () => Promise<Answer>,
  triggers: readonly unknown[],
): Loaded<Answer> {
  const token = useSession()?.token;
  return useLoaded(key && `${token} ${key}`, load, [useStore(reconnections), ...triggers]);
}

/** What a route answers, as whoever is signed in. It asks again when a trigger changes. */
export function useApi<Answer>(path: string | null, ...triggers: unknown[]): Loaded<Answer> {
  return useAnswer(path, () => ask<Answer>(path as string), triggers);
}
