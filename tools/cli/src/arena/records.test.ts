import { join } from 'node:path';
import { book, getMatches, Store } from '@agon/arena/store';
import { expect, test } from '@jest/globals';
import {
  arenas,
  eventually,
  hintBot,
  obey,
  rps,
  settle,
  testWithSandbox,
} from '../../fixtures/arena.mjs';
import { postgres, testWithPostgres } from '../../fixtures/postgres.mjs';

const { cwd, serve, write } = arenas();
const { newDatabase } = postgres();

const RESTING = 'ladder: { settle: 15, rest: 86400000 }';
const EVENT = `contests:
${rps('house: [a=random, b=random, c=random]', RESTING)}
  solo:
    game: gvgp
    options: { rules: truffles }
    house: [a=random, b=random, c=random]
    ladder: { settle: 4, rest: 86400000 }
  resistance:
    house: [hippie, paranoid, jammer]
    clock: { pace: 0 }
    ${RESTING}`;

const ids = (matches) => matches.map(({ id }) => id);
const gamesOf = ({ wins, draws, losses }) => wins + draws + losses;
const sum = (rows, count) => rows.reduce((total, row) => total + count(row), 0);

/** Checks the records against the leaderboard and against each other, and returns the crosstable. */
async function checkRecords(server, contest) {
  const { items } = await server.get(`/api/contests/${contest}/leaderboard`);
  const crosstable = await server.get(`/api/contests/${contest}/crosstable`);
  expect(crosstable.rows.map(({ bot }) => bot)).toEqual(ids(items));
  for (const [at, { id, rating }] of items.entries()) {
    const recordBy = (by) => server.all(`/api/bots/${id}/record?by=${by}`);
    for (const by of ['scenario', contest === 'resistance' ? 'role' : 'opponent']) {
      const rows = await recordBy(by);
      expect([sum(rows, gamesOf), sum(rows, (it) => it.wins + it.draws / 2)]).toEqual([
        rating.games,
        rating.points,
      ]);
    }
    expect(await recordBy('opponent')).toMatchObject(crosstable.cells[at].filter(Boolean));
  }
  return crosstable;
}

test('records count what the ladder counts, and filters find the matches behind them', async () => {
  const server = await serve(EVENT);
  const clumsy = (message) =>
    message.type === 'act' && message.id < '8'
      ? { type: 'fault', id: message.id, kind: 'crash', detail: 'dropped it' }
      : obey(message);
  const { welcome } = await server.connect(await server.join('Clumsy'), {}, clumsy);
  const bot = welcome.bot.id;
  await eventually(async () => (await server.get(`/api/bots/${bot}`)).rating?.faults > 0);
  await settle(server, { rps: 15, solo: 4, resistance: 15 });
  const find = (query) => server.all(`/api/matches?${query}`);

  for (const contest of ['rps', 'solo', 'resistance']) {
    const { rows, cells } = await checkRecords(server, contest);
    const column = cells[0].findIndex(Boolean);
    const [cell, pair] = [cells[0][column], [rows[0].bot, rows[column].bot]];
    const meetings = await find(`bot=${pair[0]}&opponent=${pair[1]}`);
    const seatsOf = ({ players }, bot) => players.filter((it) => it.bot === bot);
    const opposed = (match) =>
      sum(seatsOf(match, pair[0]), ({ role }) =>
        sum(seatsOf(match, pair[1]), (other) => Number(other.role !== role)),
      );
    expect(contest === 'resistance' ? sum(meetings, opposed) : meetings.length).toBe(gamesOf(cell));
  }

  const { rows, cells } = await server.get('/api/contests/rps/crosstable');
  expect(await server.get('/api/contests/rps/crosstable?row=1&column=3&size=2')).toEqual({
    total: 4,
    rows: rows.slice(1, 3),
    columns: rows.slice(3),
    cells: cells.slice(1, 3).map((row) => row.slice(3)),
  });
  for (const { bot: opponent, wins, draws, losses } of await server.all(
    `/api/bots/${bot}/record`,
  )) {
    const count = async (result) =>
      (await find(`bot=${bot}&opponent=${opponent}&result=${result}`)).length;
    expect(await Promise.all(['win', 'draw', 'loss'].map(count))).toEqual([wins, draws, losses]);
  }
  const all = await find('');
  const faulty = ids(all.filter(({ players }) => players.some(({ fault }) => fault)));
  expect(faulty.length).toBe((await server.get(`/api/bots/${bot}`)).rating.faults);
  for (const query of ['fault=any', `fault=crash&bot=${bot}`])
    expect(ids(await find(query))).toEqual(faulty);
  for (const query of ['fault=memory', `fault=any&bot=${rows.find((it) => it.bot !== bot).bot}`])
    expect(await find(query)).toEqual([]);
  const { scenario } = all.find(({ contest }) => contest === 'solo');
  expect(ids(await find(`scenario=${encodeURIComponent(scenario)}`))).toEqual(
    ids(all.filter((it) => it.scenario === scenario)),
  );
  expect((await server.send('GET', '/api/matches?result=win')).body.error).toContain('bot');

  const { items: histories } = await server.get(`/api/contests/rps/history?bots=${bot},1`);
  expect(histories.map(({ points }) => points)).toEqual([
    await server.all(`/api/bots/${bot}/history`),
    await server.all('/api/bots/1/history'),
  ]);
  expect((await server.get('/api/contests/rps/history')).items.length).toBe(4);
  expect((await server.send('GET', '/api/contests/rps/history?bots=1,x')).status).toBe(400);

  await server.admin(`matches/${faulty[0]}/void`);
  expect(ids(await find('status=void'))).toEqual([faulty[0]]);
  await checkRecords(server, 'rps');
  await server.admin(`bots/${bot}/disqualify`);
  const without = await checkRecords(server, 'rps');
  expect([without.total, await server.all(`/api/bots/${bot}/record`)]).toEqual([3, []]);
  await server.stop();

  // So many lie above the faults that one request does not reach them.
  const store = await Store.open(join(cwd, server.file.replace('.yaml', '.db')));
  const [model] = await getMatches(store.db, [faulty[0]]);
  await store.db.transaction().execute(async (trx) => {
    await book(trx, Array(5500).fill(model));
    await trx
      .updateTable('matches')
      .set({ status: 'void' })
      .where('status', '=', 'pending')
      .execute();
  });
  await store.close();
  const next = await serve(EVENT, [], server);
  expect((await checkRecords(next, 'rps')).total).toBe(3);
  for (const query of ['contest=rps&fault=any', `bot=${bot}&fault=any`]) {
    expect(await next.get(`/api/matches?${query}`)).toEqual({
      items: [],
      next: expect.any(Number),
    });
    expect(ids(await next.all(`/api/matches?${query}`))).toEqual(faulty);
  }
  expect(new Set(ids(await next.all('/api/matches'))).size).toBe(all.length + 5500);
  await next.stop();
});

