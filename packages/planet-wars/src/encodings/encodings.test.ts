import { createTensors, loadScenarios, mixHash, Random } from '@agon/engine';
import { expect, test } from '@jest/globals';
import { planetWars } from '../game.ts';
import { encodings } from './index.ts';

const named = (name) => encodings.find((it) => it.name === name);

function look(encoding, briefing, seat, view) {
  const encoder = encoding.open(briefing, seat);
  const { model, layout } = encoder;
  const into = createTensors(encoder);
  const [state, moves] = [model.createState(), new Int32Array(model.maxMoves)];
  model.observe(view);
  model.sample(state, new Random('look'));
  const count = model.listMoves(state, seat, moves);
  const items = encoder.write(state, seat, moves, count, into);
  return {
    actions: Array.from(moves.subarray(0, count), (move) => model.toAction(state, seat, move)),
    position: [...into.position],
    items: [...into.items.subarray(0, items * layout.item)],
    planes: [...into.planes],
    moves: [...into.moves.subarray(0, count * layout.move)],
    links: [...into.links.subarray(0, count * layout.links)],
  };
}

/** Some decisions of seat 0 in random matches. */
function* decisionsWith(options) {
  const [scenario] = loadScenarios(planetWars, { turns: 60, ...options });
  for (const seed of ['a', 'b']) {
    const referee = planetWars.start({ scenario, seats: 2, seed });
    const random = new Random('moves', seed);
    for (let turn = 0; referee.toAct().length > 0; turn++) {
      if (turn % 7 === 3) yield { referee, briefing: referee.briefing(0), view: referee.view(0) };
      referee.play(
        [0, 1].map((it) => planetWars.randomAction(referee.briefing(it), referee.view(it), random)),
      );
    }
  }
}

test.each([
  ['pairs', 864085971],
  ['all-pairs', -1956211797],
  ['frames', 89475331],
])('%s writes what stored models were trained on', (name, checksum) => {
  let hash = 0;
  for (const { briefing, view } of decisionsWith({})) {
    const { actions, ...tensors } = look(named(name), briefing, 0, view);
    for (const value of Object.values(tensors).flat())
      hash = mixHash(hash, Math.round(1e3 * value));
  }
  expect(hash).toBe(checksum);
});

test.each(encodings)('$name is the same from either seat', (encoding) => {
  for (const { briefing, view } of decisionsWith({}))
    expect(look(encoding, briefing, 1, view)).toEqual(look(encoding, briefing, 0, view));
});

test.each([{}, { fog: true }, { collisions: true }])(
  'with %j, moves are legal, and link to their planets',
  (options) => {
    for (const { referee, briefing, view } of decisionsWith(options)) {
      const { actions, links, items } = look(named('all-pairs'), briefing, 0, view);
      expect(actions.filter((action) => referee.objection(0, action))).toEqual([]);
      expect(links).toEqual(actions.flatMap(([order]) => order?.slice(0, 2) ?? [-1, -1]));
      expect(items).toHaveLength(16 * view.planets.length);
      expect(items.every((feature) => Math.abs(feature) <= 2)).toBe(true);
    }
  },
);

test('a fleet that will take a planet shows in its item, and in the later frames', () => {
  const planets = [
    { x: 0, y: 0, owner: 1, ships: 60, growth: 4 },
    { x: 9, y: 9, owner: 2, ships: 60, growth: 4 },
    { x: 9, y: 0, owner: 0, ships: 10, growth: 5 },
  ];
  const fleet = { owner: 1, ships: 70, source: 0, destination: 2 };
  const briefing = { sites: planets, turnLimit: 200, collisions: false, fog: false };
  const view = { turn: 7, planets, fleets: [{ ...fleet, tripLength: 9, turnsRemaining: 2 }] };

  const { items } = look(named('pairs'), briefing, 0, view);
  // Neutral now, ours in the end, with 60 ships once the fleet has landed.
  expect(items.slice(32, 38)).toEqual([0, 1, 0, 1, expect.closeTo(2 / 7), 1]);

  const { planes } = look(named('frames'), briefing, 0, view);
  const atCell = (cell) => planes.filter((_, at) => at % 100 === cell);
  const [now, soon] = [atCell(9).slice(0, 4), atCell(9).slice(4, 8)];
  expect(now).toEqual([0, 0, expect.closeTo(2 / 7), 0]);
  expect(soon.map(Math.sign)).toEqual([1, 0, 0, 1]);
  expect(atCell(99).slice(0, 4)).toEqual([0, 1, 0, -1]);
});
