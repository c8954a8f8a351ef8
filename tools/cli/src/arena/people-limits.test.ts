import { gunzipSync } from 'node:zlib';
import { decodeReplay } from '@agon/engine';
import { expect, test } from '@jest/globals';
import { arenas, eventually, hintBot, obey, rps, testWithSandbox } from '../../fixtures/arena.mjs';
import { postgres, testWithPostgres } from '../../fixtures/postgres.mjs';
import { attend, botIds, host, RESTING, verdictsOf } from '../../fixtures/tables.mjs';

const { serve } = arenas();
const { newDatabase } = postgres();
const paper = () => 'paper';
const open = async (server, table) => {
  const asked = { contest: 'rps', name: 'Ada', players: [null, null], ...table };
  const { status, body } = await server.send('POST', '/api/tables', undefined, asked);
  return body.error ?? status;
};

test('tables are limited, end when idle or at a restart, and stay once they are finished', async () => {
  const event = `contests:
${rps('house: [random]', RESTING)}
  brief: { game: resistance, house: [random], people: { idle: 1500 }, ${RESTING} }
  shut: { game: planet-wars, house: [], people: { allowed: false } }`;
  const limits = ', tablesPerAddress: 1, tablesPerHour: 5, chatPerMinute: 1';
  const server = await serve(event, [], { limits });
  expect((await server.get('/api/event')).contests.map((it) => it.people)).toEqual([
    true,
    true,
    false,
  ]);
  expect(await open(server, { contest: 'shut' })).toContain("turned off people's games");

  const lobby = await host(server, { contest: 'rps', players: [null, null] });
  expect(await open(server)).toContain('An address may have 1 table at once');
  for (const text of ['Hello', 'Anyone?']) lobby.send({ type: 'say', text });
  expect((await lobby.next('error')).message).toBe('The game has not begun.');
  expect((await lobby.next('error')).message).toBe('You can say 1 line a minute.');
  lobby.send({ type: 'resign' });
  await lobby.reaches('abandoned');
  const idle = await host(server, { contest: 'brief', players: new Array(5).fill(null) });
  idle.send({ type: 'start' });
  expect((await idle.reaches('abandoned')).reason).toBe('Nobody played for too long.');

  const players = [null, (await botIds(server, 'rps')).random];
  const finished = await host(server, { contest: 'rps', players }, paper);
  const { places } = await finished.reaches('over');
  const flood = await host(server, { contest: 'rps', players });
  for (let count = 0; count < 1000; count++) flood.send({ type: 'pause' });
  expect((await flood.closed).reason).toContain('Too many messages');
  let cut = await attend(server, flood);
  // A table that is refused does not count.
  for (let tries = 0; tries < 3; tries++) expect(await open(server)).toContain('1 table at once');
  cut.send({ type: 'resign' });
  await cut.reaches('over');
  cut = await host(server, { contest: 'rps', players });
  expect(await open(server)).toContain('An address may open 5 tables an hour');
  await server.stop();
  expect(cut.last('table').table).toMatchObject({
    status: 'abandoned',
    reason: 'The server was stopped.',
  });

  const again = await serve(event, [], server);
  expect((await again.send('GET', `/api/tables/${cut.id}`)).status).toBe(404);
  const back = await attend(again, finished);
  expect([back.seat, verdictsOf(await back.reaches('over'))]).toEqual([0, verdictsOf({ places })]);
  expect(decodeReplay(await again.get(`/api/tables/${back.id}/replay`)).actions).toHaveLength(5);
  await again.stop();
});

