import { expect, test } from '@jest/globals';
import { linesOf, upToDate } from './history-lines.ts';

const point = (second, games, elo) => ({
  at: new Date(1000 * second).toISOString(),
  games,
  elo,
  low: elo - 5,
  high: elo + 5,
});
const ann = { bot: 1, label: 'ann', points: [point(1, 2, 10), point(3, 9, 30)] };
const bob = { bot: 2, label: 'bob', points: [point(2, 9, -20)] };

test('histories share one rising axis, with gaps where a bot has no point', () => {
  expect(linesOf([ann, bob], 'Time')).toEqual({
    xs: [1000, 2000, 3000],
    lines: [
      { label: 'ann', values: [10, null, 30] },
      { label: 'bob', values: [null, -20, null] },
    ],
  });
  expect(linesOf([bob, ann], 'Games').xs).toEqual([2, 9]);
  expect(linesOf([ann], 'Games').lines[0].band).toEqual({ low: [5, 25], high: [15, 35] });
});

test('a history ends with the present rating, if the bot has played since', () => {
  const { at, ...rating } = point(4, 10, 33);
  expect(upToDate(ann, { rating }, at).points).toEqual([...ann.points, point(4, 10, 33)]);
  for (const it of [null, { ...rating, games: 9 }, { ...rating, low: null, high: null }])
    expect(upToDate(ann, { rating: it }, at)).toBe(ann);
});
