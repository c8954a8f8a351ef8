import { decodeReplay } from '@agon/engine';
import { beforeAll, expect, test } from '@jest/globals';
import { arenas, eventually, obey, rps } from '../../fixtures/arena.mjs';

const { serve } = arenas();
let server = null;
let bystander = null;
let teams = 0;

beforeAll(async () => {
  const contest = (name, ...rest) =>
    rps('house: random', 'ladder: { settle: 1000000 }', ...rest).replace('rps', name);
  server = await serve(
    [
      'contests:',
      contest('rps', 'clock: { limit: 60000 }', 'connected: { grace: 60000 }'),
      contest('bystanders', 'clock: { limit: 60000 }'),
      contest('strict', 'clock: { limit: 50 }', 'connected: { grace: 300, bank: 100, latency: 0 }'),
    ].join('\n'),
    ['--origin', 'https://friend.example/'],
    { limits: ', spectatorsPerAddress: 3' },
  );
  bystander = await server.connect(await newTeam(), { contest: 'bystanders' }, obey);
});

const newTeam = () => server.join(`team ${++teams}`);

/** Each test's bot leaves, so that the next meets only the house. */
async function leave(socket) {
  socket.answer = obey;
  socket.send({ type: 'farewell' });
  expect((await socket.closed).code).toBe(1000);
}

async function expectOthersToGoOn() {
  const results = () => bystander.heard.filter(({ type }) => type === 'result');
  const before = results().length;
  await eventually(() => results().length > before);
  expect(results().filter(({ fault }) => fault)).toEqual([]);
  bystander.heard.length = 0;
}

const untilTurn = (turn) => (message) => (message.turn === turn ? undefined : obey(message));
const actOf = (socket, turn) =>
  eventually(() => socket.heard.find((message) => message.turn === turn));

test.each([
  ['the same process', true],
  ['a new process', false],
])('%s picks a match up where the connection broke', async (_, remembers) => {
  const team = await newTeam();
  const first = await server.connect(team, {}, untilTurn(3));
  const { id } = await actOf(first, 3);
  first.ws.terminate();
  const resume = { bot: first.welcome.bot.id, seats: [id] };
  const second = await server.connect(team, remembers ? { resume } : {}, obey);
  expect(second.welcome).toMatchObject({ bot: first.welcome.bot, seats: [id] });
  expect(await second.next('result')).toMatchObject({ fault: null });
  const asked = second.heard
    .filter((message) => message.id === id)
    .map(({ type, turn }) => turn ?? type);
  expect(asked).toEqual([...(remembers ? [] : ['start']), 3, 4, 5, 'end']);
  expect(second.heard.filter(({ type }) => type === 'error')).toEqual([]);
  await leave(second);
});

test('a bot that stays away past the grace loses, and the match counts', async () => {
  const socket = await server.connect(await newTeam(), { contest: 'strict' }, ({ type }, ws) => {
    if (type === 'start') ws.terminate();
  });
  const { id } = socket.welcome.bot;
  const [match] = await eventually(async () => {
    const played = await server.played(`bot=${id}`);
    return played.length > 0 && played;
  });
  expect(match.players.find(({ bot }) => bot === id)).toMatchObject({
    rank: 2,
    fault: { kind: 'crash', detail: expect.stringContaining('disconnected') },
  });
  expect(await server.get(`/api/bots/${id}`)).toMatchObject({ online: false });
});

test('a bot that is silent times out, and is charged wall time', async () => {
  const socket = await server.connect(await newTeam(), { contest: 'strict' }, untilTurn(1));
  const { match, fault, seats } = await socket.next('result');
  expect(fault).toMatchObject({ kind: 'timeout', turn: 1 });
  const replay = decodeReplay(await server.get(`/api/matches/${match}/replay`));
  expect(replay.timing[seats[0]]).toBe('wall');
  expect(replay.thinkMs[seats[0]][0]).toBeGreaterThan(150);
  await leave(socket);
});

test("answers for an old turn or another's seat are refused, and change nothing", async () => {
  const victim = await server.connect(await newTeam(), {}, untilTurn(2));
  const { id } = await actOf(victim, 2);
  const other = await server.connect(await newTeam(), { contest: 'strict' }, obey);
  other.send({ type: 'action', id, turn: 2, action: 'rock' });
  expect((await other.next('error')).message).toContain('not one of your seats');
  victim.send({ type: 'action', id, turn: 1, action: 'rock' });
  expect((await victim.next('error')).message).toContain('not for the turn that is being asked, 2');
  victim.answer = obey;
  victim.send({ type: 'action', id, turn: 2, action: 'paper' });
  const { match, seats, fault } = await victim.next('result');
  const { actions } = decodeReplay(await server.get(`/api/matches/${match}/replay`));
  expect([fault, actions[1][seats[0]]]).toEqual([null, 'paper']);
  await Promise.all([leave(victim), leave(other)]);
});

