import { ABANDONED, DEFAULT_BUDGET } from '@agon/engine';
import { ticTacToe } from '@agon/engine/testing';
import { expect, test } from '@jest/globals';
import { limitsFor } from '../host/limits.ts';
import { inBatches } from './calls.ts';
import { Relay, RemotePlayer } from './remote-player.ts';

test('a bot has been told to leave by the time that its seat is given up', async () => {
  const sent = [];
  const relay = new Relay(
    inBatches((calls) => {
      for (const { type, seat, turn } of calls) {
        sent.push(type);
        const reply = type === 'act' ? { type: 'action', turn, action: 0 } : { type: 'ready' };
        relay.receive({ seat, wallMs: 0, graceMs: 0, reply });
      }
    }),
  );
  const limits = limitsFor(ticTacToe, DEFAULT_BUDGET);
  const bot = new RemotePlayer({ id: 1, name: 'far', limits, graceMs: 0 }, relay).seat({
    game: ticTacToe,
    briefing: null,
    seat: 0,
    seats: 2,
    key: [1, 2, 3, 4],
    budget: DEFAULT_BUDGET,
  });
  await bot.ask(null, 1);
  await bot.leave(ABANDONED);
  expect(sent).toEqual(['start', 'act', 'leave']);
});
