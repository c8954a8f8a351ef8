import { Random } from '@agon/engine';
import { expect, test } from '@jest/globals';
import { crosstable } from './crosstable.ts';
import { rate } from './ratings.ts';
import { Results } from './results.ts';

function resultsOf(games) {
  const results = new Results();
  for (const game of games) results.add(...game);
  return results;
}
const times = (count, ...game) => Array.from({ length: count }, () => game);
const expected = (lead) => 1 / (1 + 10 ** (-lead / 400));
const byName = (ratings) => Object.fromEntries(ratings.map((rating) => [rating.name, rating]));
const width = ({ low, high }) => high - low;

/** Games between random pairs. Some are drawn, and the mean score is still as Elo says. */
function simulate(elos, count, random, drawShare = 0) {
  return Array.from({ length: count }, () => {
    const [a, b] = random.shuffle([...elos.keys()]);
    const mean = expected(elos[a] - elos[b]);
    const draw = 2 * drawShare * Math.min(mean, 1 - mean);
    const throwOf = random.fraction();
    return [`bot${a}`, `bot${b}`, throwOf < draw ? 0.5 : Number(throwOf < mean + draw / 2)];
  });
}

test('two bots are rated by the textbook formula', () => {
  const [a, b] = rate(resultsOf([...times(750, 'a', 'b', 1), ...times(250, 'b', 'a', 1)]), 0);
  expect(a).toMatchObject({ name: 'a', games: 1000, points: 750, pool: 1 });
  expect(a.elo - b.elo).toBeCloseTo(400 * Math.log10(3), 3);
  expect(a.elo + b.elo).toBe(0);
  expect(width(a)).toBeCloseTo((1.96 * 400) / Math.LN10 / Math.sqrt(1000 * 0.75 * 0.25), 1);
});

test('with no prior, every bot is expected to score just what it did', () => {
  const games = simulate([-500, -100, 0, 50, 200, 600], 3000, new Random('score'), 0.3);
  const ratings = byName(rate(resultsOf(games), 0));
  for (const { name, elo, points } of Object.values(ratings)) {
    const opponents = games.flatMap(([a, b]) => (a === name ? b : b === name ? a : []));
    const foreseen = opponents.reduce((sum, other) => sum + expected(elo - ratings[other].elo), 0);
    expect(foreseen).toBeCloseTo(points, 3);
  }
});

test('the order of games and of seats changes nothing', () => {
  const random = new Random('order');
  const games = simulate([0, 10, 200, -300, 90, 40, 40], 400, random, 0.3);
  const turned = random.shuffle(games.map(([a, b, score]) => [b, a, 1 - score]));
  expect(rate(resultsOf(turned))).toEqual(rate(resultsOf(games)));
});

test.each([
  [600, 0],
  [600, 0.6],
  [60, 0.3],
])(
  'with %i games and draw share %d, the intervals cover the truth about 95% of the time',
  (count, drawShare) => {
    const elos = [-200, -100, 0, 50, 250];
    const random = new Random('cover', count, drawShare);
    let covered = 0;
    for (let run = 0; run < 200; run++) {
      const ratings = byName(rate(resultsOf(simulate(elos, count, random, drawShare))));
      covered += elos.filter(
        (elo, bot) => ratings[`bot${bot}`].low < elo && elo < ratings[`bot${bot}`].high,
      ).length;
    }
    expect(covered).toBeGreaterThan(930);
    expect(covered).toBeLessThan(980);
  },
);

test('an unbeaten bot gets a finite rating, which grows with its wins', () => {
  const [few, many] = [5, 500].map((wins) => rate(resultsOf(times(wins, 'a', 'b', 1)))[0]);
  expect(2 * few.elo).toBeCloseTo(400 * Math.log10(5.5 / 0.5), 3);
  expect(2 * many.elo).toBeCloseTo(400 * Math.log10(500.5 / 0.5), 3);
  expect(many.low).toBeGreaterThan(0);
  expect(Number.isFinite(many.high)).toBe(true);
});

test('a long chain of sweeps converges', () => {
  const games = Array.from({ length: 199 }, (_, n) =>
    times(50, `bot${n}`, `bot${n + 1}`, 1),
  ).flat();
  const ratings = byName(rate(resultsOf(games)));
  expect(ratings.bot100.elo - ratings.bot101.elo).toBeCloseTo(400 * Math.log10(50.25 / 0.25), 2);
  expect(Object.values(ratings).every((rating) => width(rating) > 0)).toBe(true);
});

