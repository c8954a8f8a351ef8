import { loadScenarios, playMatch, resimulate } from '@agon/engine';
import { randomPlayer } from '@agon/engine/testing';
import { expect, test } from '@jest/globals';
import { planetWars } from '../game.ts';

function watch(referee) {
  const heard = { atoms: [{}, {}], values: [{}, {}], traits: {}, visits: [] };
  const log = {
    atom(seat, name, isTaken) {
      expect(heard.atoms[seat]).not.toHaveProperty([name]);
      heard.atoms[seat][name] = isTaken;
    },
    measure: (seat, name, value) => Object.assign(heard.values[seat], { [name]: value }),
    share: (seat, name, part, whole) => log.measure(seat, name, part / whole),
    trait: (name, value) => Object.assign(heard.traits, { [name]: value }),
    visit: (...visit) => heard.visits.push(visit),
    quirk: (_seat, _name, value) => expect(value).toBeGreaterThanOrEqual(0),
    wantsQuirks: () => true,
    choices() {},
    board() {},
  };
  return { heard, observer: planetWars.analysis.observe(referee, log) };
}

/** Planets 0 and 1 are the first seat's, 2 is the enemy's, and 3 is neutral. */
function afterOrders(orders, fleets = '', turns = 200) {
  const map = `P 0 0 1 100 5\nP 0 3 1 10 2\nP 12 0 2 100 5\nP 4 0 0 20 4\n${fleets}`;
  const [scenario] = loadScenarios(planetWars, { map: 'm', turns }, () => [
    { path: 'm', name: 'm', text: map },
  ]);
  const referee = planetWars.start({ scenario, seats: 2, seed: '' });
  const { heard, observer } = watch(referee);
  observer.beforeTurn([0, 1], [orders, []]);
  referee.play([orders, []]);
  observer.afterTurn();
  const taken = Object.keys(heard.atoms[0]).filter((name) => heard.atoms[0][name]);
  return {
    ...heard,
    taken,
    open: Object.keys(heard.atoms[0]),
    values: heard.values[0],
    signals: [...observer.signals(0)],
  };
}

const CLAIM = 'F 2 25 2 3 8 3';

test.each([
  [
    'wait',
    [
      [0, 0, 50],
      [0, 2, 0],
    ],
    '',
  ],
  ['expand', [[0, 3, 21]], ''],
  ['attack', [[0, 2, 50]], ''],
  ['reinforce', [[0, 1, 50]], ''],
  ['defend', [[0, 1, 50]], 'F 2 40 2 1 13 5'],
  ['snipe', [[0, 3, 15]], CLAIM],
  ['expand', [[0, 3, 15]], 'F 2 25 2 3 8 4'],
  ['attack,give up a planet', [[0, 2, 90]], 'F 2 60 2 0 12 2'],
  ['attack', [[0, 2, 50]], 'F 2 60 2 0 12 2'],
])('it is to %s to order %j among the fleets "%s"', (atoms, orders, fleets) => {
  expect(afterOrders(orders, fleets).taken.join()).toBe(atoms);
});

test('an atom is open only where the position offers it', () => {
  expect(afterOrders([]).open).toEqual(['expand', 'attack', 'reinforce', 'wait']);
  expect(afterOrders([], CLAIM).open).toEqual(['attack', 'reinforce', 'snipe', 'wait']);
});

test('it measures the orders and the map', () => {
  const { values, traits } = afterOrders([[0, 3, 21]]);
  expect(values).toEqual({
    'number of orders per turn': 1,
    'number of ships per order': 21,
    'length of a trip in turns': 4,
    'payback time of an expansion in turns': 9,
    'garrison sent': 0.21,
    'ships in flight': 21 / 110,
    'ships left idle': 89 / 110,
    'ships sent in vain': 0,
  });
  expect(traits).toEqual({
    'number of planets': 4,
    'distance between the homes': 12,
    'growth of the neutral planets': 4,
    'cost of neutral growth': 5,
  });
  expect(afterOrders([[0, 3, 20]]).values['ships sent in vain']).toBe(1);
  expect(afterOrders([[0, 1, 20]]).values['ships sent backwards']).toBe(1);
});

test('ships that are thrown away count against a seat as soon as they leave', () => {
  const [wasted, kept] = [[[0, 3, 20]], []].map((orders) => afterOrders(orders).signals);
  expect(wasted[0]).toBe(kept[0]);
  expect(wasted.filter((signal, at) => signal < kept[at] - 0.005).length).toBeGreaterThanOrEqual(3);
});

test('at the turn limit, a lead of a few ships is certain', () => {
  expect(afterOrders([], '', 1).signals.at(-1)).toBeCloseTo(1, 3);
});

test.each([{}, { collisions: true }, { fog: true, planets: 3 }, { planets: 120, turns: 30 }])(
  'random matches with %j give opposite signals, explained names and visits on the board',
  async (options) => {
    const [scenario] = loadScenarios(planetWars, options);
    const replay = await playMatch({
      game: planetWars,
      scenario,
      players: ['a', 'b'].map(randomPlayer),
      seed: 'any',
    });
    const names = new Set();
    let watched = null;
    for (const referee of resimulate(planetWars, replay, (...turn) =>
      watched.observer.beforeTurn(...turn),
    )) {
      watched?.observer.afterTurn();
      watched ??= watch(referee);
      const { heard, observer } = watched;
      expect([...observer.signals(1)].map((it, at) => it + observer.signals(0)[at])).toEqual(
        Array(12).fill(0),
      );
      for (const name of [...heard.atoms, ...heard.values, heard.traits].flatMap(Object.keys))
        names.add(name);
      heard.atoms = [{}, {}];
    }
    expect(Object.keys(planetWars.analysis.glossary)).toEqual(expect.arrayContaining([...names]));
    expect(names.size).toBeGreaterThan(10);
    expect(
      watched.heard.visits.filter(([, , x, y]) => !(x >= 0 && x < 17 && y >= 0 && y < 17)),
    ).toEqual([]);
  },
);
