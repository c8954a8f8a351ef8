import { expect, test } from '@jest/globals';
import { planetWars } from './game.ts';

function start(map, options = {}) {
  const scenario = {
    name: 'test',
    options: { turns: 200, collisions: false, fog: false, ...options },
    files: { map: map.join('\n') },
  };
  return planetWars.start({ scenario, seats: 2, seed: '1' });
}
const planet = (referee, id) => {
  const { owner, ships } = referee.view(0).planets[id];
  return [owner, ships];
};
const idle = (referee, turns) => {
  for (let turn = 0; turn < turns; turn++) referee.play([[], []]);
};
const HOMES = ['P 0 0 1 100 5', 'P 2.5 0 2 100 5', 'P 0 3.5 0 10 2'];

test.each([
  [0, 10, 10, 0, [0, 0]],
  [0, 10, 11, 0, [1, 1]],
  [0, 3, 5, 4, [1, 1]],
  [0, 3, 9, 9, [0, 0]],
  [0, 10, 7, 6, [0, 3]],
  [0, 5, 2, 9, [2, 4]],
  [1, 5, 6, 11, [1, 0]],
  [1, 5, 6, 12, [2, 1]],
  [2, 0, 0, 4, [2, 4]],
])(
  'owner %i with %i ships, as %i and %i land, becomes %j',
  (owner, ships, first, second, after) => {
    const referee = start(['P -1 0 1 50 0', 'P 1 0 2 50 0', `P 0 0 ${owner} ${ships} 0`]);
    referee.play([[[0, 2, first]], [[1, 2, second]]]);
    expect(planet(referee, 2)).toEqual(after);
  },
);

test('growth comes before battle, and a captured planet first grows on the next turn', () => {
  const map = ['P 0 0 1 100 0', 'P 2.5 0 2 10 5', 'P 9 9 2 0 0'];
  const [short, enough] = [25, 26].map((ships) => {
    const referee = start(map);
    referee.play([[[0, 1, ships]], []]);
    idle(referee, 2);
    return referee;
  });
  expect(planet(short, 1)).toEqual([2, 0]);
  expect(planet(enough, 1)).toEqual([1, 1]);
  idle(enough, 1);
  expect(planet(enough, 1)).toEqual([1, 6]);
});

test('neutral planets never grow', () => {
  const referee = start(HOMES);
  idle(referee, 3);
  expect([planet(referee, 0), planet(referee, 2)]).toEqual([
    [1, 115],
    [0, 10],
  ]);
});

test('a long trip lands on its turn and no other', () => {
  const referee = start(['P 0 0 1 9 0', 'P 0 5 2 9 0', 'P 96 0 0 1 0']);
  referee.play([[[0, 2, 5]], []]);
  idle(referee, 94);
  expect(referee.view(0).fleets).toMatchObject([{ tripLength: 96, turnsRemaining: 1 }]);
  idle(referee, 1);
  expect(planet(referee, 2)).toEqual([1, 4]);
});

test('orders on one route merge, none of 0 ships makes a fleet, and one to itself lands at once', () => {
  const referee = start(HOMES);
  referee.play([
    [
      [0, 2, 3],
      [0, 1, 0],
      [0, 0, 50],
      [0, 2, 4],
    ],
    [],
  ]);
  expect(referee.view(0).fleets).toEqual([
    { owner: 1, ships: 7, source: 0, destination: 2, tripLength: 4, turnsRemaining: 3 },
  ]);
  expect(planet(referee, 0)).toEqual([1, 98]);
});

test('each seat sees itself as player 1', () => {
  expect(
    start(HOMES)
      .view(1)
      .planets.map(({ owner }) => owner),
  ).toEqual([2, 1, 0]);
});

test.each([
  [[[3, 0, 1]], 'there is no planet 3'],
  [[[0, -1, 1]], 'there is no planet -1'],
  [[[1, 0, 0]], 'planet 1 is not yours'],
  [[[0, 1, -1]], 'negative'],
  [
    [
      [0, 1, 60],
      [0, 0, 41],
    ],
    'planet 0 has only 40 left',
  ],
])('%j is illegal', (orders, cause) => {
  expect(start(HOMES).objection(0, orders)).toContain(cause);
});

test('emptying a planet is legal, and does not give it up', () => {
  const referee = start(['P 0 0 1 7 0', 'P 9 0 2 7 0']);
  expect(referee.objection(0, [[0, 1, 7]])).toBeNull();
  referee.play([[[0, 1, 7]], []]);
  expect(planet(referee, 0)).toEqual([1, 0]);
});

test('a forfeit loses the fleets and the ships already ordered, and the turn is finished', () => {
  const referee = start(HOMES);
  referee.play([[[0, 2, 20]], []]);
  referee.play([
    referee.penalise(0, 'illegal', [
      [0, 1, 30],
      [0, 1, 99],
      [0, 1, 1],
    ]),
    [[1, 2, 5]],
  ]);
  expect(planet(referee, 0)).toEqual([0, 55]);
  expect(referee.view(0).fleets).toMatchObject([{ owner: 2 }]);
  expect(referee.toAct()).toEqual([]);
  expect(referee.outcome()).toEqual({ ranks: [2, 1], scores: [0, 110], reason: 'forfeit' });
});

test('two forfeits are a draw', () => {
  const referee = start(HOMES);
  referee.play([referee.penalise(0, 'crash'), referee.penalise(1, 'timeout')]);
  expect(referee.outcome().ranks).toEqual([1, 1]);
});

test('a fleet alone keeps a player alive', () => {
  const referee = start(['P 0 0 1 5 0', 'P 1 0 2 9 0', 'P 0 3 0 9 0']);
  referee.play([[[0, 2, 5]], [[1, 0, 1]]]);
  expect(referee.toAct()).toEqual([0, 1]);
  idle(referee, 2);
  expect(referee.outcome()).toMatchObject({ ranks: [2, 1], reason: 'elimination' });
});

test('a sole survivor with no ships only draws', () => {
  const referee = start(['P 0 0 1 5 0', 'P 5 0 0 0 0', 'F 2 5 1 0 5 1']);
  idle(referee, 1);
  expect(referee.outcome()).toEqual({ ranks: [1, 1], scores: [0, 0], reason: 'elimination' });
});

test('after the last turn, ships in flight count too', () => {
  const referee = start(['P 0 0 1 11 0', 'P 9 0 2 10 0'], { turns: 2 });
  referee.play([[[0, 1, 11]], []]);
  expect(referee.toAct()).toEqual([0, 1]);
  idle(referee, 1);
  expect(referee.toAct()).toEqual([]);
  expect(referee.outcome()).toEqual({ ranks: [1, 2], scores: [11, 10], reason: 'turn-limit' });
});
