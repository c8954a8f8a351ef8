import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, expect, test } from '@jest/globals';

const data = mkdtempSync(join(tmpdir(), 'agon-conformance-'));
writeFileSync(join(data, 'map.txt'), 'P 0 0 0 3 1\nP 2 0 1 20 2\nP -2 0 2 20 2\n');
afterAll(() => rmSync(data, { recursive: true }));

// Worked out from the rules: player 1 takes the centre, and player 2 then gives an illegal order.
const EPISODE = {
  map: 'map.txt',
  players: ['BullyBot', 'scripted'],
  turns: 3,
  steps: [
    {
      orders: [[[1, 0, 10]], [[2, 0, 4]]],
      owners: [0, 1, 2],
      ships: [3, 12, 18],
      fleets: [1, 1],
      inFlight: [10, 4],
    },
    { orders: [[], []], owners: [1, 1, 2], ships: [6, 14, 20], fleets: [0, 0], inFlight: [0, 0] },
    {
      orders: [[], [[2, 2, 21]]],
      owners: [1, 1, 0],
      ships: [7, 16, 20],
      fleets: [0, 0],
      inFlight: [0, 0],
    },
  ],
  result: { winner: 1, reason: 'forfeit', forfeits: [{ player: 2, kind: 'illegal-order' }] },
};

function run(suite, lines) {
  const traces = join(data, 'traces.jsonl.gz');
  writeFileSync(traces, gzipSync(lines.join('\n')));
  const words = ['dist/main.js', suite, '--data', data, '--traces', traces];
  return spawnSync(process.execPath, words, { encoding: 'utf8' });
}

test.each(['planet-wars', 'planet-wars-bots'])('%s passes a true episode', (suite) => {
  expect(run(suite, [JSON.stringify(EPISODE)])).toMatchObject({
    status: 0,
    stdout: '1 passed, 0 failed\n',
  });
});

test('an episode fails if any one number in it is lowered', () => {
  const json = JSON.stringify(EPISODE);
  const changed = Array.from(json.matchAll(/\d+/g), ({ 0: digits, index }) => {
    return json.slice(0, index) + (digits - 1) + json.slice(index + digits.length);
  });
  const { status, stdout } = run('planet-wars', changed);
  expect(status).toBe(1);
  // One illegal order is as good as another: its source and destination leave no mark.
  expect(stdout).toContain(`2 passed, ${changed.length - 2} failed`);
  expect(stdout).toContain('turn 2, ships[1]: recorded 13, ours 14');
});

test('a bot that plays otherwise than its recording fails', () => {
  const { status, stdout } = run('planet-wars-bots', [
    JSON.stringify({ ...EPISODE, players: ['', 'BullyBot'] }),
  ]);
  expect(status).toBe(1);
  expect(stdout).toContain('turn 1, BullyBot: recorded [[2,0,4]], ours [[2,0,10]]');
});

test('damaged lines fail, and no episodes at all is an error', () => {
  expect(run('planet-wars', ['{', '{}']).stdout).toMatch(
    /:1: not JSON.*\n.*:2: not a trace.*\n0 passed, 2 failed/,
  );
  expect(run('planet-wars', [])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no episodes'),
  });
});
