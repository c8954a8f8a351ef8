import { decodeReplay, encodeReplay, InputError, Random, verifyReplay } from '@agon/engine';
import { expect, test } from '@jest/globals';
import { resistance } from '../game.ts';
import { randomLog } from '../testing/logs.ts';
import { LOG_START, readLog } from './index.ts';

const readText = (text) => readLog({ path: 'game', text });
const read = (log) => readText(JSON.stringify(log));

/** B leads first. D and E are the spies, and win three missions to one. */
function smallLog() {
  const names = [...'ABCDE'];
  const proposal = (proposer, team, votes = 'ABCDE') => ({
    proposer,
    team: [...team],
    votes: [...votes],
    state: votes.length > 2 ? 'APPROVED' : 'REJECTED',
  });
  const mission = (numFails, ...proposals) => ({
    state: numFails > 0 ? 'FAIL' : 'SUCCESS',
    numFails,
    proposals,
  });
  return {
    players: names.map((name) => ({ name, uid: `account-${name}` })),
    missions: [
      mission(1, proposal('B', 'BA', 'BA'), proposal('C', 'DC', 'EDC')),
      mission(0, proposal('D', 'DAB')),
      mission(2, proposal('E', 'ED')),
      mission(1, proposal('A', 'ABE')),
      { state: 'PENDING', proposals: [] },
    ],
    outcome: {
      state: 'EVIL_WIN',
      roles: [...'EABDC'].map((name) => ({
        name,
        role: name > 'C' ? 'EVIL MINION' : 'LOYAL FOLLOWER',
      })),
      votes: [
        { D: false, C: true },
        { D: true, A: true, B: true },
        { D: false, E: false },
        { A: true, B: true, E: false },
      ],
    },
  };
}

function changed(change) {
  const log = smallLog();
  change(log);
  return log;
}

test('a log becomes a replay with its seats, teams, votes and cards', () => {
  const replay = read(smallLog());
  expect(replay.scenario.options).toMatchObject({ spies: '3,4', leader: 1, talk: 0 });
  expect(replay.actions.slice(0, 5)).toEqual([
    [[1, 0]],
    [true, true, false, false, false],
    [[3, 2]],
    [false, false, true, true, true],
    ['support', 'sabotage'],
  ]);
  expect(replay.outcome).toMatchObject({ scores: [1, 1, 1, 3, 3], reason: 'three failures' });
});

test('a name follows the account, and the replay does not hold the account', () => {
  const replay = read(smallLog());
  const namesake = read(changed(({ players }) => Object.assign(players[0], { uid: 'another' })));
  expect(replay.players[0]).toMatch(/^A-[0-9a-f]{6}$/);
  expect(namesake.players[0]).not.toBe(replay.players[0]);
  expect(namesake.players.slice(1)).toEqual(replay.players.slice(1));
  expect(JSON.stringify(replay)).not.toContain('account');
});

test('a byte order mark, line ends and the order of keys change nothing', () => {
  const { players, missions, outcome } = smallLog();
  const text = `\uFEFF${JSON.stringify({ outcome, missions, players }, null, 4).replaceAll('\n', '\r\n')}`;
  expect(text).toMatch(LOG_START);
  expect(readText(text)).toEqual(read(smallLog()));
  expect('{"name": "agon"}').not.toMatch(LOG_START);
});

test.each([
  ['with roles of Avalon', ({ outcome }) => Object.assign(outcome.roles[1], { role: 'MERLIN' })],
  ['cancelled before the end', (log) => Object.assign(log, { outcome: { state: 'CANCELED' } })],
])('a game %s is left out', (leftOut, change) => {
  expect(read(changed(change))).toEqual({ leftOut });
});

const opening = ({ missions }) => missions[0].proposals[0];

