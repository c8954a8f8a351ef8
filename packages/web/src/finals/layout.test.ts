import { expect, test } from '@jest/globals';
import { layOut } from './layout.ts';

const entrant = { name: 'a bot', from: null };
const after = (tie, as = 'winner') => ({ name: null, from: { tie, as } });
const roundsOf = (...rounds) => {
  let id = 0;
  return rounds.map((ties) => ({ ties: ties.map((sides) => ({ id: ++id, sides })) }));
};
const placesOf = ({ placed }) => placed.map(({ column, row }) => [column, row]);

test('a tie lies between those that feed it, or level with the only one', () => {
  const layout = layOut(
    roundsOf(
      [[entrant, entrant]],
      [
        [entrant, after(1)],
        [entrant, entrant],
      ],
      [[after(2), after(3)]],
    ),
  );
  expect([layout.rows, placesOf(layout)]).toEqual([
    2,
    [
      [0, 0],
      [1, 0],
      [1, 1],
      [2, 0.5],
    ],
  ]);
});

test("no line comes from a tie's loser, or from the other bracket", () => {
  const { placed } = layOut(roundsOf([[entrant, after(99)]], [[after(1, 'loser'), after(1)]]));
  expect(placed.map(({ feeders }) => feeders.map((it) => it?.tie.id))).toEqual([
    [undefined, undefined],
    [undefined, 1],
  ]);
});
