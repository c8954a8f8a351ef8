import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { decodeReplay, verifyReplay } from '@agon/engine';
import { planetWars } from '@agon/planet-wars';
import { expect, test } from '@jest/globals';
import { apiOf } from '../../../workspace/servers.mjs';
import { arenas, eventually, hintBot, rps, testWithSandbox } from '../../fixtures/arena.mjs';
import { catalog } from '../catalog.ts';

const { cwd, agon, launch, serve, read, write } = arenas();

/** Runs a command as someone with a home of their own. */
async function as(home, ...words) {
  const { status, stdout, stderr } = await launch(words, { home }).exit;
  return { status, stderr, ...(stdout && JSON.parse(stdout)) };
}

testWithSandbox()(
  'an event runs from joining to the finals, and every replay verifies',
  async () => {
    const contest = (deadline) => `deadline: ${new Date(deadline).toISOString()}
contests:
  planet-wars:
    options: { turns: 40 }
    house: [rage, random]
    ladder: { settle: 6, rest: 200 }
    finals: { format: single-elimination, top: 3, games: 8, connected: true }`;
    let server = await serve(contest(Date.now() + 3_600_000));
    const { url, file, organiser } = server;
    for (const team of ['Types', 'Snakes', 'Wires'])
      expect(await as(team, 'join', url, team, '--code', ' Mango')).toMatchObject({
        status: 0,
        team: { name: team },
      });
    for (const name of ['bot.ts', 'bot.py']) agon(`new planet-wars ${name}`);
    expect(await as('Types', 'submit', 'planet-wars', 'bot.ts')).toMatchObject({ passed: true });
    expect(await as('Snakes', 'submit', 'planet-wars', 'bot.py')).toMatchObject({ passed: true });
    const connected = launch(['connect', 'planet-wars', 'bot.py'], { home: 'Wires' });

    const board = () => server.get('/api/contests/planet-wars/leaderboard');
    const { items } = await eventually(async () => {
      const now = await board();
      return now.total === 5 && now.items.every(({ rating }) => rating.games >= 6) && now;
    });
    expect(items.map(({ label, kind }) => `${label} ${kind}`).sort()).toEqual([
      'Snakes/main@1 upload',
      'Types/main@1 upload',
      'Wires/local@1 connected',
      'rage house',
      'random house',
    ]);
    for (const { rating } of items) {
      expect([rating.low < rating.elo, rating.elo < rating.high]).toEqual([true, true]);
      expect([rating.bestRank <= rating.rank, rating.rank <= rating.worstRank]).toEqual([
        true,
        true,
      ]);
    }
    expect((await server.get(`/api/bots/${items[0].id}/history`)).items.length).toBeGreaterThan(0);

    // The organiser brings the deadline forward, which takes a restart. The connected bot comes back.
    expect((await server.stop()).status).toBe(0);
    const deadline = Date.now() + 5000;
    server = await serve(contest(deadline), ['--port', new URL(url).port], { file, organiser });
    const finals = await server.finished('planet-wars');
    expect(await as('Types', 'submit', 'planet-wars', 'bot.py')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Entries closed'),
    });
    const frozen = await board();
    const entrants = frozen.items.filter(({ team }) => team).map(({ label }) => label);
    expect(finals.field.map(({ name }) => name)).toEqual(entrants);
    expect(finals.standings[0].name).toBe(finals.bracket.rounds.at(-1).ties[0].winner);

    const matches = await server.played();
    const [ofFinals, ofLadder] = ['finals', 'ladder'].map((stage) =>
      matches.filter((it) => it.stage === stage),
    );
    expect([ofFinals.length, ofLadder.length]).toEqual([finals.played, frozen.matches]);
    expect(Math.min(...ofFinals.map(({ endedAt }) => Date.parse(endedAt)))).toBeGreaterThan(
      deadline,
    );
    expect(ofLadder[0].id).toBeLessThan(ofFinals.at(-1).id);
    for (const { id, players } of matches) {
      const replay = decodeReplay(await server.get(`/api/matches/${id}/replay`));
      verifyReplay(planetWars, replay);
      expect(replay.faults).toEqual([]);
      expect([replay.players, replay.outcome.ranks]).toEqual(
        ['label', 'rank'].map((key) => players.map((it) => it[key])),
      );
    }

    expect(await as('Types', 'matches', matches[0].id, '--out', 'last.agon')).toMatchObject({
      status: 0,
    });
    expect(agon('replay last.agon --verify').status).toBe(0);
    const store = file.replace('yaml', 'db');
    expect(agon(`replay ${store} --match ${matches[0].id} --verify`).status).toBe(0);
    expect(
      JSON.parse(agon(`rate ${store} --json`).stdout).standings.map(({ name, games }) => [
        name,
        games,
      ]),
    ).toEqual(frozen.items.map(({ label, rating }) => [label, rating.games]));
    expect(agon(`standings --server ${url}`).stdout).toMatch(
      /Wires\/local@1 +connected[\s\S]*Finals \(single-elimination\)/,
    );
    expect(
      await as('boss', 'admin', 'export', '--server', url, '--token', organiser),
    ).toMatchObject({ status: 0 });
    execFileSync('tar', ['xzf', 'agon-export.tgz'], { cwd });
    const exported = 'agon-export/planet-wars';
    expect(readdirSync(join(cwd, exported, 'replays')).length).toBe(matches.length);
    expect(JSON.parse(read(`${exported}/finals.json`)).digest).toBe(finals.digest);
    expect(JSON.parse((await connected.stop('SIGINT')).stdout)).toMatchObject({ faults: 0 });
    expect((await server.stop()).stderr).not.toContain('"error"');
  },
  240_000,
);

