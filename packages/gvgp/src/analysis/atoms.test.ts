import { startMatch } from '../testing/match.ts';
import { Observed, observe } from '../testing/observe.ts';
import { textsOf } from '../testing/play.ts';

const WALKER = 'avatar > MovingAvatar';
const TWO = 'avatar > MovingAvatar; -r >; -b >';
const room = { sprites: WALKER, rules: 'avatar wall > stepBack', level: 'wwwww/wA..w/wwwww' };

describe('moves', () => {
  test('an action that the avatar lacks is doing nothing, and no chance', () => {
    const seen = observe(room, 'R.*');
    expect(seen.atom('do nothing')).toBe('oXX');
    expect(seen.atom('press USE')).toBe('---');
    expect(seen.calls('choices')).toEqual(Array(3).fill([0, 5]));
  });

  test('a direction is that of the last arrow, however long ago', () => {
    const seen = observe(room, 'RR.LUD');
    expect(seen.atom('keep its direction')).toBe('-Xoooo');
    expect(seen.atom('turn back')).toBe('-ooXoX');
    expect(seen.values('quirk', 'turn').flat()).toEqual([0, 2, 3, 2]);
    expect(seen.values('quirk', 'run').flat()).toEqual([2, 1, 1, 1]);
    expect(seen.values('quirk', 'action').flat()).toEqual([4, 4, 0, 2, 1, 3]);
  });

  test('a new cell is a chance only from next to it', () => {
    expect(observe(room, 'RL.RR.').atom('step onto a new cell')).toBe('Xo--X-');
  });

  test('steps back and the explored share count cells, not ticks', () => {
    const seen = observe({ ...room, ends: 'Timeout limit=3' }, 'R.LR');
    expect(seen.values('share', 'steps back onto a recent cell').join(' ')).toBe('0,1 1,1 1,1');
    expect(seen.values('share', 'the level explored')).toEqual([[2, 3]]);
  });

  test('a cell is recent for eight steps', () => {
    const loop = (width: number) => {
      const level = `A${'.'.repeat(width)}/.${'.'.repeat(width)}`;
      const seen = observe(
        { sprites: WALKER, level },
        `${'R'.repeat(width)}D${'L'.repeat(width)}U`,
      );
      return seen.values('share', 'steps back onto a recent cell').at(-1);
    };
    expect([loop(3), loop(4)].join(' ')).toBe('1,1 0,1');
  });

  test('a bump needs something in the way, and turning on the spot is none', () => {
    const sprites = 'avatar > OrientedAvatar';
    const seen = observe({ ...room, sprites, level: '.A.w' }, 'RRLLL');
    expect(seen.atom('bump into something')).toBe('-Xoo-');
    const edged = { sprites: WALKER, rules: 'avatar EOS > stepBack', level: '.../.A./...' };
    expect(observe(edged, 'LL').atom('bump into something')).toBe('-X');
  });
});

