// Real processes that do everything wrong.
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { decodeReplay } from '@agon/engine';
import { expect } from '@jest/globals';
import { processesWith, RPS, testWithProc, until, workplace } from '../fixtures/command.mjs';

const test = testWithProc();
const { cwd, scratch, agon, json, read, start, write } = workplace();
/** The folder's name marks the command lines of this file's bots. */
const bot = (mode, amount = '') =>
  `"${mode}=cmd:exec node ${resolve('fixtures/misbehave.mjs')} ${mode} ${amount} ${cwd}"`;
const play = (spec, flags = '') =>
  json(`match ${RPS} ${spec} ${bot('good')} --set rounds=4 --limit 300 ${flags}`);

test.each([
  ['never-start', 1, 'timeout', /did not start.*not computing/, '--start-limit 1000'],
  ['future', 1, 'malformed', /hello is wrong.*protocol/],
  ['never-read', 1, 'timeout', /no answer in 1300 ms/, '--set rounds=1'],
  ['spin', 2, 'timeout', /used .* ms of its 300 ms/],
  ['sleep', 2, 'timeout', /not computing/],
  ['exit', 2, 'crash', /exited with status 3/],
  ['half-line', 2, 'crash', /exited with status 0/],
  ['close-stdout', 2, 'crash', /closed its output/],
  ['close-stdin', 3, 'crash', /closed its input/],
  ['flood-stdout', 2, 'malformed', /limit of 4 MiB/],
  ['garbage', 2, 'malformed', /not JSON/],
  ['oversized', 2, 'malformed', /limit of 4 MiB/],
  ['nested', 2, 'malformed', /limit of 32/],
  ['stale', 2, 'malformed', /"turn": 2/],
  ['twice', 3, 'malformed', /"turn": 3/],
  ['lizard', 2, 'malformed', /rock/],
  ['fork-spin', 2, 'timeout', /used .* ms of its 300 ms/],
  ['fork-daemon', 2, 'timeout', /used .* ms of its 300 ms/],
  ['fork-many', 2, 'processes', /256 threads and processes/, '--limit 5000'],
  ['eat-memory', 2, 'memory', /200 MiB/, '--limit 5000 --memory 200'],
])('%s is blamed at turn %i for a %s, alone, and leaves no process', (...row) => {
  const [mode, turn, kind, detail, flags = ''] = row;
  const rounds = flags.includes('rounds') ? '' : '--set rounds=4';
  const { players } = json(
    `match ${RPS} ${bot(mode)} ${bot('good')} ${rounds} --limit 300 ${flags}`,
  );
  expect(players).toMatchObject([
    { rank: 2, timing: 'cpu', fault: { turn, kind, detail: expect.stringMatching(detail) } },
    { rank: 1, fault: null },
  ]);
  expect(processesWith(cwd)).toEqual([]);
});

test('a fault carries its evidence, and none of it acts on the terminal', () => {
  expect(play(bot('garbage')).players[0].fault).toMatchObject({
    message: 'I choose paper \u001b[2J',
    cpuMs: expect.any(Number),
    wallMs: expect.any(Number),
    log: expect.stringMatching(/^pid \d+\n$/),
  });
  expect(play(bot('half-line')).players[0].fault.message).toBe('{"type":');
  expect(agon(`match ${RPS} ${bot('garbage')} random`).stdout).toContain(
    'It sent: I choose paper \\u001b[2J',
  );
});

test('a command that does not exist is a fault that says so', () => {
  expect(play('cmd:no-such-program').players[0].fault).toMatchObject({
    kind: 'crash',
    log: expect.stringContaining('not found'),
  });
});

test('starting has its own allowance', () => {
  expect(play(bot('slow-start', 900)).players[0].fault).toBeNull();
  expect(play(bot('slow-start', 2000), '--start-limit 1000').players[0].fault).toMatchObject({
    kind: 'timeout',
  });
});

test('waiting costs nothing, and thinking between decisions is charged to the next', () => {
  expect(play(bot('nap', 600)).players[0].fault).toBeNull();
  expect(play(bot('ponder', 600)).players[0].fault).toMatchObject({ kind: 'timeout', turn: 3 });
});

test('a late answer is a timeout, unless the bank covers it', () => {
  expect(play(bot('late', 600)).players[0]).toMatchObject({
    faults: 1,
    fault: { kind: 'timeout', turn: 2 },
  });
  const [banked] = play(bot('late', 600), '--bank 1000').players;
  expect(banked.fault).toBeNull();
  expect(banked.maxThinkMs).toBeGreaterThan(500);
});

