import { readFileSync } from 'node:fs';
import { Random } from '@agon/engine';
import { expect, test } from '@jest/globals';
import { actionSchema, MAX_CHARACTERS, objectionToTalk } from '../actions.ts';
import { allSeats, drawSeats, listOf } from '../seats.ts';
import { TOPICS } from '../types.ts';
import { parseTalk } from './parse.ts';

import { renderOpinion } from './render.ts';

const SCENE = {
  names: ['Ann', 'Bob', 'Cy', 'Dee', 'Eve', 'random', 'bots/rule-follower.py', 'human'],
  speaker: 7,
  leader: 2,
  team: [1, 2, 3],
};

const PHRASINGS = readFileSync(new URL('phrasings.txt', import.meta.url), 'utf8')
  .split('\n')
  .filter((line) => line.includes(' =>'))
  .map((line) => line.split(/ => ?/));

function summaryOf(opinion) {
  const { kind, seats, spies, topic, about, approve, to } = opinion;
  if (kind === 'odds') return `odds ${spies.map((pair) => pair.join('=')).join(' ')}`;
  if (kind === 'stance') return approve ? 'approve' : 'reject';
  if (kind !== 'ask') return `${opinion.any ? 'any' : kind} ${seats.join('')}`;
  const vote = approve === undefined ? undefined : approve ? 'yes' : 'no';
  const parts = [kind, topic, about, vote, to === undefined ? undefined : `to ${to}`];
  return parts.filter((part) => part !== undefined).join(' ');
}

const read = (text, scene = {}) =>
  parseTalk(text, { ...SCENE, ...scene })
    .map(summaryOf)
    .join('; ');

test('phrasings are read as they are labelled', () => {
  const misread = PHRASINGS.filter(([text, label]) => read(text) !== label);
  expect(misread.map(([text, label]) => ({ text, label, read: read(text) }))).toEqual([]);
});

const ODD_TABLE = [
  'Marguerite',
  'RuleFollower',
  'Дарья',
  '小明',
  'Mary Ann',
  'r2-d2',
  'Will',
  'joker',
];

test.each([
  ['marg is a spy', 'accuse 0'],
  ['margeurite is a spy', 'accuse 0'],
  ["I trust Marguerite's votes", 'vouch 0'],
  ['rule follower is clean', 'vouch 1'],
  ['take ДАРЬЯ and 小明', 'suggest 23'],
  ['mary ann is evil', 'accuse 4'],
  ['R2-D2 is sus', 'accuse 5'],
  ['will is a spy', 'accuse 6'],
  ['I will take @will', 'suggest 6'],
  ['I will reject', 'reject'],
  ['that joke is bad', ''],
  ['the rule is fine', ''],
  ['mar is a spy', ''],
  ['zed is a spy', ''],
  ['8 is a spy', ''],
  ['one of 3 and 9 is a spy', ''],
])('at a table of odd names, %j is read as %j', (text, label) => {
  expect(read(text, { names: ODD_TABLE })).toBe(label);
});

test('a bot with several seats is meant only with its seat added, or by its full name', () => {
  const names = ['random', 'random', 'bots/rock.py:depth=2', 'hippie', 'human'];
  expect(read('random is a spy', { names, speaker: 4 })).toBe('');
  expect(read('random-1 is a spy', { names, speaker: 4 })).toBe('accuse 1');
  expect(read('bots/rock.py:depth=2 is a spy', { names, speaker: 4 })).toBe('accuse 2');
});

test("an arena's bot goes by its team", () => {
  const names = ['Night Owls/main@3', 'Foxes/main@3', 'random', 'hippie', 'human'];
  expect(read('night owls is a spy', { names, speaker: 4 })).toBe('accuse 0');
  expect(read('I trust Foxes', { names, speaker: 4 })).toBe('vouch 1');
});

test('before a team is proposed, "this team" names nobody', () => {
  expect(read('there is a spy on this team', { team: null })).toBe('');
});

const NAMES = [
  ...ODD_TABLE,
  ...`Ann|ann|Bob|Bobby|Bobs|Eve|random|random|random-1|hippie|human|me|I|you|spy|not|and|trust
    |team|leader|red|this|why|a|3|007|#2|p1|player 1|50%|0.5|2-1|Ann and Bob|Ann, Bob|Ann Bob
    |O'Neil|Bob's|Dr. Who|a?b|???|🙂|| |x_y|x-y|İpek|Zoë|Kelly|my-bot|it-bot|we-bot|trust Ann
    |I think|a spy|__proto__|constructor|(a+)+$|bots/rock.py:depth=2|cmd:python3 my_bot.py
    |${'x'.repeat(99)}`.split(/(?:\n +)?\|/),
];

