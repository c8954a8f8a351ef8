import { playMatch } from '@agon/engine';
import { blindBid, randomPlayer, ticTacToe } from '@agon/engine/testing';
import { expect, test } from '@jest/globals';
import { atomsIn, GENERAL, Total } from './match-record.ts';
import { recordMatch } from './record-match.ts';

const scripted = (name, ...moves) => ({ name, create: () => ({ act: () => moves.shift() }) });
const play = (...second) =>
  playMatch({
    game: ticTacToe,
    players: [scripted('x', 0, 1, 2), scripted('o', ...second)],
    seed: '1',
  });

function totalsOf({ features, seats }, seat, name) {
  const at = Total.Size * features.findIndex((it) => it.name === name);
  return [...seats[seat].totals.subarray(at, at + Total.Size)];
}

test('a game with no analysis has its actions as atoms, open while they are legal', async () => {
  const record = recordMatch(ticTacToe, await play(4, 5), { name: 'first', withDecisions: true });
  expect(record).toMatchObject({
    name: 'first',
    turns: 5,
    isFixed: false,
    seats: [{ points: 1 }, { points: 0 }],
  });
  expect([...record.seats[0].choices]).toEqual([9, 0, 7, 0, 5]);
  expect(atomsIn(record, record.seats[1].taken[3])).toEqual(['play 5']);
  expect(totalsOf(record, 0, 'play 2').slice(0, 2)).toEqual([1, 3]);
  expect(totalsOf(record, 1, GENERAL.choices).slice(0, 2)).toEqual([8 + 6, 2]);
  expect(record.decisions[3]).toMatchObject({ turn: 4, seat: 1, action: '5' });
});

test('matches share a course only if they went alike', async () => {
  const courseOf = async (...moves) => recordMatch(ticTacToe, await play(...moves)).course;
  expect(await courseOf(4, 5)).toEqual(await courseOf(4, 5));
  expect(await courseOf(4, 5)).not.toEqual(await courseOf(5, 4));
});

test('a replay that the rules do not bear out is refused', async () => {
  const replay = await play(4, 5);
  expect(() => recordMatch(ticTacToe, { ...replay, actions: replay.actions.with(1, [0]) })).toThrow(
    'Turn 2, seat 1: 0 is illegal',
  );
});

test('a table of many seats gives each its own team and points', async () => {
  const replay = await playMatch({
    game: blindBid,
    players: [...'abcd'].map(randomPlayer),
    seed: '2',
  });
  const { seats } = recordMatch(blindBid, replay);
  expect(seats.map(({ team }) => team)).toEqual([0, 1, 2, 3]);
  expect(seats.map(({ points }) => points > 0)).toEqual(
    replay.outcome.ranks.map((rank) => rank === 1),
  );
});

test("a game's own observer is heard turn by turn, and its slips spoil nothing", async () => {
  const asked = [];
  const observe = (_, log) => ({
    beforeTurn([seat], [cell]) {
      asked[seat] = log.wantsQuirks(seat);
      log.measure(seat, 'cell', cell);
      log.measure(seat, 'cell', Number.NaN);
      log.share(seat, 'nothing', 0, 0);
      log.quirk(seat, 'cell', 100 * cell - 50);
    },
    signals: (seat) => [seat, Number.POSITIVE_INFINITY],
  });
  const game = { ...ticTacToe, analysis: { openingTurns: 3, observe } };
  const record = recordMatch(game, await play(4, 5), { familiar: new Set(['o']) });
  const cutShort = recordMatch(
    { ...game, analysis: { openingTurns: 6, observe } },
    await play(4, 5),
    { familiar: new Set(['o']) },
  );
  expect(totalsOf(cutShort, 0, 'cell')).toEqual([3, 3, 0, 0]);
  expect(asked).toEqual([true, false]);
  expect(totalsOf(record, 0, 'cell')).toEqual([3, 3, 1, 2]);
  expect(totalsOf(record, 0, 'nothing')).toEqual([0, 0, 0, 0]);
  expect(
    [0, 15].map((at) => record.seats[0].quirks[16 * record.quirks.indexOf('cell') + at]),
  ).toEqual([1, 2]);
  expect([...record.seats[1].signals]).toEqual(Array(6).fill([1, 0]).flat());
});
