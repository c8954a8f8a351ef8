// The reasoning of the Bounder, a stock bot of the 2012 competition: what the missions alone leave open.
import { type Seats, setOf, sizeOf, subsetsOf } from '../seats.ts';
import type { Proposal, Table } from '../types.ts';

/** The placements of the spies in which all of `innocent` are. */
export function worldsWithout({ names, spyCount }: Table, innocent: Seats): Seats[] {
  return subsetsOf(names.length, spyCount).filter((spies) => (spies & innocent) === 0);
}

/** Those that put at least as many spies on each mission as it had sabotages. The true one is among them. */
export function possibleWorlds(worlds: readonly Seats[], proposals: readonly Proposal[]): Seats[] {
  return keep(worlds, proposals, (aboard, sabotages) => aboard >= sabotages);
}

/** Those in which every spy has sabotaged whenever it could. There may be none. */
export function optimisticWorlds(
  worlds: readonly Seats[],
  proposals: readonly Proposal[],
): Seats[] {
  return keep(worlds, proposals, (aboard, sabotages) => aboard === sabotages);
}

function keep(
  worlds: readonly Seats[],
  proposals: readonly Proposal[],
  fits: (aboard: number, sabotages: number) => boolean,
): Seats[] {
  let kept = [...worlds];
  for (const { team, sabotages } of proposals) {
    const members = setOf(team);
    if (sabotages !== null) kept = kept.filter((spies) => fits(sizeOf(spies & members), sabotages));
  }
  return kept;
}
