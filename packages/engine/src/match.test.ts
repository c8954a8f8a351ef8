import { expect, test } from '@jest/globals';
import { playMatch } from './match.ts';
import { verifyReplay } from './resimulate.ts';
import { matrixGame, randomPlayer, ticTacToe } from './testing/index.ts';

const scripted = (act) => ({
  name: 'scripted',
  create: (context) => ({ act: (v) => act(v, context) }),
});
const play = (first, rest = {}) =>
  playMatch({ game: ticTacToe, players: [first, randomPlayer('random')], seed: '1', ...rest });
const fail = () => {
  throw new Error('boom');
};

test.each([
  ['throws', scripted(fail), 'crash', 'boom'],
  ['rejects', scripted(async () => fail()), 'crash', 'boom'],
  ['does not start', { name: 'dud', create: fail }, 'crash', 'did not start: boom'],
  ['throws something odd', scripted(() => Promise.reject(Object.create(null))), 'crash', 'object'],
  [
    'notes something circular',
    scripted((view, { note }) => note(Object.assign(view, { view }))),
    'crash',
    'circular',
  ],
  [
    'changes the budget',
    { name: 'thief', create: () => ({ act: (_, budget) => budget.steps-- }) },
    'crash',
    'read only',
  ],
  ['returns nothing', scripted(() => undefined), 'malformed', 'expected number'],
  ['plays off the board', scripted(() => 9), 'illegal', '9 is illegal'],
])('a bot that %s is blamed, and the match goes on', async (_, player, kind, detail) => {
  const replay = await play(player);
  expect(replay.faults[0]).toMatchObject({ seat: 0, turn: 1, kind });
  expect(replay.faults[0].detail).toContain(detail);
  expect(replay.faults.every((fault) => fault.seat === 0)).toBe(true);
  expect(replay.actions.length).toBeGreaterThanOrEqual(5);
  verifyReplay(ticTacToe, replay);
});

function slowPlayer(costsMs) {
  let nowMs = 0;
  const player = scripted((view) => {
    nowMs += costsMs.shift() ?? 0;
    return view.legal[0];
  });
  return { player, clock: { nowMs: () => nowMs, graceMs: 5 } };
}

test('an answer is late only past the budget and the grace', async () => {
  const { player, clock } = slowPlayer([15, 16]);
  const { faults, thinkMs } = await play(player, { clock, budget: { ms: 10 } });
  expect(faults).toMatchObject([{ seat: 0, turn: 3, kind: 'timeout' }]);
  expect(thinkMs[0].slice(0, 3)).toEqual([15, 16, 0]);
  expect(Math.max(...thinkMs[1])).toBe(0);
});

test('under a step budget, time decides nothing', async () => {
  const { player, clock } = slowPlayer([1e9]);
  expect((await play(player, { clock, budget: { steps: 1 } })).faults).toEqual([]);
});

test('a promise that never settles is a timeout', async () => {
  const silent = scripted(() => new Promise(() => {}));
  const { faults } = await play(silent, {
    clock: { nowMs: () => 0, graceMs: 0 },
    budget: { ms: 1 },
  });
  expect(faults[0]).toMatchObject({ turn: 1, kind: 'timeout' });
});

test('an asynchronous bot plays the same match as a synchronous one', async () => {
  const direct = await play(scripted((view) => view.legal[0]));
  const promised = await play(scripted(async (view) => view.legal[0]));
  expect(promised.actions).toEqual(direct.actions);
});

test('a promise that never settles is a timeout under a step budget too', async () => {
  const { faults } = await play(
    scripted(() => new Promise(() => {})),
    { clock: { nowMs: () => 0, graceMs: 0 } },
  );
  expect(faults[0]).toMatchObject({ turn: 1, kind: 'timeout' });
});

test.each([
  [1, []],
  [5, ['host']],
])(
  'a match that the host spoils %i times is played again, at most twice',
  async (failures, kinds) => {
    let seatings = 0;
    const hosted = {
      name: 'hosted',
      seat() {
        const spoiled = ++seatings <= failures;
        return {
          ask: (view, turn) =>
            spoiled && turn === 1
              ? { fault: 'host', detail: '' }
              : { fault: null, action: view.legal[0] },
          evidence: () => ({}),
          leave: () => ({ thinkMs: [], timing: 'cpu', log: '' }),
        };
      },
    };
    expect((await play(hosted)).faults.map(({ kind }) => kind)).toEqual(kinds);
    expect(seatings).toBe(Math.min(3, failures + 1));
  },
);

test('notes are kept with their seat and turn', async () => {
  const reused = {};
  const { notes } = await play(
    scripted((view, { note }) => {
      note(Object.assign(reused, { choices: view.legal.length }));
      return view.legal[0];
    }),
  );
  expect(notes.slice(0, 2)).toEqual([
    { seat: 0, turn: 1, note: { choices: 9 } },
    { seat: 0, turn: 3, note: { choices: 7 } },
  ]);
});

test('bots get neither the seed nor the same stream', async () => {
  const contexts = [];
  const spy = scripted((_, context) => contexts.push(JSON.stringify(context)) * 0);
  await playMatch({ game: matrixGame([[1]]), players: [spy, spy], seed: 'a-secret-seed' });
  expect(contexts.join()).not.toContain('a-secret-seed');
  const [first, second] = contexts.map((text) => JSON.parse(text).random);
  expect(first).not.toEqual(second);
});

test('the wrong number of bots is refused', async () => {
  const plan = { game: ticTacToe, players: [randomPlayer('alone')], seed: '1' };
  await expect(playMatch(plan)).rejects.toThrow('seats 2 bots, not 1');
});

test('onTurn sees the start and the position after each turn', async () => {
  const seen = [];
  const { actions } = await playMatch({
    game: ticTacToe,
    players: [randomPlayer('a'), randomPlayer('b')],
    seed: '1',
    onTurn: (referee, turn) => seen.push([turn, referee.toAct()]),
  });
  expect(seen).toEqual([...actions.map((_, turn) => [turn, [turn % 2]]), [actions.length, []]]);
});
