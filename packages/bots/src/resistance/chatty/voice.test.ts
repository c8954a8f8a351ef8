import {
  deepCopy,
  loadScenarios,
  parseOptions,
  playByReflex,
  playMatch,
  Random,
} from '@agon/engine';
import { messagesOf, resistance } from '@agon/resistance';
import { describe, expect, test } from '@jest/globals';
import { Banter } from './banter.ts';
import { chattyBots } from './bots.ts';

const NAMES = ['Ann', 'Bob', 'Cy', 'Dee', 'Eve', 'Fay', 'Gus'];
const budget = { steps: 1 };

function chatty(id, given = {}) {
  const bot = chattyBots.find((it) => it.id === id);
  return {
    name: id,
    create: (context) => bot.create(context, parseOptions(bot.options, given, id)),
  };
}

/** Everything that is said in a game, with the view that its speaker had. */
function overhear(players, seed, settings = {}) {
  const said = [];
  const [scenario] = loadScenarios(resistance, { anonymous: true, ...settings });
  const listen = (player) => ({
    name: player.name,
    create(context) {
      const bot = player.create(context);
      return {
        act(view) {
          const action = bot.act(view, budget);
          for (const message of messagesOf(action)) {
            said.push({
              ...context.briefing,
              view: deepCopy(view),
              message,
              text: message.text ?? message,
            });
          }
          return action;
        },
      };
    },
  });
  expect(playByReflex(resistance, players.map(listen), scenario, seed, budget)).toBeDefined();
  return said;
}

describe('over 30 games', () => {
  const games = Array.from({ length: 30 }, (_, seed) =>
    overhear(new Array(seed % 3 ? 5 : 7).fill(chatty('chatty')), `${seed}`),
  );

  test('no bot says a sentence twice in a game', () => {
    for (const said of games)
      expect(new Set(said.map(({ seat, text }) => `${seat} ${text}`)).size).toBe(said.length);
  });

  const gone = ({ proposals }, mission) =>
    proposals.find((it) => it.mission === +mission && it.approved);
  const hasFailed = (it, missions) => it.sabotages >= missions[it.mission - 1].failsAt;
  const failed = ({ view, missions }) =>
    view.proposals.filter((it) => it.sabotages !== null && hasFailed(it, missions));

  test.each([
    [
      '(?:was|were) on mission (\\d), which had (\\d) sabotage',
      (it, who, mission, count) =>
        gone(it.view, mission).team.includes(who) && gone(it.view, mission).sabotages === +count,
    ],
    [
      '(?:was|were) on missions? (\\d[\\d, and]*), which had no sabotage',
      (it, who, list) =>
        list
          .match(/\d/g)
          .every(
            (mission) =>
              gone(it.view, mission).team.includes(who) && gone(it.view, mission).sabotages === 0,
          ),
    ],
    [
      '(?:was|were) on both failed missions',
      (it, who) => failed(it).filter(({ team }) => team.includes(who)).length === 2,
    ],
    [
      '(?:has|have) not been on a failed mission',
      (it, who) =>
        it.view.proposals.every((past) => !failed(it).includes(past) || !past.team.includes(who)),
    ],
    [
      '(?:was|were) with me on mission (\\d), which had (\\d) \\w+ and none of mine',
      (it, who, mission, count) =>
        [who, it.seat].every((seat) => gone(it.view, mission).team.includes(seat)) &&
        gone(it.view, mission).sabotages === +count,
    ],
    [
      'picked the team that failed mission (\\d)',
      (it, who, mission) =>
        gone(it.view, mission).leader === who && hasFailed(gone(it.view, mission), it.missions),
    ],
    [
      'voted (for|against) the team that (failed|won) mission (\\d)',
      (it, who, vote, result, mission) =>
        gone(it.view, mission).votes[who] === (vote === 'for') &&
        hasFailed(gone(it.view, mission), it.missions) === (result === 'failed'),
    ],
  ])('it is true whenever someone "%s"', (clause, isTrue) => {
    const pattern = new RegExp(`\\b(${NAMES.join('|')}|I|you|they) ${clause}`);
    const claims = games.flat().filter(({ text }) => pattern.test(text));
    expect(claims.length).toBeGreaterThan(0);
    for (const claim of claims) {
      const [, subject, ...parts] = pattern.exec(claim.text);
      const named = NAMES.includes(subject) ? subject : claim.text.match(NAMES.join('|'))?.[0];
      const who = subject === 'I' ? claim.seat : NAMES.indexOf(named);
      if (!isTrue(claim, who, ...parts)) throw new Error(`This is false: ${claim.text}`);
    }
  });

  test('nothing is left for the referee to read, or misread', () => {
    expect(games.flat().filter(({ message }) => typeof message === 'string')).toEqual([]);
  });
});

test('with lying off, only the resistance speaks', () => {
  const roles = overhear(new Array(5).fill(chatty('hothead', { lie: false })), '1').map(
    ({ role }) => role,
  );
  expect(new Set(roles)).toEqual(new Set(['resistance']));
});

test.each([
  ['bob, why did you vote yes?', /^Ann, I (actually )?voted (yes|no) because /],
  ['bob, who do you suspect?', /Ann/],
  ['what do you think of me, bob?', /Ann/],
  ['bob is a spy', /Ann/],
])('a bot answers %j', (question, answer) => {
  // Ann fails mission 1 beside Bob, and speaks in the next round of talk.
  const ann = {
    name: 'Ann',
    create: () => ({
      act({ phase, mission, teamSize }) {
        if (phase === 'talk') return { move: null, say: mission === 2 ? [question] : [] };
        return { propose: [0, 1, 2].slice(0, teamSize), vote: true, mission: 'sabotage' }[phase];
      },
    }),
  };
  const said = overhear([ann, ...new Array(4).fill(chatty('diplomat'))], '1', {
    spies: '0,4',
    leader: 0,
  });
  const replies = said.filter(
    ({ seat, view }) => seat === 1 && view.heard.some(({ text }) => text === question),
  );
  expect(replies[0].text).toMatch(answer);
});

test('a story grows a word at a time, takes a word from a person, and ends', () => {
  const tellers = [0, 1].map((seat) => new Banter(seat, new Random('story', seat)));
  const lines = [];
  const tell = (seat, text) => {
    for (const teller of tellers) teller.hear([{ seat, text }]);
  };
  for (let turn = 0; turn < 60; turn++) {
    const text = tellers[turn % 2].speak();
    if (text === undefined) continue;
    tell(turn % 2, text);
    if (lines.push(text) === 1) tell(2, '+ walrus');
  }
  expect(lines.at(-1)).toMatch(/^Story: [A-Z]\w+ walrus \w+( \w+){2,6}\.$/);
  for (let at = 1; at < lines.length; at++) expect(lines[at]).toContain(lines[at - 1].slice(0, -1));
});

test.each([
  { messages: 1, characters: 1 },
  { messages: 2, characters: 60 },
])('they keep within %j, and still give opinions', async (limits) => {
  const [scenario] = loadScenarios(resistance, limits);
  const players = ['analyst', 'hothead', 'diplomat', 'joker', 'joker'].map((id) => chatty(id));
  for (const seed of ['1', '2', '3']) {
    const { faults, actions } = await playMatch({ game: resistance, scenario, players, seed });
    expect(faults).toEqual([]);
    expect(
      actions
        .flat()
        .flatMap(messagesOf)
        .map(({ kind }) => kind),
    ).toContain('stance');
  }
});
