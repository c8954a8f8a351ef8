import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from '@jest/globals';
import { arenas, eventually, hintBot, obey, rps, testWithSandbox } from '../../fixtures/arena.mjs';
import { testWith } from '../../fixtures/command.mjs';

const { cwd, launch, pack, serve, write } = arenas();
const BUSY = `contests:\n${rps('house: [a=random, b=random]', 'clock: { limit: 60000, startLimit: 60000 }', 'ladder: { settle: 1000000 }')}`;

async function expectRefusal(answer, status, message) {
  expect(await answer).toMatchObject({ status, body: { error: expect.stringMatching(message) } });
}

testWithSandbox()(
  'a bad archive is refused with its cause and is not stored, while matches go on',
  async () => {
    const server = await serve(BUSY, [], {
      limits: ', packedMiB: 1, unpackedMiB: 8, botsPerTeam: 1, versionsPerHour: 2',
    });
    const team = await server.join('Ann');
    const bystander = await server.connect(await server.join('Bob'), {}, obey);
    const send = (bytes, name = 'main') =>
      server.send('POST', `/api/contests/rps/uploads?name=${name}`, team, bytes);
    write('bot/agon.yaml', 'main: bot.py');
    write('bot/bot.py', hintBot());
    const tar = (script) =>
      execFileSync('sh', ['-c', script], {
        cwd: join(cwd, 'bot'),
        stdio: ['ignore', 'pipe', 'ignore'],
      });

    await expectRefusal(send(tar('tar czPf - agon.yaml ../bot/bot.py')), 400, /\.\./);
    await expectRefusal(
      send(tar('ln -s bot.py link; tar czf - agon.yaml link; rm link')),
      400,
      /link/,
    );
    await expectRefusal(
      send(tar('truncate -s 100M big; tar czf - agon.yaml big; rm big')),
      400,
      /8 MiB/,
    );
    await expectRefusal(send(randomBytes(1000)), 400, /gzip/);
    await expectRefusal(send(undefined), 400, /gzipped tar/);
    await expectRefusal(send(randomBytes(2 ** 20 + 1)), 413, /at most 1 MiB/);
    await expectRefusal(send(tar('tar czf - .'), '%3Cb%3E'), 400, /cannot be a name/);
    expect((await server.get('/api/me', team)).bots).toEqual([]);

    expect((await send(tar('tar czf - .'))).status).toBe(202);
    await expectRefusal(send(await pack(hintBot()), 'second'), 403, /may have 1 bot/);
    expect((await send(await pack(hintBot()))).status).toBe(202);
    await expectRefusal(send(await pack(hintBot('0'))), 429, /2 new versions an hour/);
    expect(await bystander.next('result')).toMatchObject({ fault: null });
    await server.stop();
  },
);

test('joining needs the code and a name of its own, and guessing is limited', async () => {
  const server = await serve(BUSY, [], { limits: ', teams: 2' });
  const join = (name, code = 'mango') =>
    server.send('POST', '/api/teams', undefined, { code, name });
  expect((await join('  Café   au lait ')).body.team.name).toBe('Café au lait');
  await expectRefusal(join('CAFE\u0301 au lait'), 409, /already/);
  for (const name of ['', '=1+1', '<b>x</b>', 'a\u001b[2J', 'a/b', 'a\0', 'x'.repeat(41)])
    await expectRefusal(join(name), 400, /cannot be a name/);
  await expectRefusal(server.send('POST', '/api/teams', undefined, { name: 'x' }), 400, /code/);
  await expectRefusal(join('x'.repeat(2 ** 20)), 413, /too large/);
  expect((await join('Second')).status).toBe(201);
  await expectRefusal(join('Third'), 403, /full/);
  const guesses = await Promise.all(
    Array.from({ length: 30 }, (_, guess) => join('Eve', `guess${guess}`)),
  );
  expect([403, 429].map((code) => guesses.filter(({ status }) => status === code).length)).toEqual([
    20, 10,
  ]);
  await server.stop();
});