test('more matches side by side than there are cores make nobody late', () => {
  const line = `tournament ${RPS} ${bot('late', 200)} random --set rounds=2 --limit 300`;
  expect(json(`${line} --games 16 --jobs 8`).faults).toEqual([]);
});

test('a flood on stderr is drained, and its start and end are kept', () => {
  expect(play(bot('flood-stderr'), '--replay flood.agon').players[0].fault).toBeNull();
  const [log] = decodeReplay(read('flood.agon')).logs;
  expect(log.length).toBeLessThanOrEqual(2 ** 20);
  expect([log.startsWith('pid'), log.includes('bytes dropped]'), log.includes('\n99 x')]).toEqual([
    true,
    true,
    true,
  ]);
});

test('a view larger than a pipe holds reaches the bot', () => {
  write('idle.js', 'export default () => ({ act: () => [] });');
  const { players, turns } = json(
    'match planet-wars idle.js all-to-weak --set planets=1000 --set turns=3 --limit 2000',
  );
  expect([players[0].fault, turns]).toEqual([null, 3]);
});

function pidsByMatch(mode, folder) {
  const { standings } = json(
    `tournament ${RPS} ${bot(mode)} random --set rounds=3 --games 4 --jobs 1 --replays ${folder}`,
  );
  const pids = [1, 2, 3, 4].map(
    (match) => decodeReplay(read(`${folder}/${match}.agon`)).notes[0].note,
  );
  return {
    processes: new Set(pids).size,
    faults: standings.find(({ name }) => name === mode).faults,
  };
}

test('a process is kept between matches, unless it has a fault or chooses to exit', () => {
  expect(pidsByMatch('good', 'kept')).toEqual({ processes: 1, faults: 0 });
  expect(pidsByMatch('lizard', 'faulty')).toEqual({ processes: 4, faults: 4 });
  expect(pidsByMatch('one-match', 'leaving')).toEqual({ processes: 4, faults: 0 });
});

test('a tournament of bad bots finishes, and says where the evidence is', () => {
  const bots = ['good', 'exit', 'spin', 'leave-child'].map((mode) => bot(mode)).join(' ');
  const { stdout, stderr } = agon(
    `tournament ${RPS} ${bots} --set rounds=3 --games 12 --jobs 2 --limit 200 --json`,
  );
  const { standings, faults } = JSON.parse(stdout);
  expect(Object.fromEntries(standings.map((standing) => [standing.name, standing.faults]))).toEqual(
    { good: 0, exit: 6, spin: 6, 'leave-child': 0 },
  );
  const folder = dirname(faults[0].firstMatch.replay);
  expect(stderr).toContain(folder);
  expect(readdirSync(folder).filter((name) => name.endsWith('.agon'))).toHaveLength(10);
  expect(readdirSync(folder).filter((name) => name.endsWith('.log'))).toHaveLength(12);
  expect(json(`replay ${faults[0].firstMatch.replay} --game ${RPS} --verify`).verified).toBe(true);
  expect(processesWith(cwd)).toEqual([]);
});

test.each(['SIGINT', 'SIGKILL'])(
  'after %s of the runner, no process or built file is left',
  async (signal) => {
    const runner = start(
      `tournament ${RPS} ${bot('fork-daemon')} ${bot('good')} --jobs 2 --limit 600000`,
    );
    await until(
      () =>
        processesWith(`for (;;);`).filter((pid) => processesWith(cwd).includes(pid)).length >= 2,
    );
    runner.kill(signal);
    await once(runner, 'exit');
    const built = () => readdirSync(scratch).filter((name) => !name.startsWith('agon-faults'));
    await until(() => processesWith(cwd).length + built().length === 0);
    expect(runner.signalCode).toBe(signal);
  },
);

test('a runner that is suspended blames nobody', async () => {
  const runner = start(
    `match ${RPS} ${bot('nap', 500)} random --set rounds=3 --limit 300 --logs --json`,
  );
  await once(runner.stderr, 'data');
  await new Promise((wake) => setTimeout(wake, 200));
  runner.kill('SIGSTOP');
  await new Promise((wake) => setTimeout(wake, 2500));
  runner.kill('SIGCONT');
  expect(JSON.parse(Buffer.concat(await runner.stdout.toArray())).players[0].fault).toBeNull();
});
