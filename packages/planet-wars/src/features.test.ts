import { expect, test } from '@jest/globals';
import { FEATURE_NAMES, PairFeatures } from './features.ts';

// No planet's id is its owner, so a feature that went by id would come out wrong.
const sites = [
  { x: 0, y: 0, growth: 1 },
  { x: 3, y: 4, growth: 2 },
  { x: 6, y: 8, growth: 3 },
  { x: 1, y: 1, growth: 4 },
];
const planets = [
  [1, 10],
  [2, 20],
  [0, 30],
  [1, 40],
].map(([owner, ships], id) => ({
  id,
  owner,
  ships,
  growth: sites[id].growth,
}));
const fleets = [
  { owner: 2, ships: 7, source: 1, destination: 0, tripLength: 5, turnsRemaining: 1 },
  { owner: 1, ships: 5, source: 0, destination: 1, tripLength: 5, turnsRemaining: 4 },
  { owner: 1, ships: 6, source: 0, destination: 2, tripLength: 10, turnsRemaining: 10 },
];

function nonZeroFeatures(source, destination) {
  const features = new PairFeatures(sites);
  const vector = new Float64Array(35).fill(99, 2);
  features.observe({ planets, fleets });
  features.write(source, destination, vector, 2);
  return Object.fromEntries(
    FEATURE_NAMES.map((name, at) => [name, vector[at + 2]]).filter(([, value]) => value),
  );
}

test('a pair has 33 features, which go by owner', () => {
  expect(FEATURE_NAMES).toHaveLength(33);
  expect(nonZeroFeatures(0, 1)).toEqual({
    sourceShips: 10,
    destinationShips: 20,
    myShips: 50,
    enemyShips: 20,
    neutralShips: 30,
    myGrowth: 5,
    enemyGrowth: 2,
    distance: 5,
    destinationIsEnemy: 1,
    sourceGrowth: 1,
    destinationGrowth: 2,
    sourceInbound1: -7,
    destinationInbound4: 5,
  });
  expect(nonZeroFeatures(0, 2)).toMatchObject({ destinationIsNeutral: 1, destinationInbound9: 6 });
  expect(nonZeroFeatures(0, 3)).toMatchObject({ destinationIsMine: 1 });
});