test('a connected bot lends a person one slot, and is called back for the finals', async () => {
  const finals = 'finals: { games: 2, connected: true, house: true }';
  const server = await serve(
    `contests:\n${rps('house: [random]', 'ladder: { settle: 1000000 }', finals)}`,
  );
  const seats = new Set();
  let mostSeats = 0;
  await server.admin('pause');
  const bot = await server.connect(await server.join('Owls'), {}, (message) => {
    if (message.type === 'start') mostSeats = Math.max(mostSeats, seats.add(message.id).size);
    if (message.type === 'end' || message.type === 'leave') seats.delete(message.id);
    return obey({ ...message, hint: 'rock' });
  });
  const { id } = bot.welcome.bot;
  const table = { contest: 'rps', players: [null, id] };
  expect(await open(server, table)).toContain('has not had its first games on the ladder');
  await server.admin('resume');
  await eventually(async () => (await server.get(`/api/bots/${id}`)).rating?.games >= 20);
  expect(verdictsOf(await (await host(server, table, paper)).reaches('over'))).toEqual([
    'won',
    'lost',
  ]);
  const results = () => bot.heard.filter(({ type }) => type === 'result').length;
  const earlier = results();
  await eventually(() => results() > earlier + 2);

  const dawdler = await host(server, table);
  await dawdler.next('turn');
  expect(await open(server, table)).toBe('Owls/local@1 is playing someone else.');
  await server.admin('close');
  expect((await dawdler.reaches('abandoned')).reason).toBe(
    'Owls/local@1 is needed for the finals.',
  );
  await server.finished('rps');
  expect(mostSeats).toBe(1);
  bot.ws.close();
  await eventually(async () => (await open(server, table)) === 'Owls/local@1 is not connected.');
  await server.stop();
});

const stores = [
  ['SQLite', test, () => 'people.db'],
  ['PostgreSQL', testWithPostgres(), () => newDatabase()],
];
for (const [name, testThere, storeOf] of stores) {
  testThere(`on ${name}, the oldest replays make way, and the export has the rest`, async () => {
    const event = `contests:\n${rps('house: [random]', RESTING)}`;
    const limits = ', tablesMiB: 0.002';
    const server = await serve(event, ['--store', await storeOf()], { limits });
    const players = [null, (await botIds(server, 'rps')).random];
    const ids = [];
    while (ids.length < 7) {
      const ada = await host(server, { contest: 'rps', players }, paper);
      ids.push((await ada.reaches('over')).id);
    }
    const statuses = [];
    for (const id of ids)
      statuses.push((await server.send('GET', `/api/tables/${id}/replay`)).status);
    expect(statuses.join()).toMatch(/^(404,)+(200,)+200$/);
    const tar = gunzipSync(await server.get('/api/admin/export', server.organiser));
    expect(ids.map((id) => tar.includes(`people/${id}.json`))).not.toContain(false);
    expect(ids.map((id) => (tar.includes(`people/${id}-0.agon`) ? 200 : 404))).toEqual(statuses);
    expect(tar.includes('keyHash')).toBe(false);
    await server.stop();
  });
}

test("a person's actions cannot swell a replay", async () => {
  const server = await serve(`contests:
  pw: { game: planet-wars, house: [rage], ${RESTING} }`);
  const players = [null, (await botIds(server, 'pw')).rage];
  const ada = await host(server, { contest: 'pw', players, speed: 50 }, ({ planets }) =>
    new Array(3000).fill([planets.find(({ owner }) => owner === 1).id, 0, 0]),
  );
  expect((await ada.next('error')).message).toContain('Your actions have been too long');
  expect(ada.last('turn').turn).toBe(2);
  ada.act([]);
  await eventually(() => ada.last('turn').turn === 3);
  await server.stop();
});

testWithSandbox()(
  "an upload meets each person afresh, and its notes stay its owner's",
  async () => {
    const event = `contests:\n${rps('house: [random]', 'ladder: { settle: 3 }')}`;
    const server = await serve(event, [], { limits: ', tableProcesses: 1' });
    const owner = await server.join('Owls');
    const counting = hintBot('seen += asked["type"] == "act"; reply["note"] = seen');
    const bot = await server.upload('rps', owner, `seen = 0\n${counting}`);
    await eventually(async () => (await server.played(`bot=${bot.id}`)).length > 0);
    const table = { contest: 'rps', players: [null, bot.id] };
    for (let game = 0; game < 2; game++) {
      const { id } = await (await host(server, table, paper)).reaches('over');
      const notesFor = async (token) =>
        decodeReplay(await server.get(`/api/tables/${id}/replay`, token)).notes.map(
          (it) => it.note,
        );
      expect([await notesFor(owner), await notesFor()]).toEqual([[1, 2, 3, 4, 5], []]);
    }
    const ada = await host(server, table);
    expect(await open(server, table)).toContain('People can play 1 uploaded bot at once');
    expect(await open(server)).toBe(201);
    await server.admin(`bots/${bot.id}/disqualify`);
    expect((await ada.reaches('abandoned')).reason).toBe('Owls/main@1 is disqualified.');
    expect(await open(server, table)).toBe('Owls/main@1 is disqualified.');
    await server.stop();
  },
);