describe('touches', () => {
  const field = {
    sprites: `f > Immovable; c > Immovable; t > Immovable; b > Immovable; ${WALKER} healthPoints=2`,
    rules: `avatar wall > stepBack; c avatar > killSprite scoreChange=3; avatar b > killSprite;
      avatar t > subtractHealthPoints`,
  };
  const namesIn = (seen: Observed) =>
    new Set(seen.calls('atom').flatMap(([, name]) => (/ in game$/.test(`${name}`) ? [name] : [])));

  test('a still sprite is a chance from the next cell, but not from a diagonal', () => {
    const seen = observe({ ...field, level: 'A../..c' }, 'R.D.R.');
    expect(seen.atom('touch c in game')).toBe('---oX-');
    expect(seen.values('measure', 'number of ticks between interactions')).toEqual([[5]]);
    expect(seen.values('visit', 'Points scored')).toEqual([[2, 1, 3]]);
  });

  test('walls and floors have no atoms, and a sure death has only one', () => {
    const seen = observe({ ...field, level: 'wAfb' }, 'LR.R');
    expect(namesIn(seen)).toEqual(new Set(['get killed by b in game']));
    expect(seen.atom('get killed by b in game')).toBe('--oX');
    expect(seen.values('visit', 'Deaths')).toEqual([[3, 0]]);
    expect(seen.values('visit', 'Visits').join(' ')).toBe('1,0 2,0 2,0 3,0');
  });

  test('only the touch that kills is a death', () => {
    const seen = observe({ ...field, level: 'At' }, 'RLR');
    expect(seen.atom('touch t in game')).toBe('XoX');
    expect(seen.atom('get killed by t in game')).toBe('ooX');
  });

  test('a sprite that the rules make under the avatar is no chance', () => {
    const rules = 'f avatar > transformTo stype=c; c avatar > killSprite';
    const seen = observe({ ...field, rules, level: 'Af' }, 'R');
    expect(namesIn(seen)).toEqual(new Set(['touch f in game']));
  });

  test("a lone player's loss is by death, on time or neither", () => {
    const ends = `SpriteCounter stype=avatar; SpriteCounter stype=c limit=1; Timeout limit=1;
      SpriteCounter stype=f win=True`;
    const causes = (keys: string, level = 'bAcfc') => {
      const seen = observe({ ...field, ends, level }, keys);
      return ['losses by death', 'losses on time'].map((it) => seen.values('share', it)[0]?.[0]);
    };
    expect([causes('L'), causes('..'), causes('R')].join(' ')).toBe('1,0 0,1 0,0');
    expect(causes('.', 'Acc')).toEqual([undefined, undefined]);
  });

  test('a wall or the edge can kill', () => {
    const cliff = { sprites: WALKER, rules: 'avatar wall EOS > killSprite', level: 'Aw' };
    expect(observe(cliff, 'R').atom('get killed by wall in game')).toBe('X');
    expect(observe(cliff, '.L').atom('get killed by the edge in game')).toBe('oX');
  });

  test('a sprite goes by the name that the rules use, and one that moves is near on a diagonal', () => {
    const sprites = `bird > Missile speed=1; -e > orientation=RIGHT; ${WALKER}`;
    const seen = observe({ sprites, rules: 'bird avatar > killSprite', level: 'e../..A' }, '...');
    expect(seen.atom('touch bird in game')).toBe('--o');
  });

  test('two avatars of one type are each credited', () => {
    const seen = observe({ ...field, root: 'no_players=2', level: 'Ac.Ac' }, 'R', 'R');
    expect([0, 1].map((seat) => seen.atom('touch c in game', seat))).toEqual(['X', 'X']);
  });

  test('where the players have rules of their own, the name says whose', () => {
    const sprites = `c > Immovable; ${TWO}`;
    const rules = 'c r > killSprite; b c > changeResource resource=c';
    const seen = observe({ root: 'no_players=2', sprites, rules, level: 'rcb' }, '.', '.');
    expect(namesIn(seen)).toEqual(new Set(['touch c as r in game', 'touch c as b in game']));
  });

  test('they are seen on the learning track too', () => {
    const texts = textsOf({ ...field, level: 'Ac' });
    const seen = new Observed(startMatch(texts, { track: 'learning' }).referee);
    seen.play(['RIGHT']);
    expect(seen.atom('touch c in game')).toBe('X');
    expect(seen.referee.view(0).events).toEqual([]);
  });
});

describe('shots', () => {
  const range = {
    sprites: 'c > Immovable; d > Immovable; s > Missile speed=1; avatar > ShootAvatar stype=s',
    rules: 'c s > killBoth; d s > killBoth; s wall > killSprite',
  };

  test('each is a chance at every target that is left', () => {
    const seen = observe({ ...range, level: 'dA.cw' }, '*.*..');
    expect(seen.atom('press USE')).toBe('XoXoo');
    expect(seen.atom('hit c in game')).toBe('-X---');
    expect(seen.atom('hit d in game')).toBe('-o--o');
    expect(seen.atom('hit wall in game')).toBe('-----');
  });

  test('a hit goes to the seat that fired', () => {
    const seen = observe({ ...range, root: 'no_players=2', level: 'A.w/A.c' }, '*.', '*.');
    expect([0, 1].map((seat) => seen.atom('hit c in game', seat)).sort()).toEqual(['--', '-X']);
    const shooter = seen.referee.view(0).players.findIndex(({ avatar }) => avatar?.y === 10);
    expect(seen.atom('hit c in game', shooter)).toBe('-X');
  });
});

test('a team has its messages and distances', () => {
  const sprites = `${TWO}; -c >; -d >`;
  const texts = textsOf({ root: 'no_players=4', sprites, level: 'r.b..c.d' });
  const seen = new Observed(startMatch(texts).referee);
  const xs = seen.referee.view(0).players.map(({ avatar }) => (avatar?.x ?? 0) / 10);
  seen.play([{ action: 'NIL', say: 'hi 👋' }, 'NIL', 'NIL', 'NIL']);
  expect([0, 1].map((seat) => seen.atom('send a message', seat))).toEqual(['X', 'o']);
  expect(seen.values('measure', 'number of characters per message')).toEqual([[4]]);
  expect(xs).toEqual([0, 2, 5, 7]);
  expect(seen.values('measure', 'distance from its team-mate')).toEqual([[2]]);
  expect(seen.values('measure', 'distance from the nearest opponent')).toEqual([[5]]);
});

test('a level has a board and traits', () => {
  const sprites = `p > Immovable; b > Immovable; m > Missile speed=1; ${WALKER}`;
  const rules = 'avatar wall p > stepBack; avatar b m > killSprite';
  const seen = observe({ sprites, rules, level: 'wpb/.Am' }, '');
  const marks = [{ x: 1, y: 1, label: 'Start' }];
  expect(seen.calls('board')).toEqual([
    [{ name: 'game/0', width: 3, height: 2, walls: [0, 1], marks }],
  ]);
  expect(seen.calls('trait')).toEqual([
    ['number of open cells', 4],
    ['number of moving sprites', 1],
    ['number of deadly sprites', 2],
  ]);
});
