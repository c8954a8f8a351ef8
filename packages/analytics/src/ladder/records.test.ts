import { Random } from '@agon/engine';
import { expect, test } from '@jest/globals';
import { TableResults } from '../table-results.ts';
import { gamesOf, pointsOf } from '../tally.ts';
import { LadderBook } from './book.ts';
import { LadderRecords } from './records.ts';

const BOTS = Array.from({ length: 30 }, (_, at) => 3 * at + 1);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function drawGame(random, sides, hasRoles) {
  const bots = Array.from({ length: sides }, () => random.pick(BOTS));
  const teams = bots.map((_, side) => (hasRoles ? side % 2 : side));
  const places = bots.map(() => random.between(1, 2));
  return {
    bots,
    ranks: teams.map((team) => places[team]),
    roles: hasRoles ? teams.map((team) => ['spy', 'guard'][team]) : undefined,
    scenario: random.pick(['a', 'b', 'c']),
    digest: random.below(3),
  };
}

test.each([
  [2, false],
  [4, false],
  [7, true],
])("with %i sides, records agree with the book and a tournament's crosstable", (sides, roles) => {
  const random = new Random(`records ${sides}`);
  const [records, book] = [new LadderRecords(), new LadderBook()];
  const results = new TableResults(BOTS.map(String));
  for (let count = 0; count < 1000; count++) {
    const game = drawGame(random, sides, roles);
    records.add(game);
    book.add(game);
    results.add({ ...game, players: game.bots.map(String) });
  }
  const opposed = results.opposed();
  for (const { bot, games, points } of book.fit(BOTS).ratings) {
    for (const rows of [records.byScenario, ...(roles ? [records.byRole] : [])]) {
      expect(sum(rows.of(bot).map(gamesOf))).toBe(games);
      expect(sum(rows.of(bot).map(pointsOf))).toBe(points);
    }
    for (const other of BOTS.filter((it) => it !== bot))
      expect(records.between(bot, other)).toEqual(opposed.between(`${bot}`, `${other}`) ?? null);
  }
});

test('a secret game leaves the same records whatever its scenario and roles were', () => {
  const recordsOf = (scenario, roles, ranks) => {
    const records = new LadderRecords();
    records.add({ bots: [1, 2, 3], ranks, roles, scenario, digest: 0 }, true);
    const { byScenario, byRole } = records;
    return [byScenario.of(1), byRole.of(1), records.between(1, 2), records.between(1, 3)];
  };
  expect(recordsOf('a', ['x', 'x', 'y'], [1, 1, 1])).toEqual(
    recordsOf('b', ['x', 'y', 'x'], [1, 1, 1]),
  );
  const won = { wins: 1, draws: 0, losses: 0 };
  expect(recordsOf('a', ['x', 'x', 'y'], [1, 1, 2])).toEqual([
    [{ name: null, ...won }],
    [],
    null,
    won,
  ]);
});
