import { Random } from '@agon/engine';
import { describe, expect, test } from '@jest/globals';
import { trueDistance } from '../galaxy.ts';
import { generateMap } from '../generator.ts';
import { parseMap } from '../map-file.ts';
import { PlanetWarsReferee } from '../referee.ts';
import { HIDDEN } from '../types.ts';
import { nextPlanet } from './keys.ts';
import { confine, layOut, planetAt, project } from './layout.ts';
import { flightsAt, motionBetween, planetsAt, shareFlown } from './motion.ts';
import { legalOrders, orderFor, SHARES, shipsLeft } from './orders.ts';
import { scoresIn, seen, whole } from './picture.ts';

const start = (map, options = {}) =>
  new PlanetWarsReferee(map, { turns: 60, collisions: false, fog: false, ...options });

/** The picture at the start, and after each turn of these orders. */
function film(text, turns, options) {
  const referee = start(parseMap(text, 'map'), options);
  const pictures = [whole(referee)];
  for (const [own = [], other = []] of turns) {
    referee.play([own, other]);
    pictures.push(whole(referee));
  }
  return pictures;
}

const LINE = 'P 0 0 1 50 2\nP 4 0 0 10 1\nP 8 0 2 50 2\nP 0 1 0 5 1';

test('whatever a person asks for becomes legal orders, and fog hides nothing from a replay', () => {
  const random = new Random('wishes');
  for (let match = 0; match < 4; match++) {
    const map = generateMap(random);
    const [foggy, clear] = [start(map, { fog: true }), start(map)];
    while (foggy.toAct().length > 0) {
      expect(whole(foggy)).toEqual({ ...clear.publicView(), fog: true });
      const actions = [0, 1].map((seat) => {
        const picture = seen({ seat, briefing: foggy.briefing(), view: foggy.view(seat) });
        const ownersIn = ({ planets, fleets }) => [...planets, ...fleets].map(({ owner }) => owner);
        expect(ownersIn(picture)).toEqual(ownersIn(clear.publicView()));
        const wishes = Array.from({ length: 30 }, () => {
          const route = [random.below(map.planets.length), random.below(4)];
          const left = shipsLeft(picture, seat + 1, [], route[0]) + random.below(5);
          return orderFor(picture, route, left, SHARES[random.below(SHARES.length)]);
        });
        const orders = legalOrders(picture, seat + 1, wishes);
        expect(foggy.objection(seat, orders)).toBeNull();
        return orders;
      });
      for (const referee of [foggy, clear]) referee.play(actions);
    }
    expect(scoresIn(whole(foggy))).toEqual(foggy.outcome().scores);
  }
});

test('a live match under fog has no scores', () => {
  const picture = start(parseMap(LINE, 'map'), { fog: true }).publicView();
  expect(picture.planets[0].ships).toBe(HIDDEN);
  expect(scoresIn(picture)).toBeNull();
});

test('enough ships take a neutral or a growing planet, with one to spare', () => {
  const text = LINE.replace('1 50', '1 500');
  const [first] = film(text, []);
  const orders = [1, 2].map((target) => orderFor(first, [0, target], 500, 'enough'));
  const pictures = film(text, [[orders], ...new Array(7).fill([])]);
  expect(pictures[4].planets[1]).toMatchObject({ owner: 1, ships: 1 });
  expect(pictures[8].planets[2]).toMatchObject({ owner: 1, ships: 1 });
});

describe('between two pictures', () => {
  const pictures = film(LINE, [[[[0, 1, 20]]], [], [], [], [], [], [], [], []]);
  const placesAt = (motion, time) => flightsAt(motion, time).map((it) => shareFlown(it, time));

  test('a fleet leaves its source and reaches its target', () => {
    expect(placesAt(motionBetween(pictures[0], pictures[1]), 0.5)).toEqual([0.125]);
    const landing = motionBetween(pictures[3], pictures[4]);
    expect(placesAt(landing, 3.5)).toEqual([0.875]);
    expect(placesAt(landing, 4)).toEqual([]);
  });

  test('a planet changes hands as the fleet lands, also if turns are skipped', () => {
    const motion = motionBetween(pictures[2], pictures[6]);
    expect([3.9, 4].map((time) => planetsAt(motion, time)[1].owner)).toEqual([0, 1]);
    expect(motion.captures).toEqual([{ planet: 1, owner: 1, at: 4 }]);
  });

  test('a capture is remembered for some turns, and not after a jump', () => {
    const motions = [motionBetween(pictures[3], pictures[4])];
    for (let turn = 5; turn <= 8; turn++)
      motions.push(motionBetween(pictures[turn - 1], pictures[turn], motions.at(-1)));
    expect(motions.map(({ captures }) => captures.length)).toEqual([1, 1, 1, 1, 0]);
    expect(motionBetween(undefined, pictures[1], motions[0]).captures).toEqual([]);
  });

  test('nothing moves backwards, or from another map', () => {
    const [other] = film('P 0 0 1 5 1\nP 3 3 2 5 1', []);
    for (const before of [pictures[6], other])
      expect(motionBetween(before, pictures[2]).before).toBe(pictures[2]);
  });

  test.each([3, 20])('a trip of one turn with %i ships is inferred', (ships) => {
    const [before, after] = film(LINE, [
      [
        [
          [0, 3, ships],
          [0, 1, 7],
        ],
      ],
    ]);
    expect(flightsAt(motionBetween(before, after), 0.5)).toMatchObject([
      { owner: 1, source: 0, destination: 3, ships },
      { destination: 1, ships: 7 },
    ]);
  });

  test('fleets that collide are wrecked where they meet', () => {
    const clash = film(LINE, [[[[0, 2, 9]], [[2, 0, 9]]], [], [], []], { collisions: true });
    const { wrecks } = motionBetween(clash[3], clash[4]);
    expect(wrecks.map((it) => shareFlown(it, it.ends))).toEqual([0.5, 0.5]);
  });
});

test.each([3, 30, 1000])('%i planets are all on a phone, apart, and can be picked', (count) => {
  const { planets } = generateMap(new Random('layout'), count);
  const layout = layOut(planets);
  const size = { width: 360, height: 360 };
  const discs = project(layout, size, confine({ zoom: 1, centre: { x: 1e6, y: 0 } }, layout, size));
  const isOutside = ({ x, y, radius }) =>
    Math.max(Math.abs(x - 180), Math.abs(y - 180)) + radius > 180;
  expect(discs.filter(isOutside)).toEqual([]);
  expect(discs.map((disc) => planetAt(discs, disc))).toEqual([...discs.keys()]);
  const touches = (a) =>
    layout.discs.some((b) => a !== b && trueDistance(a, b) < a.radius + b.radius);
  expect(layout.discs.filter(touches)).toEqual([]);
});

test('the keyboard reaches every target, the nearest first', () => {
  const [picture] = film(LINE, []);
  const visited = [0];
  for (let step = 0; step < 4; step++)
    visited.push(nextPlanet(picture, { source: 0 }, visited.at(-1), 1));
  expect(visited).toEqual([0, 3, 1, 2, 3]);
  expect(nextPlanet(picture, { source: 0 }, 3, -1)).toBe(2);
});
