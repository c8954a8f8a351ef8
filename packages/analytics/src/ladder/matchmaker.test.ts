import { Random } from '@agon/engine';
import { describe, expect, test } from '@jest/globals';
import { LadderBook } from './book.ts';
import { Matchmaker, PLACEMENT_GAMES } from './matchmaker.ts';

const entrants = (count) =>
  Array.from({ length: count }, (_, at) => ({ bot: at + 1, team: at + 1 }));
const house = (bot) => ({ bot, team: null });
const rated = (bot, elo, margin = 30, games = 500) => ({
  bot,
  games,
  repeats: 0,
  elo,
  low: elo - margin,
  high: elo + margin,
});
const shareWith = (tables, ...bots) =>
  tables.filter((table) => bots.every((bot) => table.includes(bot))).length / tables.length;

function picks(count, candidates, { ratings = [], sides = 2 } = {}) {
  const matchmaker = new Matchmaker(new Random('picks'));
  matchmaker.update(ratings);
  return Array.from({ length: count }, () => matchmaker.pick(candidates, sides));
}

/** Runs a ladder in which `play` gives the ranks and digest of each game, and returns its tables. */
function run(candidates, games, play) {
  const [book, matchmaker] = [new LadderBook(), new Matchmaker(new Random('run'))];
  return Array.from({ length: games }, (_, game) => {
    if (game % 200 === 0) matchmaker.update(book.fit(candidates.map(({ bot }) => bot)).ratings);
    const bots = matchmaker.pick(candidates, 2);
    book.add({ bots, scenario: 'map', ...play(bots, game) });
    return bots;
  });
}

describe('a table', () => {
  const mates = [1, 2, 3].map((bot) => ({ bot, team: 7 }));

  test('has one bot of a team at most, in any seat', () => {
    const tables = picks(600, [...mates, house(4), house(5)], { sides: 3 });
    for (const table of tables) expect(table.toSorted().slice(1)).toEqual([4, 5]);
    for (const seat of [0, 1, 2])
      expect(tables.filter((table) => table[seat] < 4).length).toBeGreaterThan(160);
  });

  test('seats a house bot twice only for want of others, and then evenly', () => {
    for (const table of picks(50, [...entrants(4), house(5)], { sides: 5 }))
      expect(table.toSorted()).toEqual([1, 2, 3, 4, 5]);
    for (const table of picks(50, [...mates, house(4), house(5)], { sides: 5 }))
      expect(table.toSorted().slice(1)).toEqual([4, 4, 5, 5]);
  });

  test.each([
    [[], 2],
    [[house(1)], 2],
    [[house(1)], 5],
    [mates, 2],
    [entrants(4), 5],
  ])('cannot be made of %j with %i sides', (candidates, sides) => {
    expect(picks(1, candidates, { sides })).toEqual([undefined]);
  });

  test('is made however far apart and settled the only two bots are', () => {
    const ratings = [rated(1, 9000, 0), rated(2, -9000, 0)];
    for (const table of picks(20, entrants(2), { ratings }))
      expect(table.toSorted()).toEqual([1, 2]);
  });
});

test('newcomers play first, until their picks have placed them', () => {
  const ratings = [...entrants(30).map(({ bot }) => rated(bot, 0)), rated(31, -300, 200, 5)];
  const tables = picks(500, entrants(32), { ratings });
  const placed = (bot, games) => tables.filter((table) => table.includes(bot))[games - 1];
  const end =
    1 +
    Math.max(
      tables.indexOf(placed(31, PLACEMENT_GAMES - 5)),
      tables.indexOf(placed(32, PLACEMENT_GAMES)),
    );
  expect(tables.slice(0, end).every((table) => Math.max(...table) > 30)).toBe(true);
  expect(shareWith(tables.slice(end), 32)).toBeLessThan(0.1);
});

test('games go where the order is in doubt', () => {
  const ratings = [600, 400, 200, 0, -5, -200].map((elo, at) => rated(at + 1, elo));
  // By chance, a pair has one game in 15.
  expect(shareWith(picks(1000, entrants(6), { ratings }), 4, 5)).toBeGreaterThan(0.4);
});

test('between updates, the picks made count against the need', () => {
  const ratings = entrants(10).map(({ bot }) => rated(bot, 0, bot === 1 ? 150 : 30, 30));
  const tables = picks(2000, entrants(10), { ratings });
  expect(shareWith(tables.slice(0, 50), 1)).toBeGreaterThan(0.4);
  expect(shareWith(tables.slice(1500), 1)).toBeLessThan(0.3);
});

test('an old bot with a settled rating still plays', () => {
  const ratings = [...entrants(19).map(({ bot }) => rated(bot, bot)), rated(20, -800, 1, 1e6)];
  const tables = picks(1000, entrants(20), { ratings });
  for (let from = 0; from < 1000; from += 100)
    expect(shareWith(tables.slice(from, from + 100), 20)).toBeGreaterThan(0);
});

test('the top bots all meet, even when their order is beyond doubt', () => {
  const ratings = entrants(100).map(({ bot }) => rated(bot, bot > 3 ? -bot : 800 - 200 * bot));
  const tables = picks(10_000, entrants(100), { ratings });
  const byChance = 2 / (100 * 99);
  for (const pair of [
    [1, 2],
    [1, 3],
    [2, 3],
  ])
    expect(shareWith(tables, ...pair)).toBeGreaterThan(5 * byChance);
});

test('two top bots that only repeat one draw do not take up the ladder', () => {
  const random = new Random('games');
  const tables = run(entrants(10), 3000, ([a, b], game) => {
    if (a > 2 && b > 2) return { ranks: random.shuffle([1, 2]), digest: game };
    return { ranks: [a > 2 ? 2 : 1, b > 2 ? 2 : 1], digest: 0 };
  });
  expect(shareWith(tables.slice(1500), 1, 2)).toBeLessThan(0.15);
});
