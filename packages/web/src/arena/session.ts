import { keptStore, useStore } from '../parts/store.ts';

/** Who this browser is signed in as. */
export interface Session {
  readonly token: string;
  /** Null for the organiser. */
  readonly team: { readonly id: number; readonly name: string } | null;
}

export const session = keptStore<Session | null>('session', null);

export const useSession = () => useStore(session);

/** `team` is a bot's, by name. */
export const owns = (who: Session | null, team: string | null) =>
  who !== null && (who.team === null || who.team.name === team);
