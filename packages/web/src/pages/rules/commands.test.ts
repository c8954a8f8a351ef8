import { execFileSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import { commandsFor } from './commands.ts';

test('a shell takes every word of a command as text', () => {
  const [server, token] = ['http://[::1]:8420', "a'$(echo b) `echo c`; d\n*"];
  const start = { contest: 'duel', game: 'rps', isPlugIn: false, extension: 'py', way: 'upload' };
  const { join } = commandsFor({ ...start, server, token });
  const heard = execFileSync('sh', ['-c', `agon() { printf '%s|' "$@"; }; ${join}`]);
  expect(String(heard)).toBe(`join|${server}|--token|${token}|`);
});