testWithSandbox()('no record or filter names a hidden map until it is revealed', async () => {
  write('closed/HUSHED.txt', 'P 1 0 1 100 5\nP 9 9 2 100 5\n');
  write('open/plain.txt', 'P 2 0 1 100 5\nP 9 9 2 100 5\n');
  const server = await serve(`contests:
  pw:
    game: planet-wars
    options: { map: open, turns: 2 }
    hidden: { map: closed }
    house: [random]
    ladder: { settle: 25, rest: 86400000 }`);
  const team = await server.join('Ann');
  const { id } = await server.upload('pw', team, hintBot());
  await eventually(async () => (await server.get(`/api/bots/${id}`)).rating);
  await settle(server, { pw: 25 });
  const hidden = (await server.played()).filter((match) => match.hidden);
  const [{ scenario }] = hidden;
  const record = async () => (await server.all(`/api/bots/${id}/record?by=scenario`, team))[0];
  const found = (name, token) =>
    server.get(`/api/matches?limit=1&scenario=${encodeURIComponent(name)}`, token);

  expect([(await record()).name, gamesOf(await record())]).toEqual([null, hidden.length]);
  expect(await found(scenario, team)).toEqual(await found('no such map', team));
  expect(ids((await found(scenario, server.organiser)).items)).toEqual([hidden[0].id]);

  await server.admin('contests/pw/reveal');
  await eventually(async () => (await record()).name === scenario);
  expect(gamesOf(await record())).toBe(hidden.length);
  expect(ids((await found(scenario)).items)).toEqual([hidden[0].id]);
  await server.stop();
});

testWithPostgres()('the filters work on PostgreSQL too', async () => {
  const server = await serve(EVENT, ['--store', await newDatabase()]);
  await settle(server, { rps: 1, solo: 1, resistance: 1 });
  for (const contest of ['rps', 'solo']) {
    const [{ id, scenario, players }] = await server.played(`contest=${contest}`);
    const [{ bot }] = players;
    const records = await server.all(`/api/bots/${bot}/record`);
    const query = `bot=${bot}&stage=ladder&status=played&scenario=${encodeURIComponent(scenario)}`;
    const found = await Promise.all(
      records.map((it) => server.all(`/api/matches?${query}&opponent=${it.bot}`)),
    );
    expect(ids(found.flat())).toContain(id);
    expect(await server.all(`/api/matches?bot=${bot}&fault=any&first=1&last=2`)).toEqual([]);
  }
  await server.stop();
});
