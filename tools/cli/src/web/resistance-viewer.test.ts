import { join } from 'node:path';
import { expect } from '@jest/globals';
import { arenas } from '../../fixtures/arena.mjs';
import { barriersOn, browsers, testWithChromium } from '../../fixtures/browser.mjs';
import { fakeSynthesis } from '../../fixtures/speech.mjs';
import { RESTING } from '../../fixtures/tables.mjs';

const test = testWithChromium();
const { serve, agon, cwd } = arenas();
const { visit } = browsers();

test('a replay of The Resistance shows roles, talk and suspicions as far as its point of view knows them, and can be read aloud', async () => {
  const bots = 'analyst hothead diplomat joker bayes';
  agon(`match resistance ${bots} --seed 3 --set spies=0,1 --replay game.agon`);
  const transcript = agon('replay game.agon').stdout;
  const { url } = await serve(`contests: { spies: { game: resistance, ${RESTING} } }`);
  const page = await visit(`${url}/open`, { prepare: (it) => it.addInitScript(fakeSynthesis) });
  await page.locator('input[type=file]').setInputFiles(join(cwd, 'game.agon'));

  const settled = () => page.locator('.viewer[aria-busy=false]').waitFor();
  const press = async (name) => {
    await page.getByRole('button', { name }).click();
    await settled();
  };
  const seek = async (turn) => {
    await page.getByRole('slider', { name: 'Turn' }).fill(String(turn));
    await settled();
  };
  const spiesShown = () => page.locator('.rs-chair:has(.rs-spy) .rs-name').allTextContents();
  const rowsFromNotes = () => page.locator('.rs-matrix [data-source=notes]').count();
  const spoken = () => page.evaluate(() => speechSynthesis.finish());
  const feed = page.getByRole('log');
  const belowFeed = () => feed.evaluate((it) => it.scrollHeight - it.clientHeight - it.scrollTop);

  await press('To the end');
  const lines = await feed.locator('p, .rs-event').allTextContents();
  expect(lines.length).toBeGreaterThan(40);
  for (const line of lines) expect(transcript).toContain(line);
  expect(await belowFeed()).toBeLessThan(2);
  expect(await barriersOn(page)).toEqual([]);

  await seek(20);
  expect([await spiesShown(), await rowsFromNotes()]).toEqual([['analyst', 'hothead'], 5]);
  await feed.evaluate((it) => it.scrollTo(0, 0));
  await page.getByRole('button', { name: 'Latest' }).waitFor();
  await seek(25);
  expect(await feed.evaluate((it) => it.scrollTop)).toBe(0);
  await press('Latest');
  expect(await belowFeed()).toBeLessThan(2);
  expect(await spoken()).toEqual([]);

  await seek(0);
  await press('Read aloud');
  await press('A turn on');
  await press('A turn on');
  const speeches = await spoken();
  expect(speeches.map(({ text }) => text)).toEqual(await feed.locator('p').allTextContents());
  const speakers = new Set(await feed.locator('.rs-speech b').allTextContents());
  expect(speakers.size).toBeGreaterThan(1);
  expect(new Set(speeches.map(({ pitch }) => pitch)).size).toBe(speakers.size);
  expect(speeches.filter(({ lang }) => lang === 'de')).toEqual([]);
  await seek(9);
  await seek(30);
  expect(await spoken()).toEqual([]);

  await page.getByLabel('Point of view').selectOption('2');
  await page.getByText('diplomat is of the resistance').waitFor();
  expect([await spiesShown(), await rowsFromNotes()]).toEqual([[], 1]);
});
