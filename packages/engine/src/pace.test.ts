import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import * as z from 'zod';
import { playMatch } from './match.ts';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

/** Both seats act in a secret turn, and then in an open one. */
const game = {
  id: 'two-turns',
  version: 1,
  summary: '',
  options: z.object({}),
  action: z.null(),
  seats: () => ({ min: 2, max: 2 }),
  randomAction: () => null,
  start() {
    let turn = 0;
    return {
      turnLimit: 2,
      get isTimingSecret() {
        return turn === 0;
      },
      toAct: () => (turn < 2 ? [0, 1] : []),
      briefing: () => null,
      view: () => null,
      objection: () => null,
      penalise: () => null,
      play: () => turn++,
      outcome: () => ({ ranks: [1, 1], scores: [0, 0], reason: '' }),
    };
  },
};

/** A bot elsewhere, which notes when it is asked. */
function hosted(name) {
  const player = { name, secretMs: 0, askedAt: [] };
  player.seat = () => ({
    ask(_view, turn) {
      player.askedAt.push(Date.now());
      const answer = { fault: null, action: null };
      const ms = turn === 1 ? player.secretMs : 0;
      return ms > 0 ? new Promise((resolve) => setTimeout(resolve, ms, answer)) : answer;
    },
    leave: () => ({ thinkMs: [], timing: 'wall', log: '' }),
  });
  return player;
}

const [thinker, watcher] = [hosted('thinker'), hosted('watcher')];

/** When the watcher is asked, from the start of the match. */
async function watch(secretMs, paceMs) {
  thinker.secretMs = secretMs;
  const start = Date.now();
  const played = playMatch({ game, players: [thinker, watcher], seed: '1', paceMs });
  await jest.runAllTimersAsync();
  await played;
  return watcher.askedAt.splice(0).map((at) => at - start);
}

test('a secret turn looks the same whether or not the other seat thinks, and costs little', async () => {
  expect(await watch(0)).toEqual([0, 250]);
  expect(await watch(40)).toEqual([0, 125]);
  for (let match = 0; match < 10; match++) await watch(match % 2 ? 40 : 0);
  expect([await watch(0), await watch(40)]).toEqual([
    [0, 60],
    [0, 60],
  ]);
});

test('a pace that is given holds for every turn, and 0 turns it off', async () => {
  expect([await watch(0, 500), await watch(400, 500)]).toEqual([
    [0, 500],
    [0, 500],
  ]);
  expect(await watch(40, 0)).toEqual([40, 40]);
});
