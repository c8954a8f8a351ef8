import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { randomLog } from '../../../packages/resistance/src/testing/logs.ts';
import { workplace } from '../fixtures/command.mjs';

const { agon, json, read, write, cwd } = workplace();
const { log, actions } = randomLog(5, '1');

beforeAll(() => {
  const text = JSON.stringify(log, null, 1);
  write('logs/12:30.json', text);
  write('logs/older/12:30.json', JSON.stringify(randomLog(7, '2').log));
  write('logs/avalon', text.replace('LOYAL FOLLOWER', 'MERLIN'));
  write('logs/cut', text.slice(0, 300));
  write('logs/README.md', '# Logs');
});

test('a folder of logs is imported, and all that is left out is counted', () => {
  expect(agon('import logs --out people')).toMatchObject({
    status: 0,
    stdout:
      'Imported 2 games into people. Left out: 1 file with roles of Avalon, 1 file in no format that Agon imports, 1 damaged file.\n',
    stderr: 'warning: logs/cut is a damaged log: it is not JSON, or is cut short.\n',
  });
  const names = readdirSync(join(cwd, 'people'));
  expect(names).toEqual(Array(2).fill(expect.stringMatching(/^12-30-\w{8}\.agon$/)));
  expect(json(`replay people/${names[0]}`).verified).toBe(true);
});

test('a second import overwrites nothing', () => {
  expect(json('import logs/12:30.json --out again')).toMatchObject({ imported: 1, present: 0 });
  const path = join('again', readdirSync(join(cwd, 'again'))[0]);
  write(path, 'mine');
  expect(json('import logs --out again')).toMatchObject({
    imported: 1,
    present: 1,
    leftOut: [{ reason: 'with roles of Avalon', count: 1 }, { count: 1 }],
    damaged: [{ name: 'logs/cut' }],
  });
  expect(read(path).toString()).toBe('mine');
});

test('a log is replayed as it is', () => {
  expect(json('replay logs/12:30.json')).toMatchObject({ verified: true, turns: actions.length });
  expect(agon('replay logs/12:30.json').stdout).toMatch(/seed \w+\n.* Score\n.*The spies were/s);
});

test.each([
  ['replay logs/avalon', 'logs/avalon is of a game with roles of Avalon'],
  ['replay logs/cut', 'logs/cut is a damaged log'],
  ['replay logs/12:30.json --set talk=1', 'Leave out --set'],
  ['import logs/avalon --out none', 'has no game to import. Left out: 1 file with roles'],
  ['import nowhere --out none', 'Cannot read nowhere'],
  ['import logs --out logs/cut', 'Cannot write logs/cut: a file of that name exists'],
  ['import logs', "required option '--out <folder>'"],
])('%s is refused', (line, message) => {
  expect(agon(line)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
