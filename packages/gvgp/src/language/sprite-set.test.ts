import { expect, test } from '@jest/globals';
import { readGameFile } from './game-file.ts';

function read(...lines: string[]) {
  const text = ['BasicGame', ' SpriteSet', ...lines.map((line) => `  ${line}`)].join('\n');
  const { types, rules, warnings } = readGameFile({ path: 'g', text });
  const names = (list: Iterable<number>) => Array.from(list, (at) => types[at].name.text).join(' ');
  return {
    ids: names(types.keys()),
    layers: names(rules.layers),
    warnings,
    type: Object.fromEntries(
      types.map(({ name, rule, fault }) => [
        name.text,
        { ...rule, fault, family: names(rule.family), singletons: names(rule.singletons) },
      ]),
    ),
  };
}

test('wall and avatar are types 0 and 1, and the rest follow as they appear', () => {
  expect(read('b > Door', ' c >', 'avatar > NullAvatar', 'a > Door').ids).toBe('wall avatar b c a');
});

test('undeclared, wall is a solid Immovable and avatar a MovingAvatar', () => {
  expect(read().type).toMatchObject({
    wall: { className: 'Immovable', values: { solid: true } },
    avatar: { className: 'MovingAvatar' },
  });
});

test('declaring wall replaces its default entirely', () => {
  expect(read('wall > Immovable').type.wall.values).toEqual({});
});

test('parameters are inherited, and the closest wins', () => {
  const { type } = read('a > speed=1 mass=2', ' b > Passive speed=3', '  c > cooldown=4');
  expect(type.c.values).toEqual({ speed: 3, mass: 2, cooldown: 4 });
});

test("the class is the nearest ancestor's, and a line's own passes only to its children", () => {
  const { a, b, c, d } = read('a > Door', ' b > Passive', '  c > Missile', '  d >').type;
  expect([a, b, c, d].map((it) => it.className)).toEqual(['Door', 'Door', 'Passive', 'Passive']);
});

test('a family is the ancestors, the type and the descendants, but no siblings', () => {
  const { type } = read('a > Door', ' b >', '  c >', '  d >', ' e >');
  expect([type.a.family, type.b.family, type.d.family]).toEqual(['a b c d e', 'a b c d', 'a b d']);
});

test.each([
  [['avatar > NullAvatar', 'a > Door', ' b >', 'c > Door'], 'wall b c avatar'],
  [['a > Door', 'wall > Door', 'b > Door'], 'a wall b avatar'],
  [['a > Door', 'wall > Door', ' b >'], 'wall a b avatar'],
  [['a > Door', 'b > Door', 'a > Passive'], 'wall b a avatar'],
])('the layers of %j are %s', (lines, layers) => {
  expect(read(...lines).layers).toBe(layers);
});

test('a name declared twice takes the later line, and stays in its first family', () => {
  const { type } = read('a > Door', ' b > speed=2', 'b > Passive');
  expect(type.b).toMatchObject({ className: 'Passive', family: 'b' });
  expect([type.b.values, type.a.family]).toEqual([{}, 'a b']);
});

test('singleton flags the type on whose line it stands', () => {
  const { type } = read('a > Door singleton=True', ' b >', 'c > Door singleton=False');
  expect([type.b.singletons, type.c.singletons]).toEqual(['a', '']);
});

test('a parent needs no class, and its parameter need suit only one descendant', () => {
  expect(read('a > limit=3', ' b > Flicker', ' c > Door').warnings).toEqual([]);
});

test.each([
  ['a >', 'g:3:3: "a" has no class'],
  ['a > Chaser', 'g:3:3: "a" needs stype=.'],
  ['a > Chaser stype=avatr', 'g:3:20: Unknown sprite type "avatr". Did you mean "avatar"?'],
  ['a > PathChaser stype=avatar', 'g:3:7: PathChaser needs obs=wall'],
])('%s can have no instances, and says why', (line, message) => {
  const { type, warnings } = read(line);
  expect(type.a.className).toBeNull();
  expect(type.a.fault?.message).toContain(message);
  expect(warnings).toEqual([type.a.fault?.message]);
});
