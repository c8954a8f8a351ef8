import { gunzipSync } from 'node:zlib';
import { decodeReplay, encode } from '@agon/engine';
import { expect } from '@jest/globals';
import { arenas, eventually, hintBot, obey, testWithSandbox } from '../../fixtures/arena.mjs';
import { host } from '../../fixtures/tables.mjs';

const { serve, write } = arenas();

const map = (x) => `P ${x} 0 1 100 5\nP 9 9 2 100 5\nP 4 1 0 10 2\n`;
/** Every secret has this word in it, or is listed below. */
const SECRET = 'SECRET';
const HIDDEN_X = '3.14159';

// It logs and notes all that it has ever been told, and in the second turn confesses to it.
const BLABBER = `# ${SECRET} source\nseen = []\n${hintBot(
  `seen = sorted(set(seen + [json.dumps(asked.get("briefing", 0))]))
    print("${SECRET} log", seen, file=sys.stderr)
    reply["note"] = ["${SECRET} note", seen]
    if asked.get("turn") == 2 and [s for s in seen if "3.14" in s or "2.5" in s]:
        reply = {"type": "fault", "kind": "crash", "detail": "${SECRET} fault"}`,
)}`;

const textOf = ({ bytes }) => (bytes[0] === 0x1f ? gunzipSync(bytes) : bytes).toString('latin1');

testWithSandbox()(
  'no route or message gives anything private to the public or to another team',
  async () => {
    write('open/a.txt', map(1));
    write('open/b.txt', map(2.5));
    write('closed/HUSHED.txt', map(HIDDEN_X));
    const eventSeed = 'a seed that is long enough to be safe';
    const server = await serve(`seed: ${eventSeed}
contests:
  pw:
    game: planet-wars
    options: { map: open, turns: 4 }
    hidden: { map: closed }
    house: [random]
    ladder: { settle: 30 }
    finals: { games: 4, house: true }`);
    const [owner, rival] = [await server.join('Owner'), await server.join('Rival')];
    // The trial has a fault on the second map, so it is passed with the first alone.
    const bot = await server.upload('pw', owner, BLABBER.replace(' or "2.5" in s', ''));
    const failed = await server.upload('pw', owner, BLABBER, 'broken');
    expect([bot.status, failed.status]).toEqual(['active', 'failed']);
    const live = await server.socket('/api/live', rival);
    for (const type of ['subscribe', 'watch']) live.send({ type, contest: 'pw' });
    const confess = (message) =>
      message.turn === 2
        ? { type: 'fault', id: message.id, kind: 'crash', detail: `${SECRET} remote` }
        : obey(message);
    const own = await server.connect(owner, { contest: 'pw' }, confess);
    const other = await server.connect(rival, { contest: 'pw' }, obey);
    await eventually(async () => {
      const { items } = await server.get('/api/contests/pw/leaderboard');
      return items.length === 4 && items.every(({ rating }) => rating.games >= 30);
    });
    const person = await host(server, { contest: 'pw', players: [null, bot.id] }, () => []);
    await person.reaches('over');
    await server.admin('close');
    await server.finished('pw');

    const matches = await server.played();
    const hidden = matches.filter((match) => match.hidden);
    expect(new Set(hidden.map(({ stage }) => stage))).toEqual(new Set(['ladder', 'finals']));
    expect(
      hidden.filter(({ players }) => players.some(({ kind }) => kind === 'connected')),
    ).toEqual([]);
    expect(
      matches.filter(({ players }) => players.every(({ label }) => label.startsWith('Owner/'))),
    ).toEqual([]);

    const bots = await server.all('/api/bots');
    const { paths } = await server.get('/api/openapi.json');
    const ids = {
      bots: bots.map(({ id }) => id),
      matches: matches.map(({ id }) => id),
      teams: [1, 2],
      tables: [person.id],
    };
    const fillIn = (path) => {
      const [, kind] = path.match(/(\w+)\/\{id\}/) ?? [];
      return (kind ? ids[kind] : ['']).map((id) =>
        path.replace('{id}', id).replace('{contest}', 'pw'),
      );
    };
    /** All that a token is told. It leaves out the requests that would change its own bots. */
    const walk = async (token, ownBots) => {
      let told = '';
      for (const [pattern, methods] of Object.entries(paths)) {
        for (const [method, route] of Object.entries(methods)) {
          for (const path of fillIn(pattern)) {
            const isOwn = ownBots.some(
              ({ id }) => path.startsWith(`/api/bots/${id}/`) || path === `/api/bots/${id}`,
            );
            if (isOwn && method !== 'get') continue;
            const answer = await server.send(
              method.toUpperCase(),
              `${path}?limit=${path.endsWith('scenarios') ? 20 : 1000}`,
              token,
            );
            const isShut =
              route['x-access'] === 'organiser' || (route['x-access'] === 'owner' && !isOwn);
            if (isShut) expect([path, answer.status]).toEqual([path, token ? 403 : 401]);
            expect(answer.status).toBeLessThan(500);
            told += textOf(answer);
          }
        }
      }
      return told;
    };
    expect(Object.keys(paths).length).toBeGreaterThan(30);
    const botsOf = (team) => bots.filter((it) => it.team === team);
    const ofEvent = [eventSeed, 'mango', server.organiser, owner, rival, person.key, 'keyHash'];
    const ofHidden = [
      'HUSHED',
      HIDDEN_X,
      Buffer.from(encode(Number(HIDDEN_X))).toString('latin1'),
      ...hidden.map(({ seed }) => seed),
    ];
    const leaksIn = (told, secrets) => secrets.filter((secret) => told.includes(secret));

    for (const told of [await walk(undefined, []), await walk(rival, botsOf('Rival'))])
      expect(leaksIn(told, [SECRET, ...ofEvent, ...ofHidden])).toEqual([]);
    // The owner sees its own, which shows that the search can find them. It sees nothing hidden.
    const toOwner = await walk(owner, botsOf('Owner'));
    const ofOwner = ['source', 'log', 'note', 'remote'].map((what) => `${SECRET} ${what}`);
    expect(leaksIn(toOwner, [...ofOwner, ...ofEvent, ...ofHidden])).toEqual(ofOwner);

    for (const { id } of [hidden[0], matches[0]]) live.send({ type: 'watch', match: id });
    await live.next('error');
    const thief = await server.socket('/api/connect', rival);
    thief.send({
      type: 'hello',
      protocol: 1,
      contest: 'pw',
      resume: { bot: own.welcome.bot.id, seats: [] },
    });
    expect((await thief.closed).reason).toContain('not one of your');
    await expect(server.socket('/api/connect')).rejects.toThrow('401');
    const heard = [live, other, thief, person].flatMap((socket) => socket.heard);
    expect([...new Set(heard.map(({ type }) => type))]).toEqual(
      expect.arrayContaining([
        'event',
        'leaderboard',
        'results',
        'watching',
        'frame',
        'over',
        'welcome',
        'start',
        'act',
        'end',
        'result',
        'error',
      ]),
    );
    const seeds = matches.map(({ seed }) => seed);
    expect(leaksIn(JSON.stringify(heard), [SECRET, ...ofEvent, ...ofHidden, ...seeds])).toEqual([]);

    await server.admin('contests/pw/reveal');
    const revealed = await walk(rival, botsOf('Rival'));
    expect(leaksIn(revealed, [SECRET, ...ofEvent, 'HUSHED', hidden[0].seed])).toEqual([
      'HUSHED',
      hidden[0].seed,
    ]);
    const { faults } = decodeReplay(await server.get(`/api/matches/${hidden[0].id}/replay`, owner));
    expect(faults).toMatchObject([
      { detail: `${SECRET} fault`, log: expect.stringContaining(HIDDEN_X) },
    ]);
    await server.stop();
  },
  240_000,
);