test('a changed source is a new version, which the old one cannot take back', async () => {
  const team = await newTeam();
  const old = await server.connect(team, { source: 'a' }, obey);
  const fresh = await server.connect(team, { source: 'b' }, obey);
  expect(fresh.welcome.bot.label).toMatch(/local@2$/);
  expect(await old.closed).toEqual({ code: 1000, reason: "Version 2 has taken this one's place." });
  const back = await server.connect(team, {
    source: 'a',
    resume: { bot: old.welcome.bot.id, seats: [] },
  });
  expect((await back.closed).reason).toContain('no longer on the ladder');
  const twin = await server.connect(team, { source: 'b' }, obey);
  expect((await fresh.closed).reason).toContain('connected from elsewhere');
  await leave(twin);
});

const flood = (send) => (socket) => {
  for (let count = 0; count < 5000; count++) send(socket);
};

test.each([
  ['text that is not JSON', ({ ws }) => ws.send('{oops'), 1008, /not JSON/],
  [
    'bytes that are not msgpack',
    ({ ws }) => ws.send(Buffer.from('dd7fffffff', 'hex')),
    1008,
    /cut short/,
  ],
  ['deep nesting', ({ ws }) => ws.send('['.repeat(2 ** 20)), 1008, /limit of 32/],
  [
    'a frame of empty maps',
    ({ ws }) => ws.send(`[${'{},'.repeat(2 ** 20)}1]`),
    1008,
    /limit of 100000/,
  ],
  ['a frame over 4 MiB', ({ ws }) => ws.send(Buffer.alloc(4 * 2 ** 20 + 1)), 1009, /^$/],
  [
    'a flood of messages',
    flood(({ send }) => send({ type: 'ready', id: 'x' })),
    1008,
    /Too many messages/,
  ],
  ['a flood of pings', flood(({ ws }) => ws.ping()), 1008, /Too many messages/],
])(
  '%s closes the connection with the reason, while other matches go on',
  async (_, misbehave, code, reason) => {
    const socket = await server.connect(await newTeam(), { contest: 'strict' });
    misbehave(socket);
    expect(await socket.closed).toEqual({ code, reason: expect.stringMatching(reason) });
    await expectOthersToGoOn();
  },
);

test.each([
  [{ type: 'ready' }, /hello is wrong/],
  [{ type: 'hello', protocol: 1, contest: 'rsp' }, /Did you mean "rps"/],
  [{ type: 'hello', protocol: 1, contest: 'rps', name: '=cmd()' }, /cannot be a name/],
  [{ type: 'hello', protocol: 1, contest: 'rps', slots: 99 }, /slots/],
])('the hello %j is refused', async (hello, reason) => {
  const socket = await server.socket('/api/connect', await newTeam());
  socket.send(hello);
  expect((await socket.next('error')).message).toMatch(reason);
  expect((await socket.closed).code).toBe(1008);
});

test('a revoked token loses its connections, and opens no more', async () => {
  const team = await newTeam();
  const socket = await server.connect(team, { contest: 'strict' }, obey);
  const { id } = (await server.get('/api/me', team)).team;
  await server.admin(`teams/${id}/revoke`);
  expect((await socket.closed).code).toBe(1008);
  await expect(server.socket('/api/connect', team)).rejects.toThrow('401');
  const { token } = await server.admin(`teams/${id}/token`);
  expect((await server.get('/api/me', token)).team.id).toBe(id);
});

test('spectators are limited by origin and by address, and get frames, results and the leaders', async () => {
  const from = (origin) => server.socket('/api/live', undefined, { origin });
  await expect(from('https://stranger.example')).rejects.toThrow('403');
  await expect(from('null')).rejects.toThrow('403');
  const sockets = [
    await from(server.url),
    await from('https://friend.example'),
    await from(undefined),
  ];
  await expect(from(undefined)).rejects.toThrow('429');
  const [fan] = sockets;
  fan.send({ type: 'watch', contest: 'bystanders' });
  const { match } = await fan.next('watching');
  expect(match).toMatchObject({ contest: 'bystanders', seed: null });
  expect(await fan.next('frame')).toMatchObject({ view: { round: expect.any(Number) } });
  fan.send({ type: 'subscribe', contest: 'bystanders' });
  expect((await fan.next('leaderboard')).total).toBe(2);
  expect((await fan.next('results')).matches[0]).toMatchObject({ status: 'played', seed: null });
  for (const { ws } of sockets) ws.close();
  await Promise.all(sockets.map(({ closed }) => closed));
});

test('none of that made the host fail a match', async () => {
  await expectOthersToGoOn();
  expect(await server.metric('agon_match_failures_total')).toBe(0);
  expect(await server.metric('agon_socket_decisions_total')).toBeGreaterThan(0);
});
