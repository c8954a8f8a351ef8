import { loadScenarios, playMatch, Random, resimulate } from '@agon/engine';
import { describe, expect, test } from '@jest/globals';
import { moveOf, randomMove, saying } from '../actions.ts';
import { resistance } from '../game.ts';
import { sitDown } from '../testing/table.ts';
import { GLOSSARY } from './glossary.ts';

const { analysis } = resistance;

/** A log that keeps every call as `[method, ...arguments]`. */
function spyLog() {
  const calls = [];
  const methods = ['atom', 'choices', 'measure', 'share', 'quirk', 'trait'];
  const entries = methods.map((method) => [method, (...rest) => calls.push([method, ...rest])]);
  return { calls, log: Object.fromEntries(entries) };
}

/** A scripted game, in which the spies are the last seats. `calls` has those of the last turn. */
function watch(seats = 5, settings = {}) {
  const table = sitDown(seats, { spies: seats === 5 ? '3,4' : '4,5,6', ...settings });
  const { referee } = table;
  const { calls, log } = spyLog();
  const observer = analysis.observe(referee, log);
  const play = referee.play.bind(referee);
  referee.play = (actions) => {
    calls.length = 0;
    observer.beforeTurn(referee.toAct(), actions);
    play(actions);
    observer.afterTurn();
  };
  const reject = (times) => {
    for (let time = 0; time < times; time++) table.vote([]);
  };
  /** By seat, for those to whom it was open. */
  const logged = (name) =>
    Object.fromEntries(calls.filter((it) => it[2] === name).map((it) => [it[1], it[3]]));
  const choices = () => calls.filter((it) => it[0] === 'choices').map((it) => it[2]);
  return { ...table, observer, reject, logged, choices };
}

const SCRIPTS = {
  'a clean team': (it) => it.vote([1, 3], [0, 1]),
  'a team with a spy': (it) => it.vote([0, 2], [0, 3]),
  'a fifth attempt': (it) => [it.reject(4), it.vote([0, 1, 3], [0, 3])],
  'one of a failed team': (it) => [it.mission([3], [0, 3]), it.vote([2], [0, 1, 2])],
  'all of a failed team': (it) => [it.mission([3], [0, 3]), it.vote([2], [0, 1, 3])],
  'a proposal of others': (it) => it.play(() => [1, 2]),
  'a proposal of itself and a spy': (it) => it.play(() => [0, 4]),
  'a success kept': (it) => [it.mission([], [0, 2]), it.play(() => [0, 1, 2])],
  'a success dropped': (it) => [it.mission([], [0, 2]), it.play(() => [0, 1, 3])],
  'a failure kept': (it) => [it.mission([3], [0, 3]), it.play(() => [0, 1, 3])],
  'a failure dropped': (it) => [it.mission([3], [0, 3]), it.play(() => [1, 2, 4])],
  'a spy who picks both': (it) => [it.reject(3), it.play(() => [3, 4])],
  'a spy who goes alone': (it) => [it.reject(3), it.play(() => [3, 0])],
  'two spies on mission 1': (it) => it.mission([3], [3, 4]),
  'one spy on mission 2': (it) => [it.mission([]), it.mission([3, 0], [0, 1, 3])],
  'one spy after two successes': (it) => [it.mission([]), it.mission([]), it.mission([], [0, 3])],
  'two spies after two failures': (it) =>
    [
      [3, 4],
      [0, 3, 4],
      [3, 4],
    ].map((team) => it.mission([3], team)),
};

