import { Keypad, REPEAT_AFTER_MS } from './keypad.ts';

function keypad() {
  const sent: string[] = [];
  return { sent, keys: new Keypad((action) => sent.push(action)) };
}

test('a tap makes one move, even if a tick passes during it', () => {
  const { sent, keys } = keypad();
  keys.press('w', 'UP', 0);
  keys.startTick(100);
  keys.release('w');
  keys.repeat(REPEAT_AFTER_MS);
  keys.startTick(225);
  expect(sent).toEqual(['UP']);
});

test('a held key makes one move in each tick after the delay, and never two', () => {
  const { sent, keys } = keypad();
  keys.press('w', 'UP', 0);
  keys.repeat(REPEAT_AFTER_MS);
  expect(sent).toHaveLength(1);
  for (const nowMs of [300, 425, 550]) {
    keys.startTick(nowMs);
    keys.repeat(nowMs + 1);
  }
  expect(sent).toHaveLength(4);
});

test('the latest held key counts, then the one before it, until all are let go', () => {
  const { sent, keys } = keypad();
  keys.press('w', 'UP', 0);
  keys.press('a', 'LEFT', 10);
  keys.startTick(500);
  keys.release('a');
  keys.startTick(625);
  keys.releaseAll();
  keys.startTick(750);
  expect(sent).toEqual(['UP', 'LEFT', 'LEFT', 'UP']);
});
