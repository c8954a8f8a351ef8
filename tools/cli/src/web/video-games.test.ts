import { beforeAll, expect } from '@jest/globals';
import { arenas } from '../../fixtures/arena.mjs';
import { barriersOn, browsers, PHONE, testWithChromium } from '../../fixtures/browser.mjs';
import { RESTING } from '../../fixtures/tables.mjs';

const test = testWithChromium();
const { serve, write } = arenas();
const { visit } = browsers();

const GAME = `BasicGame
  SpriteSet
    coin > Resource limit=9
    secret > Immovable hidden=True
    tripwire > Immovable invisible=True
    exit > Door
  LevelMapping
    c > coin
    s > secret
    t > tripwire
    e > exit
  InteractionSet
    avatar wall > stepBack
    coin avatar > collectResource scoreChange=1
    exit avatar > killSprite
  TerminationSet
    SpriteCounter stype=exit win=True
`;
const LEVEL = 'wwwwwwww\nwAcccccw\nwwwwww w\nwst wwew\n';
/** Columns of the last row. */
const [EMPTY, SECRET, TRIPWIRE] = [3, 1, 2];

let server: Awaited<ReturnType<typeof serve>>;
beforeAll(async () => {
  write('walk.txt', GAME);
  write('walk_lvl0.txt', LEVEL);
  server = await serve(`contests:
  gvgp:
    options: { rules: walk.txt, level: walk_lvl0.txt }
    house: [random]
    ${RESTING}`);
});

async function sitDown(options?) {
  const page = await visit(`${server.url}/c/gvgp/play`, options);
  await page.getByLabel('Your name').fill('Ada');
  await page.getByRole('button', { name: 'Start the game' }).click();
  await page.getByRole('button', { name: /to start$/ }).waitFor();
  return page;
}

const shows = (page, text) => page.locator('.gvgp-hud').getByText(text, { exact: true }).waitFor();
const legendOf = (page) => page.locator('.gvgp-legend li').allTextContents();

async function ticksPass(page) {
  const tick = Number(await page.locator('.gvgp-tick b').textContent());
  await page.waitForFunction(
    (later) => Number(document.querySelector('.gvgp-tick b').textContent) >= later,
    tick + 5,
  );
}

/** Whether the hidden and the invisible sprite's cells differ from an empty one. */
const secretsShown = (page) =>
  page.locator('.gvgp-screen canvas').evaluate(
    (canvas, columns) => {
      const side = canvas.width / 8;
      const [empty, ...others] = columns.map((column) =>
        canvas
          .getContext('2d')
          .getImageData((column + 0.1) * side, 3.1 * side, side / 2, side / 2)
          .data.join(),
      );
      return others.map((cell) => cell !== empty);
    },
    [EMPTY, SECRET, TRIPWIRE],
  );

test('a person wins by keyboard, and sees the hidden sprites only in the replay', async () => {
  const page = await sitDown();
  expect(await legendOf(page)).toEqual(['avatar', 'wall', 'coin', 'exit']);
  expect(await secretsShown(page)).toEqual([false, false]);
  await page.getByText('Win when no exit is left.').waitFor();
  expect(await page.getByRole('button', { name: 'Use' }).isDisabled()).toBe(true);
  expect(await barriersOn(page)).toEqual([]);

  // Both halves at once, since on a busy machine a tap from outside could last as long as a hold.
  const keyThen = (end) =>
    page.evaluate((type) => {
      for (const it of ['keydown', type])
        document.body.dispatchEvent(new KeyboardEvent(it, { code: 'KeyD', bubbles: true }));
    }, end);
  for (const [end, score] of Object.entries({ keyup: 'Score 1', blur: 'Score 2' })) {
    await keyThen(end);
    await ticksPass(page);
    await shows(page, score);
  }
  await page.keyboard.down('ArrowRight');
  await shows(page, 'coin 5');
  await page.keyboard.down('s');
  await shows(page, 'Won');

  await page
    .getByRole('link', { name: /replay/ })
    .first()
    .click();
  await page.getByText('tripwire').waitFor();
  expect(await secretsShown(page)).toEqual([true, true]);
  expect(await barriersOn(page)).toEqual([]);
  await page.getByLabel('Point of view').selectOption({ index: 1 });
  await page.getByText('secret').waitFor({ state: 'detached' });
  await page.getByText('tripwire').waitFor();
  expect(await secretsShown(page)).toEqual([false, true]);
  await page.getByLabel('Hidden').uncheck();
  expect(await secretsShown(page)).toEqual([false, false]);
});

test('on a phone, a finger holds the buttons on the screen', async () => {
  const page = await sitDown({ viewport: PHONE, hasTouch: true });
  const hold = (name) =>
    page.getByRole('button', { name, exact: true }).dispatchEvent('pointerdown', { pointerId: 2 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  await hold('Right');
  await shows(page, 'Score 5');
  await hold('Down');
  await shows(page, 'Won');
});
