// AGON_KILLS=100 makes these the long runs whose results docs/benchmarks.md gives.
import { setTimeout } from 'node:timers/promises';
import { Random } from '@agon/engine';
import { afterAll, expect } from '@jest/globals';
import { HAS_POSTGRES, HAS_REDIS, startRedis } from '../../../workspace/databases.mjs';
import { arenas, eventually, hintBot, testWithSandbox } from '../../fixtures/arena.mjs';
import { testWith } from '../../fixtures/command.mjs';
import { postgres } from '../../fixtures/postgres.mjs';

const KILLS = Number(process.env.AGON_KILLS ?? 6);
const GAMES = 12 * Math.ceil(KILLS * 2.5);
const TIMEOUT_MS = 200_000 + 20_000 * KILLS;

const { launch, pack, serve } = arenas();
const { newDatabase, restart } = postgres();
const SANDBOX = 'bwrap --unshare-all --ro-bind / / /usr/bin/python3 -c pass';
const testWithAll = testWith(
  'PostgreSQL, Redis and bubblewrap',
  `${HAS_POSTGRES} && ${HAS_REDIS} && ${SANDBOX}`,
);

const event = (games) => `seed: the same seed for every run of this test
contests:
  planet-wars:
    options: { turns: 50 }
    house: [mcts, rage, random]
    clock: { budget: 400, limit: 5000 }
    ladder: { settle: 1000000 }
    finals: { games: ${games}, house: true }`;
const settings = { limits: ', versionsPerHour: 100000' };

const digests = new Map();
async function undisturbedDigest(games) {
  if (digests.has(games)) return digests.get(games);
  const server = await serve(event(games), ['--jobs', 2], settings);
  await server.upload('planet-wars', await server.join('Ann'), hintBot());
  await server.admin('close');
  digests.set(games, (await server.finished('planet-wars', TIMEOUT_MS / 1000)).digest);
  await server.stop();
  return digests.get(games);
}

/** Runs an event while its processes are killed and started again, half before the deadline and half after. */
async function survive(storeFlags, workers) {
  const flags = [...storeFlags, '--jobs', workers > 0 ? 0 : 2];
  const server = await serve(event(GAMES), flags, settings);
  const team = await server.join('Ann');
  const startServer = () =>
    launch(['serve', server.file, ...flags, '--port', new URL(server.url).port]);
  const startWorker = () => launch(['worker', ...storeFlags, '--jobs', 1]);
  const processes = [server, ...Array.from({ length: workers }, startWorker)];
  const random = new Random(String(KILLS), workers);
  const insist = (request) => eventually(() => request().catch(() => undefined));
  const [uploads, results] = [new Map(), new Map()];
  let isOpen = true;
  let isOver = false;

  const keepUploading = async () => {
    for (let number = 0; isOpen; number++, await setTimeout(1000)) {
      const archive = await pack(`# ${number}\n${hintBot()}`);
      uploads.set(
        (await insist(() => server.post('/api/contests/planet-wars/uploads', team, archive))).id,
        archive,
      );
    }
  };
  const keepWatching = async () => {
    for (; !isOver; await setTimeout(100)) {
      const { items } = await insist(() => server.get('/api/matches', server.organiser));
      for (const match of items)
        if (match.status === 'played' && !results.has(match.id)) results.set(match.id, match);
    }
  };
  const kill = async (times) => {
    for (let count = 0; count < times; count++) {
      await setTimeout(random.below(2500));
      const at = random.below(processes.length);
      // It was killed, and had not ended by itself.
      expect(await processes[at].stop('SIGKILL')).toMatchObject({ status: null });
      processes[at] = at === 0 ? startServer() : startWorker();
    }
  };
  const finals = () => insist(() => server.get('/api/contests/planet-wars/finals'));

  const [uploading, watching] = [keepUploading(), keepWatching()];
  await kill(KILLS / 2);
  isOpen = false;
  await uploading;
  await insist(() => server.admin('close'));
  await eventually(async () => (await finals()).status === 'running', TIMEOUT_MS / 1000);
  await kill(KILLS / 2);
  const atLastKill = await insist(() => server.played('stage=finals'));
  const { digest } = await server.finished('planet-wars', TIMEOUT_MS / 1000);
  isOver = true;
  await watching;

  const versions = (await server.all('/api/bots')).filter((bot) => bot.team);
  expect(versions.map(({ id }) => id)).toEqual([...uploads.keys()]);
  expect(versions.map(({ status }) => status)).toEqual([
    ...Array(uploads.size - 1).fill('retired'),
    'active',
  ]);
  for (const [id, archive] of uploads)
    expect(archive.equals(await server.get(`/api/bots/${id}/source`, team))).toBe(true);

  const matches = await server.all('/api/matches', server.organiser);
  const byId = new Map(matches.map((match) => [match.id, match]));
  for (const [id, match] of results) expect(byId.get(id)).toEqual(match);
  expect(
    matches.filter(
      ({ status, players }) => status !== 'played' || players.some(({ fault }) => fault),
    ),
  ).toEqual([]);
  const [ofFinals, ofLadder] = ['finals', 'ladder'].map((stage) =>
    matches.filter((it) => it.stage === stage),
  );
  expect(ofFinals.map(({ number }) => number).sort((a, b) => a - b)).toEqual(
    Array.from({ length: GAMES }, (_, at) => at + 1),
  );
  const board = await server.get('/api/contests/planet-wars/leaderboard');
  expect(board.matches).toBe(ofLadder.length);
  for (const { id, rating } of board.items)
    expect(rating.games).toBe(
      ofLadder.filter(({ players }) => players.some(({ bot }) => bot === id)).length,
    );
  for (const it of processes) {
    await it.ready;
    expect(await it.stop()).toMatchObject({ status: 0 });
  }
  expect(digest).toBe(await undisturbedDigest(GAMES));
  if (process.env.AGON_KILLS)
    console.log({
      uploads: uploads.size,
      acknowledged: results.size,
      matches: matches.length,
      finalsPlayedAtLastKill: `${atLastKill.length} of ${GAMES}`,
      digest,
    });
}

testWithSandbox()(
  'a server that is killed loses nothing, and counts nothing twice',
  () => survive([], 0),
  TIMEOUT_MS,
);

testWithAll(
  'nor do a server and two workers on PostgreSQL',
  async () => survive(['--store', await newDatabase()], 2),
  TIMEOUT_MS,
);

let redis = null;
afterAll(() => redis?.stop());

testWithAll(
  'a worker on Redis joins late, outlives a restart of PostgreSQL, and plays the same finals',
  async () => {
    redis = await startRedis();
    const store = ['--store', await newDatabase()];
    const flags = [...store, '--queue', redis.url];
    const first = await serve(event(GAMES), [...flags, '--jobs', 0]);
    await first.upload('planet-wars', await first.join('Ann'), hintBot());
    expect(await first.played()).toEqual([]);
    expect((await launch(['worker', ...store]).exit).stderr).toContain('Give the same --queue');
    const worker = launch(['worker', ...flags]);
    await eventually(async () => (await first.played()).length > 0);
    await first.admin('close');

    await restart();
    expect(await first.exit).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('lock on the store is lost'),
    });
    const second = await serve(event(GAMES), [...flags, '--jobs', 0], {
      file: first.file,
      organiser: first.organiser,
    });
    expect((await second.finished('planet-wars', TIMEOUT_MS / 1000)).digest).toBe(
      await undisturbedDigest(GAMES),
    );
    expect(await Promise.all([worker.stop(), second.stop()])).toMatchObject([
      { status: 0 },
      { status: 0 },
    ]);
  },
  TIMEOUT_MS,
);
