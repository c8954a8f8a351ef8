// What this browser remembers of its tables.
import type { Admission, NewTable } from '@agon/arena/tables';
import { ask } from '../arena/api.ts';
import { keptStore } from '../parts/store.ts';

const MOST_KEPT = 100;

interface KeptSeat extends Admission {
  readonly contest: string;
}

/** The newest first. A key is the only proof of a seat, and never goes into an address. */
export const keptSeats = keptStore<readonly KeptSeat[]>('seats', []);
export const ownName = keptStore('name', '');

export const keyTo = (id: string) => keptSeats.value.find((seat) => seat.id === id)?.key;

async function takeSeat(path: string, contest: string, body: { name: string }): Promise<string> {
  const admission = await ask<Admission>(path, { body });
  keptSeats.set([{ ...admission, contest }, ...keptSeats.value].slice(0, MOST_KEPT));
  return admission.id;
}

/** Resolves to the new table's id. */
export const openTable = (table: NewTable) => takeSeat('/tables', table.contest, table);

export const sitDown = ({ id, contest }: { id: string; contest: string }, name: string) =>
  takeSeat(`/tables/${id}/seats`, contest, { name });
