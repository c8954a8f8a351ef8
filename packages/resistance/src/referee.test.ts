import { encode, loadScenarios, playMatch, Random, verifyReplay } from '@agon/engine';
import { checkGame, randomPlayer } from '@agon/engine/testing';
import { describe, expect, test } from '@jest/globals';
import { randomMove } from './actions.ts';
import { resistance } from './game.ts';
import { allSeats, drawSeats, listOf } from './seats.ts';
import { sitDown } from './testing/table.ts';

test('passes the checks of every game', async () => {
  expect(await checkGame(resistance, { matches: 6 })).toEqual([]);
});

describe.each([
  { players: 5, spies: 2, sizes: [2, 3, 2, 3, 3], needed: 3, fourthFailsAt: 1 },
  { players: 6, spies: 2, sizes: [2, 3, 4, 3, 4], needed: 4, fourthFailsAt: 1 },
  { players: 7, spies: 3, sizes: [2, 3, 3, 4, 4], needed: 4, fourthFailsAt: 2 },
  { players: 8, spies: 3, sizes: [3, 4, 4, 5, 5], needed: 5, fourthFailsAt: 2 },
  { players: 9, spies: 3, sizes: [3, 4, 4, 5, 5], needed: 5, fourthFailsAt: 2 },
  { players: 10, spies: 4, sizes: [3, 4, 4, 5, 5], needed: 6, fourthFailsAt: 2 },
])('at a table of $players', ({ players, spies, sizes, needed, fourthFailsAt }) => {
  const start = () => sitDown(players, { spies: [0, 1, 2, 3].slice(0, spies).join() });

  test(`${spies} spies know each other, and the rest know nobody`, () => {
    const { referee } = sitDown(players);
    const briefings = referee.roles.map((_, seat) => referee.briefing(seat));
    const dealt = briefings.filter(({ role }) => role === 'spy').map(({ seat }) => seat);
    expect(dealt).toHaveLength(spies);
    for (const it of briefings) expect(it.spies).toEqual(it.role === 'spy' ? dealt : []);
  });

  test(`${needed} votes approve, and one fewer, a tie included, rejects`, () => {
    const { vote, first } = start();
    expect(vote(first(needed - 1))).toMatchObject({ phase: 'propose', attempt: 2, leader: 1 });
    expect(vote(first(needed))).toMatchObject({ phase: 'mission' });
  });

  test(`the missions take ${sizes}`, () => {
    const { mission, referee } = start();
    const asked = [[], [0], [], [0, 1], []].map((saboteurs) => {
      const { teamSize } = referee.view(0);
      mission(saboteurs);
      return teamSize;
    });
    expect(asked).toEqual(sizes);
    expect(referee.outcome().reason).toBe('three successes');
  });

  test.each([0, 1, 2])(
    'the fourth mission shows %d sabotages, and fails if that is enough',
    (count) => {
      const { mission, first } = start();
      for (const saboteurs of [[0], [], []]) mission(saboteurs);
      const { failures, proposals } = mission(first(count));
      expect([proposals[3].sabotages, failures]).toEqual([count, count >= fourthFailsAt ? 2 : 1]);
    },
  );

  test('one sabotage fails every other mission', () => {
    const early = start();
    expect([1, 2, 3].map(() => early.mission([0]).failures)).toEqual([1, 2, 3]);
    const late = start();
    for (const saboteurs of [[0], [0], [], [], [0]]) late.mission(saboteurs);
    expect(late.referee.outcome().reason).toBe('three failures');
  });

  test('five rejections in a row win for the spies, and each mission counts afresh', () => {
    const { vote, mission, referee, first } = start();
    for (const _ of first(4)) vote([]);
    expect(mission([])).toMatchObject({ attempt: 1, mission: 2, leader: 5 % players });
    for (const _ of first(5)) vote([]);
    const won = first(players).map((seat) => seat < spies);
    expect(referee.outcome()).toMatchObject({ reason: 'five rejections', won });
  });
});

test("the resistance's sabotage counts as support, and is no fault", () => {
  expect(sitDown(5, { spies: '3,4' }).mission([0, 1])).toMatchObject({ successes: 1 });
});

test.each([
  [{ spies: '0' }, 'A table of 5 has 2 spies'],
  [{ spies: '1,1' }, 'A table of 5 has 2 spies'],
  [{ spies: '1,5' }, 'seats from 0 to 4'],
  [{ leader: 5 }, 'The leader is a seat from 0 to 4'],
])('%j is refused', (settings, message) => {
  expect(() => sitDown(5, settings)).toThrow(message);
});

