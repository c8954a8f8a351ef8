import { expect } from '@jest/globals';
import { arenas } from '../../fixtures/arena.mjs';
import { barriersOn, browsers, PHONE, testWithChromium } from '../../fixtures/browser.mjs';

const { serve, write } = arenas();
const { visit } = browsers();
const test = testWithChromium();

// Home, a neutral and the enemy, in a row from left to right.
write('row.txt', 'P 0 0 1 80 5\nP 2 0 0 9 3\nP 4 0 2 0 0\n');
const EVENT = `contests:
  planet-wars:
    options: { map: row.txt, turns: 6 }
    house: [random]`;

let shared = null;
async function sitDown(options) {
  shared ??= serve(EVENT);
  const page = await visit(`${(await shared).url}/c/planet-wars/play`, options);
  await page.getByRole('button', { name: 'Start the game' }).click();
  const atTurn = async (turn) => {
    await page.getByText(`Turn ${turn} of 6`).first().waitFor();
    await page.locator('.pw-panel .primary[aria-disabled=false]').waitFor();
  };
  await atTurn(1);
  const canvas = page.locator('.pw canvas');
  const { x, y, width, height } = await canvas.boundingBox();
  const places = [0.06, 0.5, 0.94].map((share) => [x + width * share, y + height / 2]);
  const orders = () => page.locator('.pw-orders li > :first-child').allTextContents();
  const press = (name) => page.getByRole('button', { name }).click();
  return { page, places, orders, press, atTurn };
}

test('a person plays to the end with the mouse', async () => {
  const { page, places, orders, press, atTurn } = await sitDown();
  const [home, neutral, enemy] = places;
  // Only one's own planet can be a source.
  for (const place of [enemy, neutral]) await page.mouse.click(...place);
  expect(await orders()).toEqual([]);

  await press('Enough');
  for (const place of [home, neutral]) await page.mouse.click(...place);
  await press('All');
  const drag = async () => {
    await page.mouse.move(...home);
    await page.mouse.down();
    await page.mouse.move(...enemy, { steps: 3 });
    await page.mouse.up();
  };
  await drag();
  await drag();
  expect(await orders()).toEqual(['10 from #0 to #1', '70 from #0 to #2']);
  expect(await barriersOn(page)).toEqual([]);
  await press('Take back 70');
  await press('50%');
  await drag();
  expect(await orders()).toEqual(['10 from #0 to #1', '35 from #0 to #2']);

  for (const turn of [2, 3]) {
    await press('End turn');
    await atTurn(turn);
  }
  await page.mouse.move(...neutral);
  await page.getByText('Planet 1 · 1 ship · grows 3 · Guest').waitFor();
  await page.getByLabel('Auto-advance').check();
  await page.getByRole('heading', { name: 'You won' }).waitFor();
  expect(await page.getByText('elimination').count()).toBe(1);
});

test('orders can be given by touch, and by keys alone', async () => {
  const { page, places, orders, atTurn } = await sitDown({ viewport: PHONE, hasTouch: true });
  for (const place of places.slice(0, 2)) await page.touchscreen.tap(...place);
  expect(await orders()).toEqual(['40 from #0 to #1']);
  const type = async (keys) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  await type('Backspace n Space 1 ArrowRight ArrowRight Space');
  expect(await orders()).toEqual(['20 from #0 to #2']);
  await type('Enter');
  await atTurn(2);
  await type('n');
  await page.getByText('Planet 0 · 65 ships').waitFor();
});
