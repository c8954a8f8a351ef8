import { useStore } from '../parts/store.ts';
import { type Loaded, useLoaded } from '../parts/use-loaded.ts';
import { ask } from './api.ts';
import { reconnections } from './live.ts';
import { useSession } from './session.ts';

/** What a route answers, as whoever is signed in. It asks again after a lost connection, and when a trigger changes. */
export function useApi<Answer>(path: string | null, ...triggers: unknown[]): Loaded<Answer> {
  const token = useSession()?.token;
  return useLoaded(path && `${token} ${path}`, () => ask<Answer>(path as string), [
    useStore(reconnections),
    ...triggers,
  ]);
}
