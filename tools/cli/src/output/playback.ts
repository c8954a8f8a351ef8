import { setTimeout as sleep } from 'node:timers/promises';

const HOME = '\u001b[H';
const CLEAR_LINE = '\u001b[K';
const CLEAR_BELOW = '\u001b[J';

/** Draws each frame over the last. Anything but a terminal gets them all, one below the other. */
export async function playBack(frames: Iterable<readonly string[]>, perSecond: number) {
  const { stdout } = process;
  let due = performance.now();
  for (const lines of frames) {
    if (!stdout.isTTY) {
      console.log(`${lines.join('\n')}\n`);
      continue;
    }
    // A frame that scrolled or wrapped would leave pieces of itself behind.
    const shown = lines.slice(0, stdout.rows - 1).map((line) => line.slice(0, stdout.columns - 1));
    stdout.write(`${HOME}${shown.map((line) => `${line}${CLEAR_LINE}\n`).join('')}${CLEAR_BELOW}`);
    due += 1000 / perSecond;
    await sleep(Math.max(0, due - performance.now()));
  }
}
