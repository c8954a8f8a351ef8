import { createHash } from 'node:crypto';
import { decodeReplay } from '@agon/engine';
import { expect } from '@jest/globals';
import { arenas, eventually } from '../../fixtures/arena.mjs';
import { barriersOn, browsers, MARKUP, PHONE, testWithChromium } from '../../fixtures/browser.mjs';
import { fakeRecognition, fakeSynthesis, withoutSpeech } from '../../fixtures/speech.mjs';
import { RESTING } from '../../fixtures/tables.mjs';
import { partsOf, wiretap } from '../../fixtures/wiretap.mjs';

const test = testWithChromium();
const { serve } = arenas();
const { visit } = browsers();

const contest = (name, options) =>
  `  ${name}: { game: resistance, options: { ${options} }, house: [analyst, hippie, bayes], ${RESTING} }`;
let served = null;
const arena = () => {
  const contests = [
    contest('spies', 'players: 5'),
    contest('curt', 'players: 5, leader: 1, characters: 40'),
    contest('mute', 'players: 5, leader: 1, talk: 0'),
  ];
  served ??= serve(['contests:', ...contests].join('\n'), [], { limits: ', tablesPerAddress: 40' });
  return served;
};

const button = (page, name) => page.getByRole('button', { name });
const chatBox = (page) => page.getByRole('textbox', { name: 'Say something' });
const said = (page, text) => page.getByRole('log').getByText(text, { exact: true });
const roleOn = (page) => page.locator('.rs-role').getAttribute('data-role');

/** Fills in the form, with null for a person. The game then goes faster than the form allows. */
async function openTable(page, name, others) {
  await page.route('**/api/tables', (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), speed: 50 } }),
  );
  await page.getByLabel('Your name').fill(name);
  for (const [at, bot] of others.entries()) {
    const select = page.getByLabel(`Seat ${at + 1}`);
    const option = select.getByRole('option', { name: bot ?? 'A person' });
    await select.selectOption(await option.getAttribute('value'));
  }
  await button(page, /Start the game|Open the table/).click();
}

/** The phase in which the person is next asked, or "over". */
async function nextDecision(page) {
  const scene = page.locator('.rs-scene:has([data-asked=true], [data-over=true])');
  return scene.locator('.rs-table').getAttribute('data-phase');
}

/** Both people and the hippie approve every team, and a person's team has both, so each plays a card. */
const TEAM = [0, 2, 1];
const BY_MOUSE = {
  async propose(page, team) {
    for (const seat of team) await page.locator('.rs-chair').nth(seat).click();
    await button(page, 'Propose').click();
  },
  // Chosen during the talk, the vote is cast unasked.
  talk: (page) => button(page, 'Approve').click(),
  vote: (page) => button(page, 'Approve').click(),
  mission: (page, _, isSpy) => button(page, isSpy ? 'Sabotage' : 'Support').click(),
};
const BY_KEYS = {
  propose: (page, team) => page.keyboard.type(`${team.join('')}p`),
  talk: (page) => page.keyboard.press('l'),
  vote: (page) => page.keyboard.press('y'),
  mission: (page, _, isSpy) => page.keyboard.press(isSpy ? 'x' : 's'),
};

async function playUntil(goal, { page, hands, role }) {
  for (let phase = await nextDecision(page); phase !== goal; phase = await nextDecision(page)) {
    const size = Number(await page.locator('.rs-track [aria-current=step] b').textContent());
    await hands[phase](page, TEAM.slice(0, size), role === 'spy');
  }
}

/** Whatever in the data tells a role, a card or a bot's thoughts, as "path = value". */
function secretsIn(notes) {
  const isTelling = ([path, value]) =>
    ['spy', 'support', 'sabotage'].includes(value) ||
    (/\.(roles?|spies|seed|notes?|logs?|suspicions|actions?)$/.test(path) && value !== null);
  const found = notes.flatMap(({ data }) => partsOf(data).filter(isTelling));
  return [...new Set(found.map(([path, value]) => `${path} = ${JSON.stringify(value)}`))].sort();
}

