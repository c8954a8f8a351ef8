import { Random } from '@agon/engine';
import { expect, test } from '@jest/globals';
import { Galaxy, trueDistance } from './galaxy.ts';
import { generateMap } from './generator.ts';
import { finishTurn } from './rules.ts';
import { State } from './state.ts';
import { loadPosition, viewOf } from './view.ts';

/** The rules as the contest described them, with no thought for speed. */
function plainTurn(planets, flying, collisions) {
  for (const planet of planets) if (planet.owner > 0) planet.ships += planet.growth;
  for (const fleet of flying) fleet.turnsRemaining--;
  const hit = new Set();
  const places = flying.map(({ source, destination, tripLength, turnsRemaining }) => {
    const [from, to, flown] = [
      planets[source],
      planets[destination],
      1 - turnsRemaining / tripLength,
    ];
    return { x: from.x + flown * (to.x - from.x), y: from.y + flown * (to.y - from.y) };
  });
  for (let older = 0; collisions && older < flying.length; older++) {
    if (hit.has(older)) continue;
    for (let younger = older + 1; younger < flying.length; younger++) {
      const [a, b] = [places[older], places[younger]];
      if ((a.x - b.x) ** 2 + (a.y - b.y) ** 2 < 1) hit.add(older).add(younger);
    }
  }
  const fleets = flying.filter((_, index) => !hit.has(index));
  for (const [id, planet] of planets.entries()) {
    const forces = [0, 1, 2].map((owner) => ({
      owner,
      ships: owner === planet.owner ? planet.ships : 0,
    }));
    for (const fleet of fleets) {
      if (fleet.destination === id && fleet.turnsRemaining === 0)
        forces[fleet.owner].ships += fleet.ships;
    }
    const [first, second] = forces.sort((a, b) => b.ships - a.ships);
    planet.ships = first.ships - second.ships;
    if (planet.ships > 0) planet.owner = first.owner;
  }
  return fleets.filter((fleet) => fleet.turnsRemaining > 0);
}

test.each([
  [7, false],
  [25, false],
  [200, false],
  [25, true],
  [200, true],
])('%i planets, collisions %s: the flat state follows the plain rules', (size, collisions) => {
  const random = new Random('plain', size);
  const planets = generateMap(random, size).planets.map((planet, id) => ({
    ...planet,
    owner: id % 3,
  }));
  const galaxy = new Galaxy({ sites: planets, turnLimit: 200, collisions });
  let [state, spare] = [new State(galaxy), new State(galaxy)];
  let fleets = [];
  loadPosition(state, { planets, fleets });

  for (let turn = 1; turn <= 120; turn++) {
    for (const [source, planet] of planets.entries()) {
      if (planet.owner === 0 || planet.ships === 0 || random.chance(0.5)) continue;
      const [destination, ships] = [random.below(size), random.between(1, planet.ships)];
      const tripLength = Math.max(1, Math.ceil(trueDistance(planet, planets[destination])));
      planet.ships -= ships;
      fleets.push({
        owner: planet.owner,
        ships,
        source,
        destination,
        tripLength,
        turnsRemaining: tripLength,
      });
      state.launch(source, destination, ships);
    }
    fleets = plainTurn(planets, fleets, collisions);
    finishTurn(state);
    spare.copyFrom(state);
    [state, spare] = [spare, state];

    const expected = {
      turn,
      planets: planets.map(({ owner, ships, growth }, id) => ({ id, owner, ships, growth })),
      fleets,
    };
    expect(JSON.stringify(viewOf(state, 1))).toBe(JSON.stringify(expected));
    const sum = (items) => items.reduce((total, { ships }) => total + ships, 0);
    const ownedBy = (player, items) => items.filter(({ owner }) => owner === player);
    const target = random.below(size);
    const inbound = fleets.filter((fleet) => fleet.destination === target);
    expect(state.totalShips(2)).toBe(sum(ownedBy(2, [...planets, ...fleets])));
    expect(state.fleetCount(1)).toBe(ownedBy(1, fleets).length);
    expect(state.netInbound(target, 1) + 0).toBe(
      sum(ownedBy(1, inbound)) - sum(ownedBy(2, inbound)),
    );
  }
});

test('a fleet that is hit does no scanning of its own', () => {
  const survivors = (order) => {
    const sites = [0, 0.9, 1.8].flatMap((y) => [0, 10].map((x) => ({ x, y, growth: 0 })));
    const state = new State(new Galaxy({ sites, turnLimit: 200, collisions: true }));
    for (const lane of order) state.addFleet(1, 10 + lane, 2 * lane, 2 * lane + 1, 10, 10);
    finishTurn(state);
    return viewOf(state, 1).fleets.map((fleet) => fleet.ships);
  };
  expect(survivors([0, 1, 2])).toEqual([12]);
  expect(survivors([0, 2, 1])).toEqual([]);
});
