// A place in a replay, as the page's address has it.
import type { Replay, Seat } from '@agon/engine';

export interface Place {
  readonly turn?: number;
  readonly seat?: Seat;
}

export function readPlace({ actions, players }: Replay): Place {
  const query = new URLSearchParams(location.search);
  const read = (name: string) =>
    /^\d+$/.test(query.get(name) ?? '') ? Number(query.get(name)) : undefined;
  const [turn, seat] = [read('turn'), read('seat')];
  return {
    turn: turn && Math.min(turn, actions.length),
    seat: seat !== undefined && seat < players.length ? seat : undefined,
  };
}

export function linkTo(place: Place, page = location.href): string {
  const url = new URL(page, location.href);
  for (const name of ['turn', 'seat'] as const) {
    if (place[name] === undefined) url.searchParams.delete(name);
    else url.searchParams.set(name, String(place[name]));
  }
  return url.href;
}
