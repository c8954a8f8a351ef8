import { spawnSync } from 'node:child_process';
import { test } from '@jest/globals';

/** Whether the shell command succeeds. CI forbids skipping, so there it is taken to. */
export const has = (command) =>
  Boolean(process.env.AGON_SKIP_NONE) || spawnSync('sh', ['-c', command]).status === 0;

/** `test`, or one that skips with its reason if the shell command fails. */
export function testWith(what, command) {
  if (has(command)) return test;
  const skip = (name) => test.skip(`${name} (needs ${what})`, () => {});
  console.warn(`Skipping the tests that need ${what}.`);
  return Object.assign(skip, { each: () => skip });
}
