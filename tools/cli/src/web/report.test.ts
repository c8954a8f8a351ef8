import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { decodeReplay, encodeReplay } from '@agon/engine';
import { expect } from '@jest/globals';
import { arenas, settle } from '../../fixtures/arena.mjs';
import { barriersOn, browsers, MARKUP, PHONE, testWithChromium } from '../../fixtures/browser.mjs';
import { RPS } from '../../fixtures/command.mjs';

const { cwd, json, read, serve, write } = arenas();
const { visit } = browsers();
const inBrowser = testWithChromium();

const HOSTILE = `</script><!--${MARKUP}#&bot=(${'W'.repeat(30)}`;

function reported(folder, flags = '') {
  const report = json(`report ${folder} --jobs 1 --out ${folder}.html ${flags}`);
  return [report, pathToFileURL(join(cwd, `${folder}.html`)).href];
}

const textsOf = (findings) => findings.map(({ text }) => text);
const headlinesOn = (page) => page.locator('.lede li').allTextContents();
const heading = (page, name) => page.getByRole('heading', { name, exact: true }).waitFor();
const overflowOf = (page) => page.evaluate('document.documentElement.scrollWidth - innerWidth');

async function turnOn(page) {
  await page.locator('.viewer[aria-busy=false]').waitFor();
  return Number(await page.getByRole('slider', { name: 'Turn' }).inputValue());
}

inBrowser('one file has the findings, each bot, and the viewer at a turning point', async () => {
  json('tournament planet-wars dual rage prospector --games 240 --seed 1 --jobs 1 --replays cup');
  for (const file of readdirSync(join(cwd, 'cup'))) {
    const replay = decodeReplay(read(`cup/${file}`));
    const players = replay.players.map((name) => (name === 'dual' ? HOSTILE : name));
    write(`cup/${file}`, encodeReplay({ ...replay, players }));
  }
  write('cup/torn.agon', 'not a replay');
  const [report, url] = reported('cup');
  const [requests, said] = [[], []];
  const page = await visit(url, {
    viewport: PHONE,
    prepare(page) {
      page.on('request', (it) => requests.push(it.url()));
      page.on('console', (it) => said.push(it.text()));
    },
  });
  await heading(page, 'The field');
  expect((await headlinesOn(page))[0]).toBe(report.findings[0].text);
  const placed = await page.locator('.exhibit .findings li').allTextContents();
  expect(placed.sort()).toEqual(textsOf(report.findings).sort());
  expect(await page.locator('.left-out').innerText()).toMatch(/1 damaged replay.*torn\.agon/s);
  await page.locator('.style-map text', { hasText: 'rage' }).waitFor();
  expect([await overflowOf(page), await barriersOn(page)]).toEqual([0, []]);

  await page.locator('.plot-table').getByRole('link', { name: HOSTILE }).press('Enter');
  await heading(page, HOSTILE);
  const { findings, turningPoints } = report.bots.find(({ name }) => name === HOSTILE);
  expect((await headlinesOn(page))[0]).toBe(findings[0].text);
  expect(await page.locator('img, [onerror]').count()).toBe(0);
  await page.emulateMedia({ colorScheme: 'dark' });
  expect([await overflowOf(page), await barriersOn(page)]).toEqual([0, []]);

  const watch = page.getByRole('link', { name: 'Watch turn' }).last();
  await watch.scrollIntoViewIfNeeded();
  const scrolled = await page.evaluate('scrollY');
  await watch.click();
  expect(await turnOn(page)).toBe(turningPoints.at(-1).turn);
  await heading(page, turningPoints.at(-1).match);
  await page.goBack();
  await heading(page, HOSTILE);
  await page.waitForFunction((it) => scrollY === it, scrolled);
  await page.getByLabel('Report on').selectOption({ label: 'rage' });
  await heading(page, 'rage');
  await page.goto(`${url}#bot=nobody`);
  await heading(page, 'This report has no such bot');
  expect([requests, said]).toEqual([[url], []]);
});

inBrowser('a few games are said to be too few', async () => {
  json('tournament planet-wars dual rage --games 4 --seed 1 --jobs 1 --replays few');
  const page = await visit(reported('few')[1]);
  await page.locator('.lede', { hasText: 'Not enough games' }).waitFor();
  await page.getByText('Not enough games to tell styles apart').waitFor();
  await page.getByLabel('Report on').selectOption({ label: 'dual' });
  await page.locator('.lede', { hasText: 'Not enough games to say' }).waitFor();
  expect(await page.locator('.findings').count()).toBe(0);
});

inBrowser(
  'a game that does not build for a browser gets commands in place of a viewer',
  async () => {
    write('mine.ts', `export { default } from ${JSON.stringify(RPS)};`);
    write('mine.drawing.tsx', "import 'node:fs';\nexport default {};");
    json('tournament mine.ts a=random b=random --games 200 --seed 1 --jobs 1 --replays mine');
    const [{ bots }, url] = reported('mine', '--game mine.ts');
    const page = await visit(`${url}#bot=${bots[0].name}`);
    const [{ match, turn }] = bots[0].turningPoints;
    await page.getByText(`agon replay ${match} --turn ${turn} --open`).waitFor();
    expect(await page.getByRole('link', { name: 'Watch turn' }).count()).toBe(0);
  },
);

inBrowser("an arena's pages show the analysis, and lead from it to a match's turn", async () => {
  const server = await serve(`contests:
  wars: { game: planet-wars, house: [dual, rage], ladder: { settle: 120, rest: 86400000 } }`);
  await settle(server, { wars: 120 });
  const page = await visit(server.url);
  const headline = await page.locator('.headlines li').first().textContent();
  const { report, ids } = await server.get('/api/contests/wars/analysis');
  expect(headline).toBe(report.findings[0].text);
  const brief = await server.get('/api/contests/wars/analysis?only=findings');
  expect(Object.keys(brief.report)).toEqual(['findings']);

  await page.getByRole('link', { name: 'The whole analysis' }).click();
  await page.getByText(`From ${report.matches} matches`).waitFor();
  expect((await headlinesOn(page))[0]).toBe(headline);
  expect(await barriersOn(page)).toEqual([]);

  const { name } = report.field.standings.at(-1);
  await page.locator('.plot-table').getByRole('link', { name }).click();
  await page.getByRole('link', { name: 'Watch turn' }).first().click();
  const bot = await server.get(`/api/bots/${new Map(ids).get(name)}/analysis`);
  const [{ match, turn }] = bot.report.turningPoints;
  expect(await turnOn(page)).toBe(turn);
  expect(page.url()).toBe(`${server.url}/matches/${match}?turn=${turn}`);
});
