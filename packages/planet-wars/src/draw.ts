import type { State } from './state.ts';
import { NEUTRAL } from './types.ts';
import { viewOf } from './view.ts';

const COLUMNS = 72;
const ROWS = 26;
const BRACKETS = ['()', '[]', '<>'];
const FLEET_MARKS = ['', '+', 'x'];

/** A chart of the planets and fleets, and under it what each seat has. */
export function drawPosition(state: State): string {
  const { sites } = state.galaxy;
  const { planets, fleets } = viewOf(state, 1);
  const xs = sites.map((site) => site.x);
  const ys = sites.map((site) => site.y);
  const column = scaleTo(COLUMNS, xs);
  const row = scaleTo(ROWS, ys);
  const chart = Array.from({ length: ROWS + 1 }, () => new Array<string>(COLUMNS + 1).fill(' '));

  for (const { owner, source, destination, tripLength, turnsRemaining } of fleets) {
    const along = (values: number[]) =>
      values[destination] + ((values[source] - values[destination]) * turnsRemaining) / tripLength;
    chart[row(along(ys))][column(along(xs))] = FLEET_MARKS[owner];
  }
  // Labels in one row are pushed to the right rather than written over each other.
  const firstFree = new Array<number>(ROWS + 1).fill(0);
  for (const { id, owner, ships } of planets.toSorted((a, b) => xs[a.id] - xs[b.id])) {
    const label = `${id}${BRACKETS[owner][0]}${ships}${BRACKETS[owner][1]}`;
    const y = row(ys[id]);
    const x = Math.max(column(xs[id]), firstFree[y]);
    chart[y].splice(x, label.length, ...label, ' ');
    firstFree[y] = x + label.length + 1;
  }

  const legend = [1, 2].map(
    (player) =>
      `seat ${player - 1}: id${BRACKETS[player][0]}ships${BRACKETS[player][1]}, fleets ${FLEET_MARKS[player]}` +
      `   planets ${state.planetCount(player)}, growth ${state.totalGrowth(player)}` +
      `, fleets ${state.fleetCount(player)}, ships ${state.totalShips(player)}`,
  );
  const neutral = `neutral: id${BRACKETS[NEUTRAL][0]}ships${BRACKETS[NEUTRAL][1]}`;
  return [...chart.map((cells) => cells.join('').trimEnd()), '', ...legend, neutral].join('\n');
}

function scaleTo(size: number, values: number[]): (value: number) => number {
  const low = Math.min(...values);
  const span = Math.max(...values) - low || 1;
  return (value) => Math.max(0, Math.min(size, Math.round(((value - low) / span) * size)));
}
