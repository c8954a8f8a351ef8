import { Random, standardNormal } from '@agon/engine';
import { describe, expect, test } from '@jest/globals';
import { rateTables } from '../table-ratings.ts';
import { TableResults } from '../table-results.ts';
import { LadderBook } from './book.ts';

const ROLES = ['spy', 'spy', 'loyal', 'loyal', 'loyal'];
const idsTo = (count, first = 1) => Array.from({ length: count }, (_, at) => first + at);
const wins = (random, lead) => random.chance(1 / (1 + 10 ** (-lead / 400)));
const widthOf = ({ low, high }) => high - low;

function bookOf(games) {
  const book = new LadderBook();
  for (const [digest, game] of games.entries()) book.add({ scenario: 'map', digest, ...game });
  return book;
}

const beats = (winner, loser, times, rest = {}) =>
  new Array(times).fill({ bots: [winner, loser], ranks: [1, 2], ...rest });

/** Each plays one game among the first of the bots given. */
const KINDS = {
  pairs: (random, [a, b], elos) => ({
    bots: [a, b],
    ranks: wins(random, elos[a] - elos[b]) ? [1, 2] : [2, 1],
  }),
  roles(random, seated, elos) {
    const bots = seated.slice(0, 5);
    const lead = bots.reduce((sum, bot, seat) => sum + (seat < 2 ? elos[bot] : -elos[bot]), 200);
    const winner = wins(random, lead) ? 'spy' : 'loyal';
    return { bots, roles: ROLES, ranks: ROLES.map((role) => (role === winner ? 1 : 2)) };
  },
  // Gumbel noise makes every two of the four a game of the Bradley-Terry model.
  'free-for-all'(random, seated, elos) {
    const bots = seated.slice(0, 4);
    const forms = bots.map(
      (bot) => (elos[bot] * Math.LN10) / 400 - Math.log(-Math.log(random.fraction())),
    );
    return { bots, ranks: forms.map((form) => 1 + forms.filter((it) => it > form).length) };
  },
};

function simulate(kind, { seed = 0, bots = 12, games = 300, deviation = 200 } = {}) {
  const random = new Random('book', kind, seed);
  const ids = idsTo(bots);
  const drawn = ids.map(() => deviation * standardNormal(random));
  const mean = drawn.reduce((sum, elo) => sum + elo) / bots;
  const elos = Object.fromEntries(ids.map((bot, at) => [bot, drawn[at] - mean]));
  const played = Array.from({ length: games }, () =>
    KINDS[kind](random, random.shuffle([...ids]), elos),
  );
  return { ids, elos, games: played };
}

function coverage(kind, settings) {
  const held = { elo: [], rank: [], lead: [] };
  for (let seed = 0; seed < 40; seed++) {
    const { ids, elos, games } = simulate(kind, { ...settings, seed });
    const pairs = ids.filter((bot) => bot % 2 === 0).map((bot) => [bot, bot - 1]);
    const { ratings, comparisons } = bookOf(games).fit(ids, pairs);
    for (const { bot, low, high, bestRank, worstRank } of ratings.filter((it) => it.games > 0)) {
      const rank = ids.filter((other) => elos[other] >= elos[bot]).length;
      held.elo.push(low < elos[bot] && elos[bot] < high);
      held.rank.push(bestRank <= rank && rank <= worstRank);
    }
    for (const { fresh, old, low, high } of comparisons)
      held.lead.push(low < elos[fresh] - elos[old] && elos[fresh] - elos[old] < high);
  }
  return Object.fromEntries(
    Object.entries(held).map(([name, all]) => [name, all.filter(Boolean).length / all.length]),
  );
}

describe('the intervals hold the truth about 95 times in 100', () => {
  test.each([
    ['pairs', {}],
    ['roles', {}],
    ['free-for-all', {}],
    ['pairs', { bots: 20, games: 30, deviation: 350 }],
    ['pairs', { bots: 20, games: 1500, deviation: 700 }],
  ])(
    '%s %j',
    (kind, settings) => {
      const { elo, rank, lead } = coverage(kind, settings);
      for (const share of [elo, lead]) {
        expect(share).toBeGreaterThan(0.91);
        expect(share).toBeLessThan(0.985);
      }
      // Ranks are whole numbers, so their intervals hold more.
      expect(rank).toBeGreaterThan(0.94);
    },
    60_000,
  );
});

test.each(Object.keys(KINDS))('neither the order of games nor earlier fits matter: %s', (kind) => {
  const { ids, games } = simulate(kind, { deviation: 600 });
  const random = new Random('order');
  // Few digests, so that some seatings repeat and some then go another way.
  const all = [...games, ...games, ...games].map((game) => ({
    ...game,
    scenario: 'map',
    digest: random.below(2),
  }));
  const book = new LadderBook();
  for (const [at, game] of random.shuffle([...all]).entries()) {
    book.add(game);
    if (at % 200 === 0) book.fit(ids);
  }
  const near = (elo) => expect.closeTo(elo, 1);
  expect(book.fit(ids.toReversed()).ratings).toEqual(
    bookOf(all)
      .fit(ids)
      .ratings.map((it) => ({ ...it, elo: near(it.elo), low: near(it.low), high: near(it.high) })),
  );
});

test('in a narrow field the ratings are those of a tournament of tables', async () => {
  const { ids, games } = simulate('roles', { deviation: 100 });
  const results = new TableResults();
  for (const game of games) results.add({ ...game, players: game.bots.map(String) });
  const { ratings } = await rateTables(results);
  expect(bookOf(games).fit(ids).ratings).toMatchObject(
    ratings.map(({ name, games, points, elo, low }) => ({
      bot: Number(name),
      games,
      points,
      elo: expect.closeTo(elo, 2),
      low: expect.closeTo(low, 2),
    })),
  );
});