test('with no file it opens a ladder for each built-in game, on loopback, and shows its token once', async () => {
  const first = launch(['serve', '--port', 0]);
  const { url, organiserToken, event } = await first.ready;
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(event.contests.map(({ name }) => name)).toEqual(catalog.map(({ game }) => game.id));
  const api = apiOf(url);
  for (const { game } of catalog) {
    await eventually(
      async () => (await api.get(`/api/contests/${game.id}/leaderboard`)).items[0].rating.games > 0,
    );
    const { items } = await api.get(`/api/matches?contest=${game.id}`);
    const { id } = items.find(({ status }) => status === 'played');
    verifyReplay(game, decodeReplay(await api.get(`/api/matches/${id}/replay`)));
  }
  expect(await as('x', 'serve', '--port', 0)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Another server is using agon.db'),
  });
  await first.stop();
  expect(read('agon.db').includes(organiserToken)).toBe(false);

  const second = launch(['serve', '--port', 0]);
  const again = await second.ready;
  expect(again.organiserToken).toBe(null);
  expect(await apiOf(again.url).post('/api/admin/pause', organiserToken)).toMatchObject({
    paused: true,
  });
  await second.stop('SIGKILL');
  const third = launch(['serve', '--port', 0, '--new-token']);
  const renewed = await third.ready;
  expect(renewed.event.paused).toBe(true);
  expect((await apiOf(renewed.url).send('POST', '/api/admin/resume', organiserToken)).status).toBe(
    401,
  );
  await third.stop();
});

testWithSandbox()(
  'each upload is a version, a failed one leaves the last playing, and a new one is compared',
  async () => {
    const server = await serve(
      `contests:\n${rps('house: [random, mcts]', 'clock: { budget: 20 }', 'ladder: { settle: 10 }')}`,
    );
    await as('Ann', 'join', server.url, 'Ann', '--code', 'mango');
    const submit = (name, source) => {
      write(name, source);
      return as('Ann', 'submit', 'rock-paper-scissors', name);
    };
    const first = await submit('a.py', hintBot('print("thinking", file=sys.stderr)'));
    expect(first).toMatchObject({
      status: 0,
      isNew: true,
      bot: { version: 1 },
      log: expect.stringContaining('thinking'),
    });
    expect(await as('Ann', 'submit', 'rps', 'a.py')).toMatchObject({
      isNew: false,
      bot: { version: 1 },
    });

    const crashing = await submit('b.py', hintBot('assert asked["type"] != "act", "no idea"'));
    expect(crashing).toMatchObject({
      status: 1,
      passed: false,
      log: expect.stringContaining('no idea'),
    });
    const broken = await submit('c.ts', 'export default (');
    expect(broken).toMatchObject({
      status: 1,
      findings: [{ check: 'builds', detail: 'c.ts does not build in the sandbox.' }],
    });
    expect(broken.log).toContain('c.ts:1');
    await eventually(
      async () => (await server.get(`/api/bots/${first.bot.id}`)).rating?.games >= 10,
    );

    write('helpers/plan.py', 'AIM = 1');
    const { bot } = await submit('d.py', `from helpers.plan import AIM\n${hintBot()}`);
    const { sinceLast } = await eventually(async () => {
      const now = await server.get(`/api/bots/${bot.id}`);
      return now.sinceLast && now;
    });
    expect(sinceLast.version).toBe(1);
    expect(sinceLast.low).toBeLessThan(sinceLast.high);
    const versions = (await server.all('/api/bots')).filter(({ team }) => team);
    expect(versions.map(({ status }) => status)).toEqual(['retired', 'failed', 'failed', 'active']);
    expect(await as('Ann', 'withdraw', 'rps', 'main')).toMatchObject({
      withdrawn: [{ version: 4, status: 'retired' }],
    });
    await server.stop();
  },
);

test('with no sandbox an upload is refused with the reason, and a bot can still connect', async () => {
  const env = { PATH: join(cwd, 'bin') };
  execFileSync(
    'sh',
    [
      '-c',
      'mkdir bin; for it in sh grep cut chmod rm rmdir sleep; do ln -s "$(which $it)" bin; done',
    ],
    { cwd },
  );
  const server = await serve('contests:\n  planet-wars:\n    house: random', [], { env });
  await as('Bo', 'join', server.url, 'Bo', '--code', 'mango');
  write('e.py', hintBot());
  const refused = await as('Bo', 'submit', 'planet-wars', 'e.py');
  expect(refused.status).toBe(2);
  expect(refused.stderr).toMatch(/takes no uploads.*(bubblewrap|Linux).*agon connect/);
  const { matches, faults } = await as('Bo', 'connect', 'planet-wars', 'rage', '--games', 2);
  expect([matches, faults]).toEqual([2, 0]);
  await server.stop();
});
