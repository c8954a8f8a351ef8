// Entries that could hold up an event, or fill its store.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, mkdirSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { packBot } from '@agon/arena/client';
import { decodeReplay } from '@agon/engine';
import { expect, test } from '@jest/globals';
import { arenas, eventually, hintBot, obey, rps, testWithSandbox } from '../../fixtures/arena.mjs';

const { cwd, scratch, pack, serve, write } = arenas();
const HOUSE = 'house: [a=random, b=random]';
let folders = 0;

async function uploadWithBuild(server, team, build) {
  write(`built${++folders}/agon.yaml`, `main: bot.py\nbuild: ${JSON.stringify(build)}\n`);
  write(`built${folders}/bot.py`, hintBot());
  return server.post(
    '/api/contests/rps/uploads',
    team,
    await packBot(join(cwd, `built${folders}`)),
  );
}

const statusOf = async (server, { id }) => (await server.get(`/api/bots/${id}`)).status;

testWithSandbox()(
  'a bot that no longer builds sits out, and the finals say what they wait for',
  async () => {
    const tools = join(scratch, 'tools');
    mkdirSync(join(tools, 'compiler'), { recursive: true });
    chmodSync(tools, 0o755);
    write('runtimes.yaml', `tools:\n  paths: [${tools}]\n`);
    const event = `runtimes: runtimes.yaml\ncontests:\n${rps(HOUSE, 'ladder: { settle: 1000000 }', 'finals: { house: true, games: 12 }')}`;
    const first = await serve(event);
    const bot = await uploadWithBuild(first, await first.join('Ann'), `ls ${tools}/compiler`);
    await eventually(async () => (await statusOf(first, bot)) === 'active');
    await first.upload('rps', await first.join('Bob'), hintBot());
    await first.stop();
    rmSync(join(tools, 'compiler'), { recursive: true });

    const server = await serve(event, [], first);
    await eventually(async () => (await server.metric('agon_matches_total')) > 500);
    await server.admin('close');
    const { problem } = await eventually(async () => {
      const finals = await server.get('/api/contests/rps/finals');
      return finals.problem && finals;
    });
    expect(problem).toContain('Ann/main@1');
    await server.admin(`bots/${bot.id}/disqualify`);
    expect((await server.finished('rps')).standings.length).toBe(3);
    expect((await server.stop()).stderr).toContain(`Bot #${bot.id} cannot be built here`);
  },
);

testWithSandbox()(
  'a build that hangs or leaves odd files holds up neither other trials nor the freeze',
  async () => {
    const server = await serve(`contests:\n${rps(HOUSE, 'ladder: { settle: 1 }')}`);
    const [slow, odd, fine] = await Promise.all(['Slow', 'Odd', 'Fine'].map(server.join));
    const hung = [];
    for (const seconds of [901, 902, 903, 904])
      hung.push(await uploadWithBuild(server, slow, `sleep ${seconds}`));
    const latin = await uploadWithBuild(server, odd, `touch "$(printf 'caf\\351')"`);
    expect((await server.upload('rps', fine, hintBot())).status).toBe('active');
    await eventually(async () => (await statusOf(server, latin)) === 'failed');
    expect((await server.get(`/api/bots/${latin.id}/report`, odd)).findings[0].detail).toContain(
      'has built',
    );

    expect(await statusOf(server, hung[0])).toBe('building');
    await server.admin('close');
    await server.admin(`teams/${(await server.get('/api/me', slow)).team.id}/disqualify`);
    await eventually(async () => (await server.get('/api/contests/rps')).phase === 'finished');
    await server.stop();
  },
);

testWithSandbox()(
  'an upload that is still arriving at the deadline reaches the finals, and a team has only so much room',
  async () => {
    const contest = rps(HOUSE, 'ladder: { settle: 1 }', 'finals: { games: 2 }');
    const server = await serve(`contests:\n${contest}`, [], { limits: ', storedMiB: 1' });
    const team = await server.join('Ann');
    const large = await pack(`# ${randomBytes(2 ** 20).toString('hex')}`);
    expect(
      (await server.send('POST', '/api/contests/rps/uploads', team, large)).body.error,
    ).toContain('1 MiB in all');

    const archive = await pack(hintBot());
    const headers = {
      authorization: `Bearer ${team}`,
      'content-type': 'application/gzip',
      expect: '100-continue',
    };
    const upload = request(`${server.url}/api/contests/rps/uploads`, { method: 'POST', headers });
    await once(upload, 'continue');
    await server.admin('close');
    await setTimeout(1000);
    const [response] = await once(upload.end(archive), 'response');
    expect(response.resume().statusCode).toBe(202);
    expect((await server.finished('rps')).field.map(({ name }) => name)).toContain('Ann/main@1');
    await server.stop();
  },
);

test("a huge illegal action stays out of the lists, and notes have the log's limit", async () => {
  const server = await serve(
    'contests:\n  resistance: { house: [hippie, paranoid], clock: { pace: 0 } }',
    [],
    { limits: ', logKiB: 1' },
  );
  const team = await server.join('Loud');
  const socket = await server.connect(team, { contest: 'resistance' }, (message) => {
    const reply = obey(message);
    const action = { move: message.hint, say: ['x'.repeat(100_000)] };
    return message.type === 'act' ? { ...reply, action, note: 'y'.repeat(400) } : reply;
  });
  const { match, fault } = await socket.next('result');
  expect(fault.kind).toBe('illegal');
  expect((await server.send('GET', `/api/matches/${match}`, team)).bytes.length).toBeLessThan(5000);
  const { notes, faults } = decodeReplay(await server.get(`/api/matches/${match}/replay`, team));
  expect(faults[0].attempt.say[0].length).toBe(100_000);
  expect(notes.map(({ note }) => note.slice(0, 5))).toEqual(['yyyyy', 'yyyyy', '[this']);
  await server.stop('SIGKILL');
});
