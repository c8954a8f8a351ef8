import { setTimeout } from 'node:timers/promises';
import { decodeReplay, verifyReplay } from '@agon/engine';
import { planetWars } from '@agon/planet-wars';
import { beforeAll, expect, test } from '@jest/globals';
import { arenas, eventually } from '../../fixtures/arena.mjs';
import { attend, botIds, host, RESTING, sit, verdictsOf } from '../../fixtures/tables.mjs';

const { serve, write } = arenas();
let server = null;

beforeAll(async () => {
  write('open/near.txt', 'P 0 0 1 100 5\nP 9 9 2 100 5\nP 4 1 0 10 2\n');
  write('closed/far.txt', 'P 0 0 1 100 5\nP 19 9 2 100 5\n');
  write(
    'walk/walk.txt',
    `BasicGame
  SpriteSet
    goal > Immovable
    avatar > MovingAvatar
  LevelMapping
    g > goal
  InteractionSet
    avatar wall > stepBack
    goal avatar > killSprite scoreChange=1
  TerminationSet
    SpriteCounter stype=goal limit=0 win=True
    Timeout limit=1500 win=False
`,
  );
  write('walk/walk_lvl0.txt', 'wwwwwww\nwA   gw\nwwwwwww\n');
  server = await serve(`contests:
  pw:
    game: planet-wars
    options: { map: open, turns: 3 }
    hidden: { map: closed }
    house: [rage, random]
    people: { decision: 2500 }
    ${RESTING}
  gvgp:
    options: { rules: walk/walk.txt, level: walk/walk_lvl0.txt }
    house: [random]
    ${RESTING}
  resistance:
    options: { spies: "0,3", leader: 0, talk: 1, messages: 2 }
    house: [random]
    ${RESTING}`);
});

const refusal = async (path, body) => {
  const { status, body: answer } = await server.send('POST', path, undefined, body);
  return `${status} ${answer.error}`;
};

test('a person plays a bot, is refused a wrong action at no cost, rejoins, and rates it', async () => {
  const { rage, random } = await botIds(server, 'pw');
  const ladder = async () => (await server.played('contest=pw')).map(({ id }) => id);
  const before = await eventually(async () => (await ladder()).length > 0 && ladder());
  const ada = await host(server, { contest: 'pw', players: [null, rage] });
  const rate = (stars, more) =>
    refusal(`/api/tables/${ada.id}/enjoyment`, { key: ada.key, bot: rage, stars, ...more });
  expect((await ada.next('briefing')).scenario.name).toBe('near.txt');
  expect(await ada.next('turn')).toMatchObject({
    turn: 0,
    status: { isAsked: true, msLeft: null },
  });
  for (const [action, turn, reason] of [
    [[[0, 2, 101]], 0, 'Cannot send 101 from planet 0'],
    ['all', 0, 'That is no action'],
    [[], 1, 'It is not your turn'],
  ]) {
    ada.act(action, turn);
    expect((await ada.next('error')).message).toContain(reason);
  }
  ada.act([[0, 2, 20]]);
  const { view } = await ada.next('turn');
  expect(await rate(5)).toBe('409 This game has not been played to its end.');
  expect((await server.send('GET', `/api/tables/${ada.id}/replay`)).status).toBe(409);
  ada.ws.close();

  const back = await attend(server, ada, () => []);
  expect(await back.next('turn')).toMatchObject({ turn: 1, view });
  const table = await back.reaches('over');
  expect(table).toMatchObject({
    reason: 'turn-limit',
    places: [{ name: 'Ada' }, { name: 'rage' }],
  });
  const replay = decodeReplay(await server.get(`/api/tables/${ada.id}/replay`));
  verifyReplay(planetWars, replay);
  expect([replay.faults, replay.actions[0][0]]).toEqual([[], [[0, 2, 20]]]);
  expect(JSON.stringify([ada.heard, back.heard])).not.toContain(replay.seed);

  const enjoyment = () => server.get(`/api/bots/${rage}/enjoyment`);
  expect(await enjoyment()).toEqual({ count: 0, mean: null });
  expect(await rate(6)).toMatch(/^400/);
  expect(await rate(5, { key: 'guess' })).toBe('403 You had no seat at this table.');
  expect(await rate(5, { bot: random })).toMatch(/^404/);
  for (const stars of [2, 4]) await rate(stars);
  expect(await enjoyment()).toEqual({ count: 1, mean: 4 });
  expect((await (await attend(server, ada)).next('stars')).given).toEqual([
    { bot: rage, stars: 4 },
  ]);
  expect(await ladder()).toEqual(before);
});

