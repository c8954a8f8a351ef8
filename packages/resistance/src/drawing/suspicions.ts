// Whom each seat suspects: by its notes where they can be read, and else by what it has said.
import type { Seat } from '@agon/engine';
import type { Opinion } from '../types.ts';
import type { Picture } from './picture.ts';

/** The chance of a spy, or a claim that gave no figure. `perhaps` is one of several, of whom at least one is a spy. */
export type Suspicion = number | 'spy' | 'perhaps' | 'trusted';

export interface Suspicions {
  readonly source: 'notes' | 'talk';
  /** By seat. */
  readonly of: readonly (Suspicion | null)[];
}

/** By seat. */
export function suspicionsIn({ table, view }: Picture, notes: readonly unknown[]): Suspicions[] {
  const said = table.names.map(() => table.names.map((): Suspicion | null => null));
  for (const { seat, opinions } of view.heard) {
    for (const [subject, claim] of opinions.flatMap(claimsIn)) said[seat][subject] = claim;
  }
  return said.map((claims, seat) => {
    const noted = chancesIn(notes[seat], said.length);
    return noted ? { source: 'notes', of: noted } : { source: 'talk', of: claims };
  });
}

function claimsIn(opinion: Opinion): readonly (readonly [Seat, Suspicion])[] {
  if (opinion.kind === 'odds') return opinion.spies;
  if (opinion.kind === 'vouch') return opinion.seats.map((seat) => [seat, 'trusted']);
  if (opinion.kind !== 'accuse') return [];
  const isVague = opinion.any && new Set(opinion.seats).size > 1;
  return opinion.seats.map((seat) => [seat, isVague ? 'perhaps' : 'spy']);
}

function chancesIn(note: unknown, players: number): (number | null)[] | null {
  const chances = (note as { suspicions?: unknown } | null | undefined)?.suspicions;
  const isChance = (it: unknown) => it === null || (typeof it === 'number' && it >= 0 && it <= 1);
  return Array.isArray(chances) && chances.length === players && chances.every(isChance)
    ? chances
    : null;
}
