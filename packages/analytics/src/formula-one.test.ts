import { expect, test } from '@jest/globals';
import { EventTotals, formulaOne } from './formula-one.ts';

/** Each row is an event, a name, and one match's wins, score and turns. */
function tableOf(rows) {
  const totals = new EventTotals();
  for (const [event, name, wins, score, turns] of rows)
    totals.add(event, name, { wins, score, turns });
  return formulaOne(totals);
}
/** Each event is a string of one-letter names, the best first. */
const fromOrders = (...orders) =>
  tableOf(
    orders.flatMap((order, event) => [...order].map((name, at) => [`${event}`, name, 0, -at, 1])),
  );
const placings = (entries) =>
  entries.map(({ name, place, points }) => `${place} ${name} ${points}`);

test('wins come before score, and score before fewer turns', () => {
  const { events } = tableOf([
    ['e', 'slow', 0, 50, 20],
    ['e', 'poor', 0, 1, 1],
    ['e', 'quick', 0, 50, 10],
    ['e', 'winner', 1, -5, 99],
  ]);
  expect(placings(events[0].results)).toEqual([
    '1 winner 25',
    '2 quick 18',
    '3 slow 15',
    '4 poor 12',
  ]);
});

test('ten places earn points', () => {
  expect(fromOrders('abcdefghijkl').standings.map(({ points }) => points)).toEqual([
    25, 18, 15, 12, 10, 8, 6, 4, 2, 1, 0, 0,
  ]);
});

test('equal totals share the better place, in whatever order they were added up', () => {
  const { events, standings } = tableOf([
    ...[0.1, 0.2, 0.3].map((score) => ['e', 'a', 1, score, 5]),
    ...[0.3, 0.2, 0.1].map((score) => ['e', 'b', 1, score, 5]),
    ['e', 'c', 0, 0, 5],
  ]);
  expect(events[0].results[0]).toMatchObject({ games: 3, wins: 3, turns: 15 });
  expect(placings(standings)).toEqual(['1 a 25', '1 b 25', '3 c 15']);
});

test('equal points go to more first places, and then to more second places', () => {
  // 25 + 8 against 18 + 15.
  expect(placings(fromOrders('wxbcde', 'bcxdew').standings).slice(1, 3)).toEqual([
    '2 w 33',
    '3 x 33',
  ]);
  // 15 + 15 against 18 + 12.
  expect(placings(fromOrders('awxb', 'abxw').standings).slice(1)).toEqual([
    '2 w 30',
    '2 b 30',
    '4 x 30',
  ]);
});
