import { expect, test } from '@jest/globals';
import { workplace } from '../fixtures/command.mjs';

const { agon, json, write } = workplace();
const QUICK = '--seed 1 --jobs 1 --device cpu';

/** By game, each bot's totals on the scored levels. */
function playTrack(bots, flags) {
  const { formula1, faults } = json(
    `tournament gvgp ${bots} --set track=learning ${flags} ${QUICK}`,
  );
  expect(faults).toEqual([]);
  return formula1.public.events.map(({ event, results }) => ({
    event,
    ...Object.fromEntries(results.map((it) => [it.name, it])),
  }));
}

test('a shipped network plays every game of the learning track, and outscores chance in most', () => {
  const events = playTrack('network random', '--games 56');
  expect(events).toHaveLength(14);
  const ahead = events.filter(({ network, random }) => network.score > random.score);
  expect(ahead.length).toBeGreaterThan(10);
});

test('it also guides a search, where there is a forward model', () => {
  const { players } = json(
    'match gvgp mcts-network --set rules=truffles --set level=0 --budget 50 --seed 1',
  );
  expect(players).toMatchObject([{ won: true, faults: 0 }]);
});

const GAME = `BasicGame square_size=10
  SpriteSet
    pit > Immovable
    coin > Immovable
  LevelMapping
    x > pit
    o > coin
  InteractionSet
    avatar wall EOS > stepBack
    avatar pit > killSprite
    coin avatar > killSprite scoreChange=1
  TerminationSet
    SpriteCounter stype=avatar win=False
    SpriteCounter stype=coin win=True
    Timeout limit=40 win=False
`;
const LEVELS = [
  'A.x.o\nx....\no.x.o',
  'o.xo.\n..x..\n.A..x\nox..o',
  'o....xo\n..x....\nx...xA.\no..x..o',
];

test('agon train learns a game without its rules, and wins a level that it never saw', () => {
  write('coins/coins.txt', GAME);
  for (const [at, level] of LEVELS.entries())
    write(`coins/coins_lvl${at}.txt`, level.replaceAll('.', ' '));
  const coins = '--set rules=coins --set level=2';
  const { stderr } = agon(
    `train gvgp ${coins} --set track=learning --generations 32 --out coins.onnx ${QUICK}`,
  );
  expect(stderr).toContain('by q-learning, on ways');
  const [{ 'coins.onnx': trained, random }] = playTrack('coins.onnx random', `${coins} --games 20`);
  expect(trained.wins).toBeGreaterThanOrEqual(8);
  expect(random.wins).toBe(0);
});

test('it refuses to train on the levels that are scored', () => {
  const { status, stderr } = agon(
    `train gvgp --set rules=truffles --set track=learning --set level=0-4 ${QUICK}`,
  );
  expect([status, stderr]).toEqual([2, expect.stringContaining('All of these levels are scored')]);
});
