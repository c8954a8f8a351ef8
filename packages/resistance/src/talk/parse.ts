import type { Seat } from '@agon/engine';
import type { Opinion } from '../types.ts';

/** Who speaks, and what "the leader" and "this team" stand for. */
export interface Scene {
  /** As in the briefing. */
  readonly names: readonly string[];
  readonly speaker: Seat;
  readonly leader: Seat;
  readonly team: readonly Seat[] | null;
}

export function parseTalk(_text: string, _scene: Scene): Opinion[] {
  return [];
}