test('a spy and one of the resistance play at one table from two browsers, and neither is sent a secret that is not its own', async () => {
  const { url, get, played } = await arena();
  // The news of a ladder's match has roles of its own.
  await eventually(async () => (await played()).length >= 3);
  const sitter = async (seat, hands, options) => {
    const person = { seat, hands };
    const prepare = (page) => Object.assign(person, wiretap(page));
    person.page = await visit('about:blank', { prepare, ...options });
    return person;
  };
  const people = [await sitter(0, BY_MOUSE, { viewport: PHONE }), await sitter(2, BY_KEYS)];
  const [ann, bob] = people;

  // To fix the spies by an option would publish them, so tables are dealt until the two differ.
  do {
    for (const { settle, received, sent } of people) {
      await settle();
      received.length = sent.length = 0;
    }
    await ann.page.goto(`${url}/c/spies/play`);
    await openTable(ann.page, 'Ann', ['analyst', null, 'hippie', 'bayes']);
    await bob.page.goto(await ann.page.locator('.snippet pre').textContent());
    await bob.page.getByLabel('Your name').fill('Bob');
    await button(bob.page, 'Take a seat').click();
    for (const person of people) person.role = await roleOn(person.page);
  } while (ann.role === bob.role);
  const table = `/api${new URL(ann.page.url()).pathname}`;

  await Promise.all(people.map((person) => playUntil('talk', person)));
  await chatBox(ann.page).fill(MARKUP);
  await ann.page.keyboard.press('Enter');
  await said(bob.page, MARKUP).waitFor();
  await ann.page.locator('.rs-choices').getByText('Waiting for Bob.').waitFor();

  await bob.settle();
  await bob.page.reload();
  await said(bob.page, MARKUP).waitFor();
  expect([await roleOn(bob.page), await nextDecision(bob.page)]).toEqual([bob.role, 'talk']);
  expect(await barriersOn(bob.page)).toEqual([]);
  const early = await bob.page.evaluate(async (it) => (await fetch(it)).text(), `${table}/replay`);
  expect(early).toContain('This game has not been played to its end.');
  await bob.page.keyboard.type('tI trust ann');
  await bob.page.getByText('The bots take that as: I trust Ann.').waitFor();
  await bob.page.keyboard.press('Enter');
  await bob.page.keyboard.press('Escape');
  await said(ann.page, 'I trust ann').waitFor();
  await nextDecision(ann.page);
  expect(await chatBox(ann.page).evaluate((it) => it === document.activeElement)).toBe(true);

  await Promise.all(people.map((person) => playUntil('over', person)));
  await ann.page.getByRole('heading', { name: /You (won|lost)/ }).waitFor();
  for (const { page } of people) {
    expect(await said(page, MARKUP).count()).toBe(1);
    expect(await page.locator('main img').count()).toBe(0);
  }
  const rated = bob.page.waitForResponse('**/enjoyment');
  await bob.page.getByRole('radiogroup', { name: 'analyst' }).getByTitle('4 stars').click();
  const { bot } = await (await rated).json();
  expect(await get(`/api/bots/${bot}/enjoyment`)).toEqual({ count: 1, mean: 4 });

  const replay = decodeReplay(new Uint8Array(await get(`${table}/replay`)));
  const spies = [0, 1, 2, 3, 4].filter((seat) => replay.roles[seat] === 'spy');
  const keyOf = ({ sent }) => sent.findLast(({ data }) => data.key).data.key;
  const turnsOf = ({ received }) =>
    received.filter((it) => it.url?.includes(table) && it.data?.view).map((it) => it.data);
  for (const [person, other] of [people, people.toReversed()]) {
    const { page, seat, role, received, sent, settle } = person;
    await page.getByRole('link', { name: 'Watch the replay' }).click();
    await page.locator('.viewer').waitFor();
    await settle();
    const end = received.findIndex(({ data }) => data?.isOver);
    const [before, after] = [received.slice(0, end), received.slice(end)];
    const have = (notes, secret) => notes.some(({ text }) => text.includes(secret));

    // Each search finds what this browser may have, which shows that it would find the rest.
    expect(replay.roles[seat]).toBe(role);
    expect(secretsIn(before)).toEqual([
      `.briefing.role = "${role}"`,
      `.briefing.spies = ${JSON.stringify(role === 'spy' ? spies : [])}`,
    ]);
    expect(secretsIn(sent)).toContain(`.action = "${role === 'spy' ? 'sabotage' : 'support'}"`);
    expect([have(before, replay.seed), have(after, replay.seed)]).toEqual([false, true]);
    expect([have(before, keyOf(person)), have(received, keyOf(other))]).toEqual([true, false]);
    expect(have(received, createHash('sha256').update(keyOf(other)).digest('hex'))).toBe(false);
    expect(secretsIn(after).join()).toContain('.note.suspicions');

    // Nor does who is awaited on a mission tell who has a choice to make.
    const awaited = turnsOf(person).filter(({ view }) => view.phase === 'mission');
    expect(new Set(awaited.map(({ status }) => status.awaited.length))).toEqual(new Set([0]));
  }
  // The two were shown the same game. The first turn may pass while the guest connects.
  const shown = (person) => {
    const turns = turnsOf(person).filter(({ turn }) => turn > 0);
    return new Map(turns.map((it) => [it.turn, [it.publicView, { ...it.view, heard: [] }]]));
  };
  expect(shown(ann)).toEqual(shown(bob));
  const heard = turnsOf(ann).at(-1).publicView.heard;
  expect(heard.find(({ seat }) => seat === 2).opinions).toEqual([{ kind: 'vouch', seats: [0] }]);
}, 240_000);