test.each([
  ['back a team with a spy as resistance', 'a team with a spy', { 1: false, 2: true }],
  ['back a team with a spy as resistance', 'a clean team', {}],
  ['back a team with a spy as resistance', 'a fifth attempt', {}],
  ['block a clean team as resistance', 'a clean team', { 1: false, 2: true }],
  ['block a clean team as resistance', 'a team with a spy', {}],
  ['back a team that it is not on as resistance', 'a team with a spy', { 1: false, 2: true }],
  ['back a member of a failed mission as resistance', 'one of a failed team', { 2: true }],
  ['back a provably unsafe team as resistance', 'one of a failed team', {}],
  ['back a provably unsafe team as resistance', 'all of a failed team', { 0: false, 2: true }],
  ['reject a fifth attempt as resistance', 'a fifth attempt', { 0: false, 1: false, 2: true }],
  ['reject a fifth attempt as a spy', 'a fifth attempt', { 3: false, 4: true }],
  ['reject a fifth attempt as a spy', 'a clean team', {}],
  ['back a clean team as a spy', 'a clean team', { 3: true, 4: false }],
  ['back a clean team as a spy', 'a team with a spy', {}],
  ['leave itself off its own team', 'a proposal of others', { 0: true }],
  ['leave itself off its own team', 'a spy who goes alone', { 3: false }],
  ['propose a member of a failed mission as resistance', 'a proposal of others', {}],
  ['propose a member of a failed mission as resistance', 'a failure kept', { 1: true }],
  ['propose a member of a failed mission as resistance', 'a failure dropped', { 1: false }],
  ['propose a provably unsafe team as resistance', 'a proposal of others', {}],
  ['propose a provably unsafe team as resistance', 'a failure kept', { 1: true }],
  ['propose a provably unsafe team as resistance', 'a failure dropped', { 1: false }],
  ['keep a team that succeeded as resistance', 'a success kept', { 1: true }],
  ['keep a team that succeeded as resistance', 'a success dropped', { 1: false }],
  ['keep a team that succeeded as resistance', 'a failure kept', {}],
  ['take a fellow spy along', 'a spy who picks both', { 3: true }],
  ['take a fellow spy along', 'a spy who goes alone', { 3: false }],
  ['take a fellow spy along', 'a proposal of itself and a spy', {}],
  ['sabotage the first mission', 'two spies on mission 1', { 3: true, 4: false }],
  ['sabotage the first mission', 'one spy on mission 2', {}],
  ['sabotage beside another spy', 'two spies on mission 1', { 3: true, 4: false }],
  ['sabotage beside another spy', 'two spies after two failures', {}],
  ['sabotage as the only spy aboard', 'one spy on mission 2', { 3: true }],
  ['sabotage as the only spy aboard', 'one spy after two successes', {}],
  ['hold back a deciding sabotage', 'one spy after two successes', { 3: true }],
  ['hold back a deciding sabotage', 'two spies after two failures', { 3: false, 4: true }],
  ['hold back a deciding sabotage', 'one spy on mission 2', {}],
  ['yes votes on the first mission', 'a clean team', { 2: 0, 3: 1, 4: 0 }],
  ['yes votes on the first mission', 'one of a failed team', {}],
  ['frame an innocent', 'a clean team', {}],
])('"%s", at %s, is %j', (name, script, expected) => {
  const table = watch();
  SCRIPTS[script](table);
  expect(table.logged(name)).toEqual(expected);
});

test('one spy on a starred mission makes a team neither clean nor unsafe, and has no deciding card', () => {
  const { mission, vote, play, logged } = watch(7);
  mission([]);
  mission([]);
  mission([4], [0, 1, 4]);
  vote(undefined, [0, 1, 2, 4]);
  expect(logged('back a team with a spy as resistance')).toEqual({});
  expect(logged('block a clean team as resistance')).toEqual({});
  play(() => 'support');
  expect(logged('hold back a deciding sabotage')).toEqual({});
});

test('the choices are the teams, the two votes, and the cards that count', () => {
  const { play, choices } = watch();
  const seen = [[0, 3], true, 'support'].map((move) => play(() => move) && choices());
  expect(seen).toEqual([[10], [2, 2, 2, 2, 2], [1, 2]]);
});

