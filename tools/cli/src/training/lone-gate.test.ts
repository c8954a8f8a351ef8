import { expect, test } from '@jest/globals';
import * as z from 'zod';
import { judgeAlone } from './lone-gate.ts';

/** The player is told its level and seed, and answers with how the match is to end. */
const game = {
  id: 'wishes',
  version: 1,
  options: z.object({ level: z.int() }),
  action: z.object({ won: z.boolean(), score: z.number() }),
  seats: () => ({ min: 1, max: 1 }),
  start({ scenario, seed }) {
    let wish = null;
    return {
      turnLimit: 1,
      toAct: () => (wish ? [] : [0]),
      briefing: () => null,
      view: () => ({ level: scenario.options.level, seed }),
      objection: () => null,
      play(actions) {
        [wish] = actions;
      },
      outcome: () => ({ ranks: [1], scores: [wish.score], won: [wish.won], reason: 'wished' }),
    };
  },
};

const scenarios = [0, 1, 2, 3].map((level) => ({
  name: `${level}`,
  options: { level },
  files: {},
}));

function judge(candidate, best) {
  const players = [candidate, best].map((act) => ({ name: 'network', create: () => ({ act }) }));
  return judgeAlone({ game, scenarios, players, seats: 1, budget: { steps: 1 }, seed: 'gate' });
}

const wins = (score) => () => ({ won: true, score });
const loses = (score) => () => ({ won: false, score });
const onLevel0 = (there, elsewhere) => (view) => (view.level === 0 ? there : elsewhere)();

test.each([
  ['wins with fewer points', wins(1), loses(9), true, 1],
  ['wins as often with more points', wins(2), wins(1), true, 1],
  ['wins as often with fewer points', wins(1), wins(2), false, 0],
  ['does just the same', loses(1), loses(1), true, 0.5],
  [
    'is mostly a little better, but loses a level',
    onLevel0(loses(2), wins(2)),
    wins(1),
    false,
    0.75,
  ],
  ['is mostly a little worse, but wins a level', onLevel0(wins(1), loses(1)), loses(2), true, 0.25],
])('the verdict on a candidate that %s', async (_, candidate, best, isBetter, mark) => {
  expect(await judge(candidate, best)).toEqual({ isBetter, mark, games: 96 });
});

test('both play the same matches, with seeds of their own and evenly over the levels', async () => {
  const seen = [[], []];
  const [candidate, best] = seen.map((views) => (view) => {
    views.push(view);
    return { won: true, score: 0 };
  });
  await judge(candidate, best);
  expect(seen[0]).toEqual(seen[1]);
  expect(new Set(seen[0].map(({ seed }) => seed)).size).toBe(48);
  const matchesOn = ({ options }) => seen[0].filter(({ level }) => level === options.level).length;
  expect(scenarios.map(matchesOn)).toEqual([12, 12, 12, 12]);
});