test.each([
  ['at outcome.roles[1].role', ({ outcome }) => Object.assign(outcome.roles[1], { role: 'LOYAL' })],
  ['at players', ({ players }) => players.pop()],
  ['two players are called "A"', ({ players }) => Object.assign(players[1], { name: 'A' })],
  ['list of roles, a player is missing', ({ outcome }) => outcome.roles.pop()],
  ['has 2 spies, not 3', ({ outcome }) => Object.assign(outcome.roles[1], { role: 'EVIL MINION' })],
  ['in mission 1, no team is proposed', (log) => Object.assign(log, { missions: [] })],
  ['proposal 2, the leader is "A", not "C"', ({ players }) => players.reverse()],
  ['proposal 1, "Z" is not one of the players', (log) => opening(log).votes.push('Z')],
  ['"A" is listed twice', (log) => opening(log).votes.push('A')],
  ['the team has 1 member, not 2', (log) => opening(log).team.pop()],
  ['a team with 3 of 5 votes is REJECTED', (log) => opening(log).votes.push('C')],
  ['in mission 4, the card of "A" is missing', ({ outcome }) => outcome.votes.pop()],
  ['more cards than members', ({ outcome }) => Object.assign(outcome.votes[0], { A: true })],
  [
    'counts 1 sabotage, but the spies played 0',
    ({ outcome }) => Object.assign(outcome.votes[0], { D: true, C: false }),
  ],
  [
    'records FAIL, but the rules give SUCCESS',
    ({ missions }) => Object.assign(missions[1], { state: 'FAIL' }),
  ],
  [
    'the rules have mission 2 next',
    ({ missions }) => missions[0].proposals.push(missions[1].proposals[0]),
  ],
  ['the game is already over', (log) => log.missions[4].proposals.push(opening(log))],
  ['it stops before the end', ({ missions }) => missions.splice(3)],
  [
    'records GOOD_WIN, but the rules give EVIL_WIN',
    ({ outcome }) => Object.assign(outcome, { state: 'GOOD_WIN' }),
  ],
])('damage is named: %s', (cause, change) => {
  expect(() => read(changed(change))).toThrow(cause);
});

test('a log that is cut short is named', () => {
  expect(() => readText(JSON.stringify(smallLog()).slice(0, -9))).toThrow(
    new InputError('game is a damaged log: it is not JSON, or is cut short.'),
  );
});

test('random games of every size and ending come back move for move, and verify', () => {
  const endings = new Set();
  for (let game = 0; game < 120; game++) {
    const { log, actions } = randomLog(5 + (game % 6), `${game}`);
    const replay = decodeReplay(encodeReplay(read(log)));
    expect(replay.actions).toEqual(actions);
    verifyReplay(resistance, replay);
    endings.add(replay.outcome.reason);
  }
  expect(endings.size).toBe(3);
});

test('a mangled log is refused with a cause, or else gives a replay that verifies', () => {
  const random = new Random('mangle');
  const junk = [
    null,
    true,
    false,
    -1,
    0,
    2,
    1e300,
    '',
    'A',
    'E',
    '__proto__',
    'MERLIN',
    'APPROVED',
    'FAIL',
  ];
  const partsOf = (part) =>
    typeof part === 'object' && part !== null
      ? [part, ...Object.values(part).flatMap(partsOf)]
      : [];
  const verdicts = new Set();
  for (let trial = 0; trial < 3000; trial++) {
    const { log } = randomLog(5 + (trial % 6), `${trial % 30}`);
    const parts = partsOf(log);
    const part = random.pick(parts);
    const key = random.pick([...Object.keys(part), Array.isArray(part) ? part.length : 'A']);
    if (Array.isArray(part) && random.chance(0.3)) part.splice(key, 1);
    else
      part[key] = structuredClone(random.pick(random.chance(0.7) ? [...junk, undefined] : parts));
    let result = null;
    try {
      result = read(log);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
    if (result?.actions) verifyReplay(resistance, decodeReplay(encodeReplay(result)));
    verdicts.add(result ? (result.leftOut ?? 'read') : 'damaged');
  }
  expect(verdicts).toEqual(new Set(['damaged', 'read', 'with roles of Avalon']));
});