const pick = (random, list) => list[random.below(list.length)];

function drawScene(random) {
  const names = Array.from({ length: random.between(5, 10) }, () => pick(random, NAMES));
  const team = random.chance(0.3) ? null : listOf(drawSeats(allSeats(names.length), 3, random));
  return { names, speaker: random.below(names.length), leader: random.below(names.length), team };
}

function drawOpinion(random, players) {
  const seats = listOf(drawSeats(allSeats(players), random.between(1, players), random));
  const kind = pick(random, ['odds', 'accuse', 'vouch', 'suggest', 'avoid', 'stance', 'ask']);
  if (kind === 'odds') return { kind, spies: seats.map((it) => [it, random.below(101) / 100]) };
  if (kind === 'stance') return { kind, approve: random.chance(0.5) };
  if (kind !== 'ask') {
    const isAny = kind === 'accuse' && seats.length > 1 && random.chance(0.5);
    return { kind, seats, ...(isAny && { any: true }) };
  }
  const topic = pick(random, TOPICS);
  return {
    kind,
    topic,
    ...(random.chance(0.5) && { to: random.below(players) }),
    ...(topic === 'player' && { about: random.below(players) }),
    ...(topic === 'vote' && random.chance(0.7) && { approve: random.chance(0.5) }),
  };
}

test('every rendered opinion is read back, whatever the names', () => {
  const random = new Random('1', 'rendered');
  const misread = [];
  for (let table = 0; table < 500; table++) {
    const scene = drawScene(random);
    for (let count = 0; count < 20; count++) {
      const opinion = drawOpinion(random, scene.names.length);
      const text = renderOpinion(opinion, scene.speaker, scene.names);
      const opinions = parseTalk(text, scene);
      if (JSON.stringify(opinions) !== JSON.stringify([opinion])) {
        misread.push({ text, meant: summaryOf(opinion), read: opinions.map(summaryOf).join('; ') });
      }
    }
  }
  expect(misread.slice(0, 10)).toEqual([]);
});

test('a seat that is listed twice is said once', () => {
  expect(renderOpinion({ kind: 'accuse', seats: [1, 1] }, 0, SCENE.names)).toBe(
    'I think Bob is a spy.',
  );
});

test('any text gives opinions that a bot could have sent', () => {
  const random = new Random('1', 'fuzz');
  const words = PHRASINGS.flatMap(([text]) => text.split(' '));
  const noise = [
    ...'?!.,:;%#@&/-\'"\n\0\u001b\u200b',
    '\ud83d',
    '999%',
    '1.5',
    '1e-9',
    '0x1%',
    '9',
    '99',
  ];
  for (let table = 0; table < 200; table++) {
    const scene = random.chance(0.5) ? drawScene(random) : SCENE;
    const drawWord = () => pick(random, pick(random, [words, words, words, noise, scene.names]));
    for (let count = 0; count < 100; count++) {
      const length = random.below(random.chance(0.1) ? 100 : 10);
      const text = Array.from({ length }, drawWord).join(random.chance(0.95) ? ' ' : '');
      for (const opinion of parseTalk(text.slice(0, MAX_CHARACTERS), scene)) {
        const seats = opinion.seats ?? opinion.spies?.map(([seat]) => seat) ?? [];
        const isValid =
          actionSchema.safeParse({ move: null, say: [opinion] }).success &&
          objectionToTalk([opinion], scene.names.length, { maxMessages: 1, maxCharacters: 1 }) ===
            null &&
          !Object.values(opinion).includes(undefined) &&
          seats.every((seat, at) => at === 0 || seat > seats[at - 1]);
        if (!isValid) throw new Error(`${JSON.stringify(text)} gave ${JSON.stringify(opinion)}`);
      }
    }
  }
});

test.each(
  ['I ', 'bob, ', 'dee? ', 'not ', '1 or ', 'x', PHRASINGS.map(([text]) => text).join(' ')].map(
    (it) => [it],
  ),
)('the longest message allowed is read quickly (%#)', (unit) => {
  const text = ''.padEnd(MAX_CHARACTERS, unit);
  const timesMs = [0, 1, 2, 3, 4].map(() => {
    const start = performance.now();
    parseTalk(text, SCENE);
    return performance.now() - start;
  });
  expect(Math.min(...timesMs)).toBeLessThan(200);
});
