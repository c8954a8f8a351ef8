import { ENEMY, ME, NEUTRAL, type Order } from '@agon/planet-wars';
import { highest, nearest, ownedBy, ruleBot, type Strategy, send, strengthOf } from './rule-bot.ts';

const MAX_SHARE_IN_FLIGHT = 0.31;
const MIN_GARRISON = 8;

/** The tuned shares of a planet's ships. They add up to less than 1, so none needs scaling down. */
const SHARES = [
  { owner: NEUTRAL, near: 0.062, highGrowth: 0.047, lowGrowth: 0.013, easy: 0.108 },
  { owner: ENEMY, near: 0.121, highGrowth: 0.044, lowGrowth: 0.226, easy: 0.035 },
];

const strategy: Strategy = (view, { galaxy }) => {
  const { docked, flying } = strengthOf(ME, view);
  if (flying / (flying + docked) > MAX_SHARE_IN_FLIGHT) return [];
  const sides = SHARES.map((shares) => ({ shares, targets: ownedBy(shares.owner, view) }));
  const orders: Order[] = [];
  for (const source of ownedBy(ME, view)) {
    if (source.ships < MIN_GARRISON) continue;
    for (const { shares, targets } of sides) {
      // Distance only breaks ties.
      const fertile = highest(
        targets,
        ({ id, growth }) => 1000 * growth - galaxy.distance(source.id, id),
      );
      const easy = highest(
        targets,
        ({ id, ships }) => -1000 * ships - galaxy.distance(source.id, id),
      );
      orders.push(
        ...send(shares.near, source, nearest(targets, source, galaxy)),
        ...send(shares.highGrowth, source, fertile),
        // The published slip: the share meant for the lowest growth goes to the highest too.
        ...send(shares.lowGrowth, source, fertile),
        ...send(shares.easy, source, easy),
      );
    }
  }
  return orders;
};

export const hotshot = ruleBot(
  'hotshot',
  'Dagstuhl: tuned shares to the nearest, most fertile and weakest planets',
  () => strategy,
);
