import { expect } from '@jest/globals';
import { arenas, eventually, rps } from '../../fixtures/arena.mjs';
import { barriersOn, browsers, PHONE, testWithChromium } from '../../fixtures/browser.mjs';
import { botIds, RESTING } from '../../fixtures/tables.mjs';

const { serve } = arenas();
const { visit } = browsers();
const EVENT = `contests:\n${rps('house: [random, other=random]', RESTING)}`;

const press = (page, name) => page.getByRole('button', { name }).click();
const sees = (page, text) => page.getByText(text).first().waitFor();

testWithChromium()(
  'a person plays a plug-in game against a bot, reloads, and rates it',
  async () => {
    const server = await serve(EVENT);
    const { other } = await botIds(server, 'rps');
    const page = await visit(`${server.url}/c/rps/play?bot=${other}`);
    await page.getByLabel('Your name').fill('other');
    await press(page, 'Start the game');
    await sees(page, 'A bot is named "other"');
    expect(await barriersOn(page)).toEqual([]);
    await page.getByLabel('Your name').fill('Ada');
    await press(page, 'Start the game');
    for (let round = 0; round < 5; round++) {
      if (round === 2) await page.reload();
      await sees(page, 'Your move');
      await press(page, 'paper');
    }
    await page.getByRole('radio', { name: '4 stars' }).check();
    await eventually(async () => (await server.get(`/api/bots/${other}/enjoyment`)).mean === 4);
    await page.reload();
    await page.getByRole('radio', { name: '4 stars', checked: true }).waitFor();
    expect(await barriersOn(page)).toEqual([]);
    await page.getByRole('link', { name: 'Watch the replay' }).click();
    await page.getByLabel('Point of view').waitFor();

    await page.getByRole('link', { name: 'Back to the result' }).click();
    await press(page, 'Play again');
    await sees(page, 'Your move');
    await server.stop();
    await sees(page, 'The server was stopped.');
  },
);

testWithChromium()('two people meet by an invitation, and go on to a second game', async () => {
  const server = await serve(EVENT);
  const ada = await visit(`${server.url}/c/rps/play`);
  await ada.getByLabel('Opponent').selectOption('A person, by invitation');
  await press(ada, 'Open the table and invite');
  const bea = await visit(await ada.locator('.snippet pre').textContent(), { viewport: PHONE });
  await bea.getByLabel('Your name').fill('Bea');
  expect([await barriersOn(ada), await barriersOn(bea)]).toEqual([[], []]);
  await press(bea, 'Take a seat');
  await press(ada, 'rock');
  await sees(ada, 'Waiting for Bea');
  expect(await bea.getByRole('timer').textContent()).toMatch(/[12]:\d\d/);
  await press(bea, 'Resign');
  await press(bea, 'Really resign?');
  for (let round = 1; round < 5; round++) {
    await sees(ada, 'Your move');
    await press(ada, 'rock');
  }
  await sees(ada, 'You won');
  await sees(bea, 'You resigned');
  await press(ada, 'Play again');
  await bea.getByRole('link', { name: 'Join the next game' }).click();
  await sees(bea, 'Guest invites you to play');

  await bea.goto(`${server.url}/tables/nothing`);
  await sees(bea, 'There is no such table');
  await server.stop();
});