describe('talk', () => {
  const odds = (seat, chance) => ({ kind: 'odds', spies: [[seat, chance]] });
  const oneOf = (...seats) => ({ kind: 'accuse', seats, any: true });

  test.each([
    [3, 'bob is a spy', ['frame an innocent']],
    [3, odds(1, 0.7), ['frame an innocent']],
    [3, oneOf(0, 1), ['frame an innocent']],
    [3, oneOf(0, 4), []],
    [3, odds(1, 0.6), []],
    [3, 'I trust eve', ['cover for a fellow spy']],
    [3, odds(4, 0.2), ['cover for a fellow spy']],
    [3, { kind: 'vouch', seats: [0, 3] }, []],
    [3, { kind: 'accuse', seats: [0, 4] }, ['frame an innocent', 'sell out a fellow spy']],
    [0, 'dee is a spy', ['accuse a spy as resistance']],
    [0, 'bob is a spy', ['accuse an innocent as resistance']],
    [0, 'vote no', ['vote against its stated stance']],
    [0, 'this team is good', []],
  ])(
    'seat %i, which says %j and approves, takes %j at that vote only',
    (speaker, message, taken) => {
      const { play, vote, logged } = watch(5, { talk: 1 });
      const takenNow = () => Object.keys(GLOSSARY).filter((name) => logged(name)[speaker] === true);
      play(() => [0, 3]);
      play((seat) => saying(null, seat === speaker ? [message] : []));
      expect(logged('number of messages per decision')).toEqual({
        0: 0,
        1: 0,
        2: 0,
        3: 0,
        4: 0,
        [speaker]: 1,
      });
      play((seat) => seat === speaker);
      expect(takenNow()).toEqual(taken);
      vote([speaker], [0, 3]);
      expect(taken.filter((name) => logged(name)[speaker])).toEqual([]);
    },
  );

  test('a stance on a mission is about no team that is still to be voted on', () => {
    const { play, vote, logged } = watch(5, { talk: 1 });
    vote();
    play(() => saying('support', ['vote no']));
    vote();
    expect(logged('vote against its stated stance')).toEqual({});
  });
});

test('the race rises with a success, and falls to its floor with five rejections', () => {
  const { observer, mission, reject } = watch();
  const race = () => observer.signals(0)[0];
  expect(race()).toBe(0);
  mission([]);
  expect(race()).toBeCloseTo(Math.log(11 / 5));
  reject(5);
  expect(race()).toBe(-5);
});

test('over random games, all that is logged is in order, and every name of the glossary is', async () => {
  const random = new Random('analysis');
  const names = new Set();
  for (let game = 0; game < 90; game++) {
    const seats = 5 + (game % 6);
    const lines = ['#1 is a spy', 'I trust #2', 'vote no', 'who do you suspect?', 'hello'];
    const create = ({ briefing }) => ({
      act: (view) =>
        saying(randomMove(briefing, view, random), random.chance(0.2) ? [random.pick(lines)] : []),
    });
    const replay = await playMatch({
      game: resistance,
      scenario: loadScenarios(resistance, { talk: game % 4 })[0],
      players: Array.from({ length: seats }, () => ({ name: 'random', create })),
      seed: `${game}`,
    });
    const { calls, log } = spyLog();
    const faults = [];
    let [observer, acting, choosing] = [null, [], []];
    const beforeTurn = (toAct, actions) => {
      acting = toAct;
      choosing = moveOf(actions[0]) === null ? [] : toAct;
      observer.beforeTurn(toAct, actions);
    };
    // This throws if the outcome is not that of the match which nobody observed.
    for (const referee of resimulate(resistance, replay, beforeTurn)) {
      if (observer) observer.afterTurn();
      else observer = analysis.observe(referee, log);
      const turn = calls.splice(0);
      const of = (...methods) => turn.filter(([method]) => methods.includes(method));
      const atoms = of('atom').map(([, seat, name]) => `${seat} ${name}`);
      if (new Set(atoms).size < atoms.length) faults.push(atoms);
      faults.push(...of('atom').filter(([, seat]) => !acting.includes(seat)));
      faults.push(...of('quirk').filter(([, , , value]) => value !== (value & 15)));
      if (`${of('choices').map(([, seat]) => seat)}` !== `${choosing}`) faults.push(of('choices'));
      const signals = observer.signals(0);
      if (signals.length !== 11 || !signals.every(Number.isFinite)) faults.push(signals);
      for (const [, , name] of of('atom', 'measure', 'share')) names.add(name);
      for (const [, name] of of('trait')) names.add(name);
    }
    expect(faults).toEqual([]);
    expect(observer.signals(0)[0] > 0).toBe(replay.outcome.reason === 'three successes');
  }
  expect([...names].sort()).toEqual(Object.keys(GLOSSARY).sort());
});