async function sitAlone(name, ...scripts) {
  const prepare = (page) => Promise.all(scripts.map((script) => page.addInitScript(script)));
  const page = await visit(`${(await arena()).url}/c/${name}/play`, { prepare });
  await openTable(page, 'Ann', ['hippie', 'analyst', 'hippie', 'bayes']);
  return page;
}

test('a player dictates a question and hears the answer, within the limits of the table', async () => {
  const page = await sitAlone('curt', fakeSynthesis, fakeRecognition);
  const help = (text) => page.locator('.rs-help').getByText(text).waitFor();
  expect(await nextDecision(page)).toBe('talk');
  await chatBox(page).fill('x'.repeat(41));
  await page.keyboard.press('Enter');
  await help('A message has at most 40 characters, not 41.');
  await chatBox(page).fill('');

  await button(page, 'Dictate').click();
  await help('may send the audio to its maker');
  expect(await page.evaluate('window.microphone')).toBeUndefined();
  await button(page, 'Dictate').click();
  await page.evaluate('microphone.fail("not-allowed")');
  await help('The microphone was refused.');

  await button(page, 'Read aloud').click();
  await button(page, 'Dictate').click();
  await page.evaluate('microphone.hear("analyst who")');
  await page.evaluate('microphone.hear("analyst who do you suspect")');
  await help('Listening.');
  await page.keyboard.press('Enter');
  expect(await page.evaluate('window.microphone')).toBeUndefined();
  expect(await nextDecision(page)).toBe('talk');
  await button(page, 'Skip these rounds').click();
  expect(await nextDecision(page)).toBe('vote');
  const spoken = await page.evaluate('speechSynthesis.finish().map((it) => it.text)');
  expect(spoken).toEqual(await page.locator('.rs-speech[data-own=false] p').allTextContents());
  expect(await page.locator('.rs-speech').last().textContent()).toContain('analyst');

  await page.reload();
  await said(page, 'analyst who do you suspect').waitFor();
  await button(page, 'Read aloud').click();
  expect(await page.evaluate('speechSynthesis.finish()')).toEqual([]);
});

test('neither speech nor chat is offered where there is none', async () => {
  const [unable, mute] = await Promise.all([sitAlone('curt', withoutSpeech), sitAlone('mute')]);
  await chatBox(unable).waitFor();
  expect(await button(unable, /Dictate|Read aloud/).count()).toBe(0);
  await mute.getByText('This table is played without talk.').waitFor();
  expect([await chatBox(mute).count(), await nextDecision(mute)]).toEqual([0, 'vote']);
});