test('a table that cannot be laid is refused with the reason', async () => {
  const [{ rage }, { random }] = [await botIds(server, 'pw'), await botIds(server, 'gvgp')];
  const open = (more) =>
    refusal('/api/tables', { contest: 'pw', name: 'Ada', players: [null, rage], ...more });
  expect((await server.get('/api/contests/pw/play')).scenarios).toEqual(['near.txt']);
  expect(await open({ scenario: 'far.txt' })).toBe(
    '400 Unknown public scenario "far.txt". Did you mean "near.txt"?',
  );
  expect(await open({ players: [rage, rage] })).toContain('needs a place for a person');
  expect(await open({ players: [null, rage, rage] })).toBe('400 This table has 2 seats, not 3.');
  expect(await open({ players: [null, random] })).toBe(`404 There is no bot ${random} in pw.`);
  expect(await open({ name: 'RANDOM' })).toContain('A bot is named');
  expect(await open({ name: '<b>' })).toContain('cannot be a name');
  expect(await open({ contest: 'gvgp', players: [null, null] })).toContain('is for one');
  const lost = await server.socket('/api/tables/nothing/socket');
  lost.send({ type: 'join' });
  expect(await lost.closed).toMatchObject({ code: 1008, reason: /no such table/ });
});

test('among several people, one who does not decide loses by the clock', async () => {
  const ada = await host(server, { contest: 'pw', players: [null, null] }, () => []);
  const seats = `/api/tables/${ada.id}/seats`;
  expect(await refusal(seats, { name: 'ada' })).toContain('Someone at this table is named');
  const shy = await sit(server, ada, 'Shy');
  expect(await refusal(seats, { name: 'Late' })).toBe('409 This table has no free place.');
  expect((await shy.next('turn')).status.msLeft).toBeLessThanOrEqual(2500);
  const table = await ada.reaches('over');
  expect([verdictsOf(table), table.places[1].result.fault]).toEqual([['won', 'lost'], 'timeout']);
  expect(ada.last('status').status.isAsked).toBe(false);

  const next = await host(server, { contest: 'pw', players: [null, null] });
  ada.send({ type: 'again', table: next.id });
  await eventually(() => shy.last('table').table.next === next.id);
  next.send({ type: 'resign' });
  expect((await next.reaches('abandoned')).reason).toBe('Ada left the table.');
});

test('a game in real time waits for the first key, pauses for a reload, and is compared with the bot', async () => {
  const { random } = await botIds(server, 'gvgp');
  const ada = await host(server, { contest: 'gvgp', players: [null, random], speed: 2 });
  expect(await ada.next('turn')).toMatchObject({ publicView: null, status: { isPaused: true } });
  const watcher = await attend(server, { id: ada.id });
  expect(await watcher.next('turn')).toMatchObject({
    turn: 0,
    view: null,
    publicView: { tick: 0 },
  });
  // As many as a key sends that is held down for some seconds.
  for (let count = 0; count < 150; count++) ada.act('LEFT');
  await eventually(() => ada.last('turn').turn > 12);
  expect(ada.heard.filter(({ type }) => type === 'error')).toEqual([]);
  ada.ws.close();
  await eventually(() => watcher.last('turn').status.isPaused);
  const { turn } = watcher.last('turn');
  await setTimeout(300);

  const back = await attend(server, ada, () => 'RIGHT');
  expect(await back.next('turn')).toMatchObject({ turn, status: { isPaused: true } });
  const table = await back.reaches('over');
  const [own, bots] = await Promise.all(
    [0, 1].map(async (match) =>
      decodeReplay(await server.get(`/api/tables/${ada.id}/replay?match=${match}`)),
    ),
  );
  expect(own.actions.join(' ')).toMatch(/^LEFT (LEFT |NIL )+RIGHT/);
  expect([bots.players, bots.seed]).toEqual([['random'], own.seed]);
  const isQuicker = own.actions.length < bots.actions.length;
  expect(table.places[0].result).toMatchObject({ isCleared: true, turns: own.actions.length });
  expect(verdictsOf(table)[0] === 'won').toBe(isQuicker);
});

