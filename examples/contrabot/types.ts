import type { FATES } from './rules.ts';

export interface Box {
  /** From 0 to 63: six tiles, as bits. */
  code: number;
  contraband: boolean;
}

export interface Contrabot {
  options: { turns: number };
  briefing: { turns: number };
  /** The inspector's memory, the rival's contact and the rival's codes are in no view. */
  view: {
    turn: number;
    scores: number[];
    /** What the seat's own contact remembers, newest first. */
    contact: number[];
    /** The seat's last box, and what became of it. */
    code: number;
    fate: (typeof FATES)[number];
  };
  action: Box;
}