test("an idle bot's rating follows what is learnt later of its opponents", () => {
  const early = [...beats(1, 2, 20), ...beats(2, 1, 20), ...beats(3, 4, 20), ...beats(4, 3, 20)];
  const leadAfter = (games) => bookOf(games).fit([1, 3], [[1, 3]]).comparisons[0];
  expect(leadAfter(early)).toMatchObject({ elo: 0, superiority: expect.closeTo(0.5) });
  // The two groups have not met, so only the prior bounds the lead.
  expect(widthOf(leadAfter(early))).toBeGreaterThan(1200);
  const later = leadAfter([...early, ...beats(2, 4, 90), ...beats(4, 2, 10)]);
  expect(later.elo).toBeGreaterThan(330);
  expect(later.superiority).toBeGreaterThan(0.99);
});

test('perfect records give finite ratings, with mean 0 over the listed bots that have played', () => {
  const book = bookOf([...beats(1, 2, 500), ...beats(2, 3, 500), ...beats(7, 8, 1)]);
  const { ratings, comparisons } = book.fit(
    [9, 8, 7, 2, 1],
    [
      [9, 1],
      [2, 3],
    ],
  );
  expect(ratings.map(({ bot, rank }) => [bot, rank])).toEqual([
    [1, 1],
    [7, 2],
    [2, 3],
    [8, 4],
    [9, null],
  ]);
  expect(ratings.reduce((sum, { elo }) => sum + elo, 0)).toBeCloseTo(0, 2);
  expect(ratings[0].elo).toBeLessThan(1500);
  expect(ratings[1]).toMatchObject({ bestRank: 1, worstRank: 4 });
  expect(ratings[4]).toMatchObject({ games: 0, elo: 0, low: null, bestRank: null });
  expect(comparisons).toMatchObject([{ fresh: 2, old: 3 }]);
});

test('an empty book, an empty list and a lone bot can be fitted', () => {
  expect(new LadderBook().fit([1]).ratings).toMatchObject([{ bot: 1, rank: null }]);
  const book = bookOf(beats(1, 2, 3));
  expect(book.fit([])).toEqual({ ratings: [], comparisons: [] });
  expect(book.fit([1]).ratings).toMatchObject([{ elo: 0, rank: 1, worstRank: 1 }]);
});

test('a bot in several seats has a game for each', () => {
  const book = bookOf([{ bots: [1, 2, 1, 1, 3], roles: ROLES, ranks: [1, 1, 2, 2, 2] }]);
  expect(book.fit([1, 2, 3]).ratings).toMatchObject([
    { bot: 2 },
    { bot: 1, games: 3, points: 1 },
    { bot: 3 },
  ]);
});

test('a game that is refused leaves no trace', () => {
  const book = new LadderBook();
  const add = (game) => () => book.add({ scenario: 'map', digest: 0, bots: [1, 2], ...game });
  expect(add({ ranks: [1, 3] })).toThrow('A rank is a whole number');
  expect(add({ ranks: [1, 2], roles: ['spy'] })).toThrow();
  expect(add({ ranks: [1, 2, 1] })).toThrow('one rank for each bot');
  expect(book.fit([1]).ratings[0].rank).toBeNull();
});

describe('a game that always goes the same way', () => {
  const topOf = (games) => bookOf(games).fit([1, 2]).ratings[0];
  const repeated = beats(1, 2, 100, { digest: -1 });

  test('counts once', () => {
    expect(topOf(repeated)).toEqual({
      ...topOf(beats(1, 2, 1)),
      games: 100,
      points: 100,
      repeats: 99,
    });
  });

  test('counts again in another seating or scenario', () => {
    const others = [
      { ...repeated[0], scenario: 'other' },
      { bots: [2, 1], ranks: [2, 1], digest: -1 },
    ];
    expect(topOf([...repeated, ...others]).low).toBe(topOf(beats(1, 2, 3)).low);
  });

  test('counts in full once it has gone another way', () => {
    const upset = { bots: [1, 2], ranks: [2, 1] };
    expect(topOf([...repeated, upset, ...repeated])).toEqual(topOf([...beats(1, 2, 200), upset]));
  });
});

test.each(['pairs', 'roles'])(
  'with many retired versions the intervals are near the exact ones: %s',
  (kind) => {
    const [versions, atOnce] = [620, 20];
    const { elos } = simulate(kind, { bots: versions, games: 0 });
    const random = new Random('retired');
    const games = idsTo(versions - atOnce + 1).flatMap((oldest) =>
      idsTo(15).map(() => KINDS[kind](random, random.shuffle(idsTo(atOnce, oldest)), elos)),
    );
    const book = bookOf(games);
    // Bot 300 is linked to the rest only through many generations.
    const listed = [300, ...idsTo(atOnce, versions - atOnce + 1)];
    const { ratings } = book.fit(listed);
    // A bot in a comparison is never grouped.
    const exact = book.fit(
      listed,
      idsTo(300).map((bot) => [bot, bot]),
    ).ratings;
    const ratios = ratings.map((rating, at) => widthOf(rating) / widthOf(exact[at]));
    expect(ratios.some((ratio) => ratio !== 1)).toBe(true);
    for (const ratio of ratios) expect(Math.abs(ratio - 1)).toBeLessThan(0.05);
  },
  60_000,
);
