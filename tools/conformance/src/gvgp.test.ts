import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';

const RULES = `BasicGame square_size=10
  SpriteSet
    coin > Resource limit=5
    avatar > OrientedAvatar healthPoints=3
  LevelMapping
    c > coin
  InteractionSet
    coin avatar > collectResource scoreChange=2
  TerminationSet
    SpriteCounter stype=coin limit=1 win=True
`;

const data = mkdtempSync(join(tmpdir(), 'agon-conformance-'));
afterAll(() => rmSync(data, { recursive: true }));
mkdirSync(join(data, 'contphysics'));
for (const name of ['walk', 'contphysics/mario']) {
  writeFileSync(join(data, `${name}.txt`), RULES);
  writeFileSync(join(data, `${name}_lvl0.txt`), 'A cc\n');
  writeFileSync(join(data, `${name}_lvl1.txt`), 'Ac c\n');
}

// Worked out from the rules: two steps to the right take a coin and win.
const avatar = (x, res) => ({ type: 'avatar', x, y: 0, dir: [1, 0], res, hp: 3, alive: true });
const playing = { score: [0], over: false, win: [-1], counts: { avatar: 1, coin: 2 } };
const places = (...columns) => columns.map((x) => [x, 0]);
const EPISODE = {
  game: 'walk',
  level: 0,
  players: 1,
  width: 4,
  height: 1,
  blockSize: 10,
  seed: 7,
  actions: [['ACTION_RIGHT'], ['ACTION_RIGHT']],
  frames: [
    { ...playing, avatars: [avatar(0, {})], sprites: { avatar: places(0), coin: places(2, 3) } },
    { ...playing, avatars: [avatar(1, {})] },
    {
      score: [2],
      over: true,
      win: [1],
      avatars: [avatar(2, { coin: 1 })],
      counts: { avatar: 1, coin: 1 },
      sprites: { avatar: places(2), coin: places(3) },
    },
  ],
};

function run(...lines) {
  const traces = join(data, 'traces.jsonl');
  writeFileSync(traces, lines.join('\n'));
  const words = ['dist/main.js', 'gvgp', '--data', data, '--traces', traces];
  return spawnSync(process.execPath, words, { encoding: 'utf8' });
}

test('a true episode passes', () => {
  expect(run(JSON.stringify(EPISODE))).toMatchObject({ status: 0, stdout: '1 passed, 0 failed\n' });
});

test('an episode fails if any one number in it is raised', () => {
  const json = JSON.stringify(EPISODE);
  // Only the seed leaves no mark, since this game has no chance.
  const changed = Array.from(json.matchAll(/(?<!"seed":)-?\d+/g), ({ 0: digits, index }) => {
    return json.slice(0, index) + (Number(digits) + 1) + json.slice(index + digits.length);
  });
  const { status, stdout } = run(...changed);
  expect(status).toBe(1);
  expect(stdout).toContain(`\n0 passed, ${changed.length} failed`);
  expect(stdout).toContain('frame 2');
});

test('an episode that its seed does not fix is skipped, with the reason', () => {
  expect(run(JSON.stringify({ ...EPISODE, reproducible: false })).stdout).toMatch(
    /^1 skipped: walk: .*cannot be seeded/,
  );
});

test('a game that cannot be seeded fails if random play is unlike the recorded', () => {
  const exactly = (mean) => ({ mean, sd: 0 });
  const statistics = {
    level: 0,
    episodes: 300,
    score: [exactly(50)],
    winRate: [1],
    length: exactly(2),
    overRate: 1,
    countsAt50: {},
  };
  writeFileSync(join(data, 'stats.json'), JSON.stringify({ 'contphysics/mario': statistics }));
  expect(run(JSON.stringify({ ...EPISODE, game: 'contphysics/mario' }))).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('mean score 0: stats.json has 50'),
  });
});
