import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventJsonSchema, planEvent, readEventFile } from '@agon/arena/server';
import { InputError } from '@agon/engine';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { example, workplace } from '../../fixtures/command.mjs';
import { library } from '../library.ts';

const { agon, cwd, json, write } = workplace();

async function plan(text) {
  write('event.yaml', text);
  const event = await readEventFile(join(cwd, 'event.yaml'));
  return { event, plans: await planEvent(event, library, () => {}) };
}

const ONE = 'contests:\n  planet-wars:\n';

test.each([
  ['name: x', /:1: contests needs an indented line/],
  ['contest:\n  gvgp:', /:1: Unknown key "contest". Did you mean "contests"/],
  [`${ONE}    clock:\n      budgte: 5`, /:4: Unknown key "budgte". Did you mean "budget"/],
  [
    `${ONE}    clock:\n      budget: 2,000`,
    /:4: contests.planet-wars.clock.budget must be a whole number from 1/,
  ],
  [`${ONE}    clock: { budget: 5, time: 5 }`, /:3: give budget or time/],
  [`${ONE}    clock: 5`, /:3: contests.planet-wars.clock needs indented lines/],
  [`deadline: 2027-03-06 17:00\n${ONE}`, /:1: deadline must be a date and time with its zone/],
  [`deadline: 2027-02-30 17:00Z\n${ONE}`, /:1: deadline must be a date/],
  [
    `opens: 2027-03-06 17:00Z\ndeadline: 2027-03-06 17:00 +01:00\n${ONE}`,
    /:2: deadline must be later/,
  ],
  [`seed: 42\n${ONE}`, /:1: seed must have at least 32/],
  ['contests:\n  planetwars:', /:2: Unknown game "planetwars". Did you mean "planet-wars"/],
  ['contests:\n  ./game.ts:', /:2: a contest's name/],
  [`${ONE}    options:\n      turns: many`, /:3: The planet-wars option turns must be a number/],
  [`${ONE}    house:\n      - rage\n      - ragee`, /:5: Unknown bot "ragee"/],
  [`${ONE}    house: [missing.py]`, /:3: Cannot read .*missing.py/],
  [`${ONE}    house: ["cmd:./bot"]`, /:3: .*folder with an agon.yaml/],
  [`${ONE}    hidden: { turns: 200 }`, /:3: hidden names nothing that is new/],
  [`${ONE}    finals: { format: knockout }`, /:3: A knock-out is for tables/],
  [`${ONE}    finals: { format: cup }`, /:3: .*must be one of round-robin/],
  ['contests:\n  gvgp:\n    options: { track: learning }', /:2: .*only `agon tournament`/],
  ['contests:\n  gvgp:\n    options: { hidden: truffles }', /:2: A contest needs a public/],
  [
    'contests:\n  gvgp:\n    options: { rules: truffles }\n    hidden: { rules: vanes }\n    finals: { connected: yes }',
    /:2: .*connected bot would give away/,
  ],
  [`name: a\nname: b\n${ONE}`, /:2: Map keys must be unique/],
])('%j is refused at its line', async (text, message) => {
  await expect(plan(text)).rejects.toThrow(message);
});

test.each([
  '2027-03-06 17:00 +01:00',
  '2027-03-06T16:00:00Z',
  '2027-03-06 16:00 UTC',
  '2027-03-06 8:00 UTC-8',
  '"2027-03-06 21:30+0530"',
])('the time %s is understood', async (time) => {
  expect((await plan(`deadline: ${time}\n${ONE}`)).event.deadline).toBe(Date.UTC(2027, 2, 6, 16));
});

test('a file from Windows gives the same event, and a join code stays text', async () => {
  const text = `joinCode: 0123\nlimits:\n  tasks: 64\n${ONE}    house: rage\n    connected:\n      allowed: No\n    finals:\n`;
  const [clean, saved] = [await plan(text), await plan(`\ufeff${text.replaceAll('\n', '\r\n')}`)];
  expect(saved.plans).toEqual(clean.plans);
  expect(saved.event.joinCode).toBe('0123');
  expect(saved.plans[0]).toMatchObject({
    house: [{ name: 'rage' }],
    setup: { limits: { tasks: 64 } },
    settings: { connected: { allowed: false }, finals: { format: 'round-robin' } },
  });
});

test('any damage to a file gives an event or a message', async () => {
  const lines = readFileSync(example('event/hackathon.yaml'), 'utf8').split('\n');
  const scrap = fc.constantFrom(
    '',
    '  ',
    '- ',
    ':',
    '[',
    '{',
    '*a',
    '&a ',
    '? ',
    '__proto__: ',
    '!!int ',
    '\t',
    '~',
  );
  const edits = fc.array(fc.tuple(fc.nat(lines.length - 1), fc.nat(30), scrap, fc.nat(30)), {
    maxLength: 3,
  });
  const check = fc.asyncProperty(edits, async (changes) => {
    const damaged = [...lines];
    for (const [line, from, text, cut] of changes)
      damaged[line] = damaged[line].slice(0, from) + text + damaged[line].slice(from + cut);
    write('damaged.yaml', damaged.join('\n'));
    const outcome = await readEventFile(join(cwd, 'damaged.yaml')).catch((error) => error);
    expect(outcome instanceof InputError || 'contests' in outcome).toBe(true);
  });
  await fc.assert(check, { seed: 1, numRuns: 300 });
});

test('the example is sound, and the published schema is the current one', () => {
  expect(json(`serve "${example('event/hackathon.yaml')}" --check`).contests).toMatchObject([
    { name: 'planet-wars', finals: 'double-elimination' },
    { name: 'video-games', hidden: 5 },
    { name: 'resistance' },
  ]);
  expect(JSON.parse(readFileSync('../../docs/event.schema.json', 'utf8'))).toEqual(
    eventJsonSchema(),
  );
});

test('a house bot that does not start is refused, with what it printed', () => {
  write('broken.js', 'throw new Error("oops");');
  write('house.yaml', `${ONE}    house: [broken.js]`);
  const { status, stderr } = agon('serve house.yaml --check');
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/:3: broken.js does not start.*oops/s),
  ]);
});
