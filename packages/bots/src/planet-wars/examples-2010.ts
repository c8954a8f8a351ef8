// The five example bots that entrants of the 2010 contest were given.
import { ENEMY, ME, type Order, type Planet, type View } from '@agon/planet-wars';
import {
  highest,
  nearest,
  notOwnedBy,
  ownedBy,
  ruleBot,
  type Strategy,
  send,
  strengthOf,
  weakest,
} from './rule-bot.ts';

const hasFleetOut = (view: View) => view.fleets.some((fleet) => fleet.owner === ME);

const random: Strategy = (view, { random }) =>
  hasFleetOut(view) ? [] : send(0.5, random.pick(ownedBy(ME, view)), random.pick(view.planets));

const bully: Strategy = (view) => {
  if (hasFleetOut(view)) return [];
  const source = highest(ownedBy(ME, view), ({ ships }) => ships);
  return send(0.5, source, weakest(notOwnedBy(ME, view)));
};

/** From the planet with the most ships for its growth, to the one with the fewest. */
function prospect(view: View, targets: Planet[]): Order[] {
  const source = highest(ownedBy(ME, view), ({ ships, growth }) => ships / (1 + growth));
  const target = highest(targets, ({ ships, growth }) => (1 + growth) / ships);
  return send(0.5, source, target);
}

const prospector: Strategy = (view) =>
  hasFleetOut(view) ? [] : prospect(view, notOwnedBy(ME, view));

const dual: Strategy = (view) => {
  const mine = strengthOf(ME, view);
  const theirs = strengthOf(ENEMY, view);
  const moreShips = mine.docked + mine.flying > theirs.docked + theirs.flying;
  const moreGrowth = mine.growth > theirs.growth;
  if (mine.fleets >= (moreGrowth ? 1 : moreShips ? 3 : 5)) return [];
  return prospect(view, moreShips && moreGrowth ? ownedBy(ENEMY, view) : notOwnedBy(ME, view));
};

const rage: Strategy = (view, { galaxy }) => {
  const orders: Order[] = [];
  for (const planet of view.planets) {
    if (planet.owner === ME && planet.ships >= 10 * planet.growth) {
      orders.push(...send(1, planet, nearest(ownedBy(ENEMY, view), planet, galaxy)));
    }
  }
  return orders;
};

export const examples2010 = [
  ruleBot('random-2010', '2010 example: one fleet at a time, between random planets', () => random),
  ruleBot(
    'bully',
    '2010 example: one fleet at a time, from its strongest to the weakest',
    () => bully,
  ),
  ruleBot(
    'prospector',
    '2010 example: one fleet at a time, to the cheapest growth',
    () => prospector,
  ),
  ruleBot('dual', '2010 example: as prospector, with more fleets when behind', () => dual),
  ruleBot('rage', '2010 example: all ships to the nearest enemy planet', () => rage),
];