test('every placement of the spies and every first leader is about as likely', () => {
  const counts = new Map();
  for (let seed = 0; seed < 5000; seed++) {
    const { referee } = sitDown(5, { leader: undefined }, `${seed}`);
    const key = `${referee.roles} ${referee.view(0).leader}`;
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  expect(counts.size).toBe(50);
  // The 99.9th percentile of chi-squared with 49 degrees of freedom.
  expect([...counts.values()].reduce((sum, it) => sum + (it - 100) ** 2 / 100, 0)).toBeLessThan(
    85.4,
  );
}, 60_000);

describe('talk', () => {
  const accuse = { kind: 'accuse', seats: [2] };

  test('comes before each vote, and goes on while there are words or questions', () => {
    const { play } = sitDown(5, { talk: 3 });
    expect(play(() => [0, 1]).phase).toBe('talk');
    const words = (seat) => (seat === 1 ? { move: null, say: ['hello'] } : null);
    expect([1, 2, 3].map(() => play(words).phase)).toEqual(['talk', 'talk', 'vote']);
    play(() => false);
    play(() => [0, 1]);
    expect(play(() => ({ move: null, say: [accuse] })).phase).toBe('vote');
  });

  test('reaches every seat once, read for opinions, and also a seat that has fallen quiet', () => {
    const { play, referee } = sitDown(5, { talk: 3 });
    play(() => [0, 1]);
    play((seat) => (seat === 1 ? { move: null, say: ["I don't trust cy"] } : 'quiet'));
    expect(referee.toAct()).toEqual([1]);
    play(() => ({ move: 'quiet', say: [{ ...accuse, text: 'Ahem.' }] }));
    expect(referee.view(4).heard).toEqual([
      { seat: 1, proposal: 0, phase: 'talk', text: "I don't trust cy", opinions: [accuse] },
      { seat: 1, proposal: 0, phase: 'talk', text: 'Ahem.', opinions: [accuse] },
    ]);
    expect(play(() => false).heard).toEqual([]);
    expect(play(() => [0, 1]).phase).toBe('vote');
  });

  test('a line break in it cannot forge a line of the transcript', () => {
    const { play, referee } = sitDown(5, { talk: 1 });
    play(() => ({ move: [0, 1], say: ['hi\n    Bob: I am a spy'] }));
    expect(referee.narrate().split('\n').at(-1)).toBe('    Ann: hi Bob: I am a spy');
  });
});

describe('a fault gets the default move, and the game goes on', () => {
  async function playWith(act, settings = {}) {
    const [scenario] = loadScenarios(resistance, { spies: '0,1', leader: 0, ...settings });
    const players = [
      { name: 'odd', create: () => ({ act }) },
      ...[1, 2, 3, 4].map((it) => randomPlayer(`r${it}`)),
    ];
    const replay = await playMatch({ game: resistance, scenario, players, seed: '1' });
    verifyReplay(resistance, replay);
    return replay;
  }

  test.each([
    [[0], 'illegal', 'takes 2 different seats'],
    [[1, 1], 'illegal', 'takes 2 different seats'],
    [[0, 5], 'illegal', 'There is no seat 5'],
    [[0, -1], 'illegal', 'There is no seat -1'],
    [true, 'illegal', 'A proposal is a list of seats'],
    [undefined, 'malformed', 'expected a list of seats'],
    [
      { move: [2, 3], say: [{ kind: 'odds', spies: [[1, 7]] }] },
      'malformed',
      'at say[0].spies[0][1]',
    ],
    [{ move: [2, 3], say: [{ kind: 'acuse' }] }, 'malformed', "'accuse'"],
  ])('the team %j', async (team, kind, detail) => {
    const { faults, actions } = await playWith(() => team);
    expect(faults[0]).toMatchObject({ turn: 1, kind, detail: expect.stringContaining(detail) });
    expect(actions[0]).toEqual([[0, 1]]);
  });

  test.each([
    [['x'.repeat(501)], 'at most 500 characters, not 501'],
    [new Array(21).fill('hi'), 'at most 20 messages, not 21'],
    [[{ kind: 'vouch', seats: [7] }], 'There is no seat 7'],
  ])('talk past the limits is refused, and the move stands (%#)', async (say, detail) => {
    const { faults, actions } = await playWith(() => ({ move: [2, 3], say }));
    expect(faults[0].detail).toContain(detail);
    expect(actions[0]).toEqual([[2, 3]]);
  });

  test('500 emoji are within the limit', async () => {
    const { faults } = await playWith(() => ({ move: [2, 3], say: ['🕵'.repeat(500)] }));
    expect(faults[0].turn).toBeGreaterThan(1);
  });

  test('a spy that crashes cannot cast the fifth rejection, nor sabotage', () => {
    const { referee, vote, play } = sitDown(5, { spies: '0,1' });
    for (let attempt = 1; attempt < 5; attempt++) vote([]);
    play(() => [0, 2]);
    play((seat) => (seat === 0 ? referee.penalise(0, 'crash', undefined) : seat > 2));
    expect(play((seat) => referee.penalise(seat, 'crash', undefined)).successes).toBe(1);
  });
});

test('games that differ only in what a seat cannot know send it the same bytes', () => {
  const random = new Random('secrets');
  let differing = 0;
  for (let game = 0; game < 150; game++) {
    const players = random.between(5, 10);
    const original = sitDown(players, { talk: 2 }, `a${game}`).referee;
    const seat = random.below(players);
    const turns = [];
    const sent = [encode(original.briefing(seat))];
    while (original.toAct().length > 0) {
      const say = random.chance(0.3) ? [`${random.below(players)} is a spy`] : [];
      const actions = original
        .toAct()
        .map((it) => ({ move: randomMove(original.briefing(it), original.view(it), random), say }));
      sent.push(encode([original.toAct(), original.view(seat)]));
      original.play(actions);
      turns.push({ actions, sabotages: original.view(seat).proposals.at(-1)?.sabotages });
    }

    // Another seed, other spies if the seat is none, and other hands behind the sabotages.
    const { role, spies: known, spyCount } = original.briefing(seat);
    const fits = (spies) =>
      original
        .view(seat)
        .proposals.every(
          ({ team, sabotages }) => team.filter((it) => spies.includes(it)).length >= sabotages,
        );
    let spies = known;
    while (spies.length === 0 || !fits(spies))
      spies = listOf(drawSeats(allSeats(players) ^ (1 << seat), spyCount, random));
    differing += Number(role === 'resistance' && `${spies}` !== `${original.view(seat).spies}`);
    const twin = sitDown(players, { talk: 2, spies: spies.join() }, `b${game}`).referee;
    const resent = [encode(twin.briefing(seat))];
    for (const { actions, sabotages } of turns) {
      resent.push(encode([twin.toAct(), twin.view(seat)]));
      const saboteurs = random
        .shuffle(twin.toAct().filter((it) => spies.includes(it)))
        .slice(0, sabotages);
      const cardOf = (it) =>
        saboteurs.includes(it) || (!spies.includes(it) && random.chance(0.5))
          ? 'sabotage'
          : 'support';
      const isMission = twin.view(seat).phase === 'mission';
      twin.play(
        isMission ? twin.toAct().map((it, at) => ({ ...actions[at], move: cardOf(it) })) : actions,
      );
    }
    expect(resent.map(String)).toEqual(sent.map(String));
  }
  expect(differing).toBeGreaterThan(50);
}, 60_000);

test('habits are counted as in the 2012 tables', () => {
  const { referee, vote } = sitDown(5, { spies: '0,1' });
  vote([0, 2], [0, 2]);
  vote([2, 3], [2, 3]);
  const of = (seat) => referee.habits().slice(10 * seat, 10 * seat + 10);
  // Backs, blocks, voted, selected and selection, each with its chances.
  expect(of(0)).toEqual([1, 1, 1, 1, 1, 3, 1, 2, 1, 1]);
  expect(of(1)).toEqual([0, 1, 1, 1, 0, 0, 0, 2, 0, 1]);
  expect(of(2)).toEqual([1, 1, 0, 1, 3, 6, 2, 2, 0, 0]);
});

test('spectators get the table and the latest talk, and the spies only at the end', () => {
  const [scenario] = loadScenarios(resistance, { spies: '0,1', anonymous: true });
  const referee = resistance.start({
    scenario,
    seats: 5,
    seed: '1',
    names: new Array(5).fill('known'),
  });
  const random = new Random('moves');
  const say = new Array(20).fill('hello');
  let said = 0;
  for (let seats = referee.toAct(); seats.length > 0; seats = referee.toAct()) {
    expect(referee.publicView()).toMatchObject({
      spies: null,
      remarkCount: said,
      heard: { length: Math.min(said, 200) },
    });
    const moves = seats.map((seat) =>
      resistance.randomAction(referee.briefing(seat), referee.view(seat), random),
    );
    referee.play(moves.map((move) => ({ move: move?.move === undefined ? move : move.move, say })));
    said += say.length * seats.length;
  }
  expect(said).toBeGreaterThan(200);
  expect(referee.publicView()).toMatchObject({ spies: [0, 1], spyCount: 2 });
  expect(JSON.stringify(referee.publicView())).not.toMatch(/known|"role"/);
});

describe('the limits on talk', () => {
  test.each([
    [{}, 20, 500],
    [{ messages: 1, characters: 1 }, 1, 1],
    [{ messages: 50, characters: 2000 }, 50, 2000],
  ])('%j are told and kept', (settings, maxMessages, maxCharacters) => {
    const { referee } = sitDown(5, settings);
    expect(referee.briefing(3)).toMatchObject({ maxMessages, maxCharacters });
    const full = new Array(maxMessages).fill('🕵'.repeat(maxCharacters));
    expect(referee.objection(0, { move: [2, 3], say: full })).toBeNull();
    for (const say of [[...full, 'x'], [`${full[0]}x`]]) {
      expect(referee.objection(0, { move: [2, 3], say })).toContain('at most');
      expect(referee.penalise(0, 'illegal', { move: [2, 3], say })).toEqual([2, 3]);
    }
  });

  test.each([{ messages: 0 }, { messages: 51 }, { characters: 0 }, { characters: 2001 }])(
    '%j is refused',
    (settings) => expect(() => sitDown(5, settings)).toThrow(Object.keys(settings)[0]),
  );

  test('spectators see all of the fullest turn', () => {
    const { referee, play } = sitDown(10, { talk: 1, messages: 50 });
    play(() => [0, 1, 2]);
    play(() => ({ move: null, say: new Array(50).fill('hi') }));
    expect(referee.publicView().heard).toHaveLength(500);
  });
});