test('at a mixed table each learns only its own role, and nothing of a mission until it is over', async () => {
  const players = [null, null, null, null, null];
  const spy = await host(server, { contest: 'resistance', players, speed: 50 });
  const gone = await sit(server, spy, 'Gone');
  gone.send({ type: 'resign' });
  await eventually(() => gone.last('table').seat === null);
  const loyal = await sit(server, spy, 'Bea');
  const choose = ({ phase, teamSize }) =>
    ({ propose: [0, 1, 2].slice(0, teamSize), talk: null, vote: true, mission: 'support' })[phase];
  // With a third, the people can outvote the bots.
  await sit(server, spy, 'Cal', choose);
  loyal.send({ type: 'start' });
  expect((await loyal.next('error')).message).toBe('Only the host can start the game.');
  spy.send({ type: 'start' });
  const watcher = await attend(server, gone);
  const briefings = await Promise.all([spy, loyal, watcher].map((it) => it.next('briefing')));
  expect(briefings.map(({ briefing }) => briefing?.spies)).toEqual([[0, 3], [], undefined]);
  watcher.send({ type: 'say', text: 'Ada is a spy' });
  expect((await watcher.next('error')).message).toBe('You have no seat at this table.');

  const isOnMission = ({ phase }) => phase === 'mission';
  const playOn = (person, stops) => {
    person.answer = ({ type, status, view }) => {
      if (type === 'turn' && status.isAsked && !stops(view)) person.act(choose(view));
    };
    person.answer(person.last('turn'));
  };
  for (const person of [spy, loyal]) playOn(person, isOnMission);
  await eventually(() => [spy, loyal].every((it) => isOnMission(it.last('turn').view)));
  expect(loyal.last('turn').status).toMatchObject({ isAsked: true, awaited: [] });

  for (const text of ['x'.repeat(501), 'Trust <b>me</b>', 'Really', 'Please'])
    spy.send({ type: 'say', text });
  expect((await spy.next('error')).message).toContain('at most 500 characters');
  expect((await spy.next('error')).message).toBe('You can say 2 lines before your next move.');
  await eventually(() => [loyal, watcher].every((it) => it.last('status')?.status.chat[1]));
  const counts = () => [loyal.heard.length, watcher.heard.length];
  const before = counts();
  spy.act('sabotage');
  await eventually(() => !spy.last('status').status.isAsked);
  await setTimeout(300);
  expect(counts()).toEqual(before);

  const { turn } = loyal.last('turn');
  loyal.act('support');
  await eventually(() => loyal.last('turn').turn > turn);
  const after = loyal.heard.find((it) => it.turn === turn + 1);
  expect(after.status.chat).toEqual([]);
  expect(after.view.heard).toContainEqual(expect.objectContaining({ text: 'Trust <b>me</b>' }));

  spy.send({ type: 'resign' });
  playOn(loyal, () => false);
  const table = await loyal.reaches('over');
  expect(table.places[0].result).toMatchObject({ verdict: 'resigned', role: 'spy' });
  for (const { heard } of [loyal, watcher]) {
    const beforeTheEnd = heard.slice(
      0,
      heard.findIndex(({ isOver }) => isOver),
    );
    expect(JSON.stringify(beforeTheEnd)).not.toMatch(
      /"spies":\[\d|"role":"spy"|"sabotage"|keyHash/,
    );
    expect(JSON.stringify(heard)).not.toContain(spy.key);
  }
});
