import { expect, test } from '@jest/globals';
import { play } from '../testing/play.ts';

test.each([
  ['Resource value=2 limit=3', '', [3, 2, '30,0']],
  ['Resource', '', [2, 2, '30,0']],
  ['Resource limit=9', 'killResource=False', [3, 3, '10,0 20,0 30,0']],
  ['ResourcePack resource_name=r limit=9', '', [0, 0, '10,0 20,0 30,0']],
  ['Door', '', [0, 3, '10,0 20,0 30,0']],
])('collectResource over three of %s %s holds, scores and leaves %j', (line, flag, expected) => {
  const rules = `r avatar > collectResource scoreChange=1 ${flag}`;
  const game = play({ sprites: `r > ${line}`, rules, level: 'Arrr' }, 'RRR');
  expect([game.one().held.r ?? 0, game.score, game.at('r')]).toEqual(expected);
});

test("a ResourcePack gives the resource that it names, up to that one's limit", () => {
  const sprites = 'r > Resource limit=4; p > ResourcePack resource_name=r value=9 limit=9';
  const game = play({ sprites, rules: 'p avatar > collectResource', level: 'Ap' }, 'R');
  expect(game.one().held).toEqual({ r: 4 });
});

test.each([
  ['A.rr', [0, 0, '20,0 30,0']],
  ['Akrr', [2, 1, '']],
])(
  'collectResourceIfHeld in %s takes only what fits whole, and wastes the rest',
  (level, expected) => {
    const sprites = 'k > Resource; r > Resource value=2 limit=3';
    const rules =
      'k avatar > collectResource; r avatar > collectResourceIfHeld heldResource=k scoreChange=1';
    const game = play({ sprites, rules, level }, 'RRR');
    expect([game.one().held.r, game.score, game.at('r')]).toEqual(expected);
  },
);

test.each([
  ['resource=r value=2', [2, 1, 2]],
  ['resource=r value=2 killResource=True', [2, 1, 1]],
  ['resource=r value=-1', [0, 2, 2]],
  ['resource=wall', [0, 0, 2]],
])('changeResource %s at two walls holds, scores and leaves %j', (settings, expected) => {
  const rules = `avatar wall > changeResource ${settings} scoreChange=1`;
  const game = play({ sprites: 'r > Resource limit=3', rules, level: 'Aww' }, 'RR');
  expect([...Object.values(game.one().held), game.score, game.all('wall').length]).toEqual(
    expected,
  );
});

test.each([
  ['addHealthPoints', { health: 6, maxHealth: 6, score: 1 }],
  ['addHealthPoints value=2 killSecond=True', { health: 7, walls: 0 }],
  ['addHealthPoints value=3 killSecond=True', { health: 5, score: 0, walls: 1 }],
  ['addHealthPointsToMax value=9 killSecond=True', { health: 8, maxHealth: 8, score: 1, walls: 0 }],
  ['subtractHealthPoints scoreChangeIfKilled=7', { health: 4, isDead: false, score: 1 }],
  ['subtractHealthPoints value=5 scoreChangeIfKilled=7', { isDead: true, score: 7 }],
  ['subtractHealthPoints limit=4', { health: 4, isDead: true, score: 0 }],
])('at a health of 5 with a limit of 8, %s gives %j', (effect, expected) => {
  const sprites = 'avatar > MovingAvatar healthPoints=5 limitHealthPoints=8';
  const game = play({ sprites, rules: `avatar wall > ${effect} scoreChange=1`, level: 'Aw' }, 'R');
  expect({ ...game.one(), score: game.score, walls: game.all('wall').length }).toMatchObject(
    expected,
  );
});

test('starting health is capped at maxHealthPoints, and no health alone kills nothing', () => {
  const game = play({ sprites: 'a > Door healthPoints=5 maxHealthPoints=3', level: 'Aa' }, '.');
  expect([game.one('a').health, game.one().health, game.state.isAlive()]).toEqual([3, 0, true]);
});

test.each([
  ['Awqpq', [8, 9, 9, 9]],
  ['Awp', [8, 9]],
  ['Aw', [8]],
])(
  'with stype, the victim in %s is the oldest of the last kind, or the subject',
  (level, healths) => {
    const sprites = 'avatar > MovingAvatar healthPoints=9; set > Door healthPoints=9; -p >; -q >';
    const game = play(
      { sprites, rules: 'avatar wall > subtractHealthPoints stype=set', level },
      'R',
    );
    const sorted = ['q', 'p', 'avatar'].flatMap((name) => game.all(name));
    expect(sorted.map(({ health }) => health)).toEqual(healths);
  },
);

test.each([
  ['avatar wall > removeScore', 1, '10,0'],
  ['avatar wall > removeScore killSecond=True', 1, ''],
  ['wall avatar > removeScore', 6, '10,0'],
  ['wall avatar > removeScore stype=avatar', 1, '10,0'],
])("%s turns a score of 5 into %d, with the rule's own point", (rule, score, walls) => {
  const rules = `avatar TIME > waterPhysics scoreChange=5; ${rule} scoreChange=1`;
  const game = play({ rules, level: 'Aw' }, 'R');
  expect([game.score, game.at('wall')]).toEqual([score, walls]);
});
