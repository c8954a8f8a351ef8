import { execFileSync } from 'node:child_process';
import { expect, test } from '@jest/globals';

const bench = (...words) =>
  JSON.parse(execFileSync(process.execPath, ['dist/main.js', ...words, '--json']));

test('every benchmark runs and reports figures, and the same seed does the same work', () => {
  const all = bench('--scale', '0.01');
  expect(Object.keys(all)).toEqual([
    'planet-wars',
    'large-maps',
    'gvgp',
    'gvgp-all',
    'gvgp-loading',
    'gvgp-area',
    'mcts',
    'tournament',
    'resistance',
    'process-bots',
    'clock',
    'sprt',
    'ladder',
    'ladder-load',
    'sockets',
    'sockets-planet-wars',
    'leaderboard',
    'viewer',
    'pages',
    'rate',
    'start-up',
  ]);
  for (const figure of Object.values(all).flatMap(Object.values)) {
    expect(typeof figure === 'string' || Number.isFinite(figure)).toBe(true);
  }
  expect(bench('planet-wars', '--scale', '0.02').checksum).toBe(all['planet-wars'].checksum);
});
