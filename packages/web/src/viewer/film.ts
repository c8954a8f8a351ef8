import type { Changing } from '../parts/store.ts';

/** About 250 MB of pictures, in a `Sharer`'s units. */
export const MOST_KEPT = 2 ** 26;

/** The pictures of one match. A replay has a frame for each turn, and a live match may have fewer. */
export interface Film extends Changing {
  readonly first: number;
  readonly last: number;
  /** Whether more frames may come. */
  readonly isLive: boolean;
  /** Why it cannot be shown. */
  readonly error?: unknown;
  turnOf(frame: number): number;
  /** Undefined until it is ready, which a change tells of. */
  pictureAt(frame: number): unknown;
}
