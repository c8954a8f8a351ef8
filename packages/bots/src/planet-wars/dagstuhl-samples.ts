// The simplest bots of the Dagstuhl 2015 hackathon.
import { ENEMY, ME, NEUTRAL } from '@agon/planet-wars';
import {
  highest,
  nearest,
  notOwnedBy,
  ownedBy,
  ruleBot,
  type Strategy,
  send,
  weakest,
} from './rule-bot.ts';

const stochastic: Strategy = (view, { random }) =>
  send(0.5, random.pick(ownedBy(ME, view)), random.pick(notOwnedBy(ME, view)));

const strongToWeak: Strategy = (view) => {
  const source = highest(ownedBy(ME, view), ({ ships }) => ships);
  return send(0.75, source, weakest(ownedBy(ENEMY, view)));
};

const allToWeak: Strategy = (view) => {
  const target = weakest(ownedBy(ENEMY, view));
  return ownedBy(ME, view).flatMap((source) => send(0.75, source, target));
};

const allToCloseOrWeak: Strategy = (view, { galaxy, random }) => {
  const enemies = ownedBy(ENEMY, view);
  const weak = weakest(enemies);
  if (!weak) return [];
  // Between equally near planets, the enemy's comes first.
  const others = [...enemies, ...ownedBy(NEUTRAL, view)];
  return ownedBy(ME, view).flatMap((source) =>
    send(0.75, source, random.chance(0.5) ? nearest(others, source, galaxy) : weak),
  );
};

export const dagstuhlSamples = [
  ruleBot(
    'stochastic',
    'Dagstuhl: half of a random planet to a random one not its own',
    () => stochastic,
  ),
  ruleBot(
    'strong-to-weak',
    "Dagstuhl: from its strongest planet to the enemy's weakest",
    () => strongToWeak,
  ),
  ruleBot('all-to-weak', "Dagstuhl: from every planet to the enemy's weakest", () => allToWeak),
  ruleBot(
    'all-to-close-or-weak',
    'Dagstuhl: from every planet to the nearest or the weakest',
    () => allToCloseOrWeak,
  ),
];
