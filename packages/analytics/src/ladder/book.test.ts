import { Random } from '@agon/engine';
import { expect, test } from '@jest/globals';
import { LadderBook } from './book.ts';
import { Matchmaker } from './matchmaker.ts';

test('a small ladder finds its order', () => {
  const random = new Random('ladder');
  const [book, matchmaker, ids] = [new LadderBook(), new Matchmaker(random), [1, 2, 3, 4]];
  for (let digest = 0; digest < 1000; digest++) {
    if (digest % 50 === 0) matchmaker.update(book.fit(ids).ratings);
    const bots = matchmaker.pick(
      ids.map((bot) => ({ bot, team: bot })),
      2,
    );
    const ranks = random.chance(1 / (1 + Math.exp(bots[1] - bots[0]))) ? [1, 2] : [2, 1];
    book.add({ bots, ranks, scenario: 'map', digest });
  }
  const { ratings, comparisons } = book.fit(
    [...ids, 5],
    [
      [4, 1],
      [5, 1],
    ],
  );
  expect(ratings.map(({ bot }) => bot)).toEqual([4, 3, 2, 1, 5]);
  expect(comparisons).toHaveLength(1);
  expect(comparisons[0].superiority).toBeGreaterThan(0.99);
});