testWithSandbox()(
  "a reveal leaves hidden the finals' own maps, and those of a later season",
  async () => {
    const event = (season) => `contests:
  pw:
    game: planet-wars
    options: { turns: 2 }
    hidden: { map: ${season} }
    house: [random]
    ladder: { settle: 1000000 }
    finals: { games: 2, hidden: { map: last } }`;
    for (const [at, folder] of ['spring', 'summer', 'last'].entries())
      write(`${folder}/map.txt`, map(at + 1));
    const shown = async (server) =>
      (await server.get('/api/contests/pw/scenarios')).items.flatMap(
        ({ files }) => files.map ?? [],
      );
    const hiddenMatch = (server, after) =>
      eventually(async () =>
        (await server.played()).find(({ id, hidden }) => hidden && id > after),
      );
    const replayStatus = async (server, { id }) =>
      (await server.send('GET', `/api/matches/${id}/replay`)).status;

    const spring = await serve(event('spring'));
    await spring.upload('pw', await spring.join('Ann'), hintBot());
    const early = await hiddenMatch(spring, 0);
    await spring.admin('contests/pw/reveal');
    const [{ id: newest }] = (await spring.get('/api/matches')).items;
    await spring.stop();

    const summer = await serve(event('summer'), [], spring);
    const late = await hiddenMatch(summer, newest);
    expect([
      await shown(summer),
      await replayStatus(summer, early),
      await replayStatus(summer, late),
    ]).toEqual([[], 200, 403]);
    await summer.admin('contests/pw/reveal');
    expect(await shown(summer)).toEqual([map(2)]);
    await summer.admin('close');
    await summer.finished('pw');
    const [final] = await summer.played('stage=finals');
    expect(await replayStatus(summer, final)).toBe(403);
    await summer.admin('contests/pw/reveal');
    expect([await shown(summer), await replayStatus(summer, final)]).toEqual([
      [map(2), map(3)],
      200,
    ]);
    await summer.stop();
  },
);