test.each([
  [[['top', 'a', 1]], 'top won every game'],
  [[['b', 'dud', 1]], 'dud lost every game'],
])('with no prior, a sweep is refused by name', (sweep, message) => {
  const results = resultsOf([['a', 'b', 0.5], ['b', 'c', 0.5], ...sweep]);
  expect(() => rate(results, 0)).toThrow(message);
});

test('bots that never met are rated in separate pools', () => {
  const results = new Results(['idle']);
  for (const game of [
    ['x', 'y', 1],
    ['a', 'b', 1],
    ['b', 'c', 0.5],
  ])
    results.add(...game);
  const ratings = rate(results);
  expect(ratings.map(({ name, pool }) => `${pool} ${name}`)).toEqual([
    '1 a',
    '1 b',
    '1 c',
    '2 x',
    '2 y',
    '3 idle',
  ]);
  expect(ratings[3].elo + ratings[4].elo).toBe(0);
  expect(ratings[5]).toMatchObject({ games: 0, elo: 0, low: null, high: null });
});

test('games that share a sample are one observation', () => {
  const games = simulate([0, 100, 200], 300, new Random('sample'));
  const doubled = games.flatMap((game, id) => times(2, ...game, `${id}`));
  const [once, twice] = [games, doubled].map((list) => rate(resultsOf(list), 0)[0]);
  expect(twice).toEqual({ ...once, games: 2 * once.games, points: 2 * once.points });
});

test('in a full round robin the order is that of the points, however the games are grouped', () => {
  const random = new Random('grouped');
  const games = [
    ...times(200, 'steady', 'rusher', 1, 'the same game'),
    ...times(200, 'steady', 'weak').map((game) => [...game, Number(random.chance(0.6))]),
    ...times(200, 'rusher', 'weak').map((game) => [...game, Number(random.chance(0.99))]),
  ];
  const grouped = rate(resultsOf(games));
  const apart = rate(resultsOf(games.map((game) => game.slice(0, 3))));
  expect(grouped.map(({ name }) => name)).toEqual(['steady', 'rusher', 'weak']);
  expect(grouped.map(({ elo }) => elo)).toEqual(apart.map(({ elo }) => elo));
  expect(width(grouped[0])).toBeGreaterThan(5 * width(apart[0]));
});

test('the intervals cover the truth when some pairings repeat each game four times', () => {
  const elos = [-150, -50, 50, 150];
  const random = new Random('uneven');
  let covered = 0;
  for (let run = 0; run < 250; run++) {
    const games = simulate(elos, 400, random).flatMap((game, id) =>
      times(game.includes('bot1') ? 4 : 1, ...game, `${id}`),
    );
    const ratings = byName(rate(resultsOf(games)));
    covered += elos.filter(
      (elo, bot) => ratings[`bot${bot}`].low < elo && elo < ratings[`bot${bot}`].high,
    ).length;
  }
  expect(covered).toBeGreaterThan(930);
  expect(covered).toBeLessThan(975);
});

test('a pool past the limit is refused', () => {
  const games = Array.from({ length: 5000 }, (_, n) => ['hub', `bot${n}`, 1]);
  expect(() => rate(resultsOf(games))).toThrow('the limit for one pool is 5,000');
});

test('the crosstable has each side of each pairing, and think times', () => {
  const results = resultsOf([
    ['a', 'b', 1],
    ['b', 'a', 0.5],
    ['c', 'b', 1],
  ]);
  const [b, a] = crosstable(
    results,
    ['b', 'a', 'c'],
    new Map([['b', { decisions: 4, totalMs: 10, maxMs: 7 }]]),
  );
  expect(b).toEqual({
    name: 'b',
    against: [null, { wins: 0, draws: 1, losses: 1 }, { wins: 0, draws: 0, losses: 1 }],
    meanThinkMs: 2.5,
    maxThinkMs: 7,
  });
  expect(a).toMatchObject({
    against: [{ wins: 1, draws: 1, losses: 0 }, null, null],
    meanThinkMs: null,
  });
});
