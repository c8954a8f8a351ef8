import { keptStore, useChanges } from '../parts/store.ts';

/** Who this browser is signed in as. */
export interface Session {
  readonly token: string;
  /** Null for the organiser. */
  readonly team: { readonly id: number; readonly name: string } | null;
}

export const session = keptStore<Session | null>('session', null);

/** The projector shows a room only what anyone may see, in whoever's browser it runs. */
export const signedIn = () => (location.pathname.startsWith('/projector') ? null : session.value);

export function useSession(): Session | null {
  useChanges(session);
  return signedIn();
}

/** `team` is a bot's, by name. */
export const owns = (who: Session | null, team: string | null) =>
  who !== null && (who.team === null || who.team.name === team);