test('requests are limited for each token and address, and bad ones are told why', async () => {
  write('limited.yaml', `joinCode: mango\nlimits: { requestsPerMinute: 12 }\n${BUSY}`);
  const server = launch(['serve', 'limited.yaml', '--port', 0, '--proxy', '127.0.0.1']);
  const { url } = await server.ready;
  const get = async (path, from) => {
    const response = await fetch(url + path, { headers: { 'x-forwarded-for': from } });
    return {
      status: response.status,
      body: await response.json(),
      wait: response.headers.get('retry-after'),
    };
  };
  await expectRefusal(get('/api/matches?limit=1001', 'a'), 400, /limit/);
  await expectRefusal(get('/api/matches/99999999999', 'a'), 400, /id/);
  await expectRefusal(get('/api/matches/99999999', 'a'), 404, /no match/);
  await expectRefusal(get('/api/contests/rsp', 'a'), 404, /Did you mean "rps"/);
  await expectRefusal(get('/api/live', 'a'), 426, /websocket/);
  await expectRefusal(get('/nowhere', 'a'), 404, /openapi/);
  for (let count = 0; count < 6; count++)
    expect((await get('/health', 'a')).body).toEqual({ status: 'ok' });
  expect(await get('/health', 'a')).toMatchObject({
    status: 429,
    wait: expect.stringMatching(/^\d+$/),
  });
  expect((await get('/health', 'b')).status).toBe(200);
  const script = await fetch(`${url}/assets/main.js`, { headers: { 'x-forwarded-for': 'a' } });
  expect(script.status).toBe(200);
  await server.stop();
});

test('an offer of HTTP/2 is ignored, and an upgrade behind another request harms nobody', async () => {
  const server = await serve(BUSY);
  const headers = { connection: 'Upgrade', upgrade: 'h2c', 'content-type': 'application/json' };
  const joining = request(`${server.url}/api/teams`, { method: 'POST', headers });
  const [response] = await once(joining.end('{"code":"mango","name":"Java"}'), 'response');
  expect(JSON.parse(await text(response)).team.name).toBe('Java');

  const socket = connect(new URL(server.url).port, '127.0.0.1').on('error', () => {});
  const get = (path, rest) => `GET ${path} HTTP/1.1\r\nHost: x\r\n${rest}\r\n`;
  socket.write(
    get('/health', '') + get('/api/live', 'Connection: Upgrade\r\nUpgrade: websocket\r\n'),
  );
  await new Promise((closed) => socket.resume().on('close', closed));
  expect((await server.stop()).status).toBe(0);
});

test('pages of matches have each one once, by any filter', async () => {
  const server = await serve(
    `contests:\n${rps('house: [a=random, b=random, c=random]', 'finals: { house: true, games: 6 }')}`,
  );
  await eventually(async () => (await server.played()).length > 20);
  await server.admin('close');
  await server.finished('rps');
  const all = await server.played();
  const filters = {
    '': () => true,
    'bot=2': ({ players }) => players.some(({ bot }) => bot === 2),
    'stage=finals': ({ stage }) => stage === 'finals',
  };
  for (const [filter, isIn] of Object.entries(filters)) {
    const ids = [];
    for (
      let page = { next: 2 ** 31 - 1 };
      page.next !== null;
      ids.push(...page.items.map(({ id }) => id))
    )
      page = await server.get(`/api/matches?limit=3&cursor=${page.next}&${filter}`);
    expect(ids).toEqual(all.filter(isIn).map(({ id }) => id));
  }
  await server.stop();
});

const MOUNT = 'mount -t tmpfs -o size=24m tmpfs small && exec "$@"';
const AS_OWNER = process.getuid?.() === 0 ? '-m' : '-rm';

testWith(
  'a small disk and bubblewrap',
  `unshare ${AS_OWNER} mount -t tmpfs tmpfs /tmp && bwrap --version`,
)(
  'on a full disk writes are refused, the match in hand goes on, and its result is kept until there is room',
  async () => {
    mkdirSync(join(cwd, 'small'));
    const server = await serve(BUSY, ['--store', 'small/event.db'], {
      wrapper: ['unshare', AS_OWNER, 'sh', '-c', MOUNT, 'sh'],
    });
    const team = await server.join('Ann');
    const socket = await server.connect(team, {}, (message) =>
      message.turn === 2 ? undefined : obey(message),
    );
    const asked = await eventually(() => socket.heard.find(({ turn }) => turn === 2));
    const ballast = `/proc/${server.pid}/cwd/small/ballast`;
    expect(() => writeFileSync(ballast, Buffer.alloc(2 ** 25))).toThrow('ENOSPC');

    const archive = await pack(`# ${randomBytes(2 ** 23).toString('hex')}\n${hintBot()}`);
    await expectRefusal(
      server.send('POST', '/api/contests/rps/uploads', team, archive),
      507,
      /disk is full/,
    );
    socket.answer = obey;
    socket.send(obey(asked));
    await socket.next('end');
    await eventually(async () => (await server.send('GET', '/health')).body.status === 'disk full');
    expect((await server.get('/api/contests/rps/leaderboard')).total).toBe(3);

    rmSync(ballast);
    await eventually(async () => (await server.send('GET', '/health')).status === 200);
    const { match, fault } = await socket.next('result');
    expect([fault, (await server.get(`/api/matches/${match}`)).status]).toEqual([null, 'played']);
    expect(await server.metric('agon_match_failures_total')).toBe(0);
    expect((await server.stop()).status).toBe(0);
  },
);
