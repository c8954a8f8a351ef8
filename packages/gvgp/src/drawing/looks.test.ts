import { readFileSync } from 'node:fs';
import { library } from '../library/index.ts';
import { startMatch } from '../testing/match.ts';
import { type GameTexts, randomGame } from '../testing/random-game.ts';
import { castOf } from './cast.ts';
import { HEROES } from './figures/heroes.ts';
import { FIGURES } from './figures/index.ts';

const rolesOf = (texts: GameTexts) => [...castOf(startMatch(texts).scenario).roles.values()];

function looksIn(sprites: string[], interactions: string[] = []) {
  const section = (name: string, lines: string[]) => [` ${name}`, ...lines.map((it) => `  ${it}`)];
  const lines = [...section('SpriteSet', sprites), ...section('InteractionSet', interactions)];
  const roles = rolesOf({ game: ['BasicGame', ...lines].join('\n'), level: 'wA' });
  return Object.fromEntries(roles.map(({ name, look }) => [name, look]));
}

function expectAllApart(texts: GameTexts): void {
  const { scenario } = startMatch(texts);
  const { roles, rules } = castOf(scenario);
  expect([...roles.keys()]).toEqual(rules.layers.filter((type) => rules.types[type].className));
  const shapes = [...roles.values()].map(({ look }) => `${look.figure} ${look.mark}`);
  expect([...new Set(shapes)]).toEqual(shapes);
}

describe('no two types of a game have one shape, whatever their colours', () => {
  test.each(library)('in $name', ({ rules, levels }) => {
    expectAllApart({ game: rules, level: levels[0] });
  });

  test('in random games', () => {
    for (let seed = 0; seed < 150; seed++)
      expectAllApart(randomGame(seed, { players: ([1, 2, 4] as const)[seed % 3] }));
  });

  test('in a game with the most types, which all ask for the same look', () => {
    const keys = Array.from({ length: 254 }, (_, at) => `  k${at} > Passive img=key color=RED`);
    expectAllApart({ game: ['BasicGame', ' SpriteSet', ...keys].join('\n'), level: 'A' });
  });
});

test('no two figures have the same strokes, or answer to the same word', () => {
  const figures = Object.entries(FIGURES);
  const strokes = figures.map(([, { parts }]) => parts.map(({ path }) => path).join());
  const words = figures.flatMap(([name, figure]) => [name, ...figure.words]);
  expect([...new Set(strokes)]).toEqual(strokes);
  expect([...new Set(words)]).toEqual(words);
});

test.each([
  ['Immovable img=key', 'water', 'key'],
  ['Immovable img=art/potion3', 'bluekey', 'key'],
  ['Immovable img=art/potion3', 'thing', 'potion'],
  ['Immovable img=art/grass2', 'floor', 'grass'],
  ['RandomNPC img=art/spider2', 'monster', 'spider'],
  ['Immovable', 'goldCoins', 'coin'],
  ['Passive', 'bigboulder', 'rock'],
  ['Passive', 'across', 'crate'],
  ['RandomNPC', 'water', 'blob'],
  ['Conveyor', 'river', 'arrow'],
  ['Door', 'constructor', 'exit'],
])('%s named %s is drawn as %s', (declaration, name, figure) => {
  expect(looksIn([`${name} > ${declaration}`])[name].figure).toBe(figure);
});

test("a type with no telling name goes by its ancestors' names, or by what it does", () => {
  const looks = looksIn(
    ['ghost > RandomNPC', ' x >', 'a > Immovable', 'b > Immovable', 'c > Immovable'],
    ['avatar a > killSprite', 'avatar b > stepBack', 'c avatar > killSprite'],
  );
  const figures = ['x', 'a', 'b', 'c', 'avatar'].map((name) => looks[name].figure);
  expect(figures).toEqual(['ghost', 'spikes', 'masonry', 'coin', 'hero']);
});

test('a colour comes from color, or from the name, or is one that the figure does not yet have', () => {
  const names = ['key', 'redKey', 'spareKey'];
  const looks = looksIn([...names.map((it) => `${it} > Passive`), 'redGem > Passive color=PINK']);
  const colours = [...names, 'redGem'].map((name) => looks[name].colour);
  expect(colours).toEqual(['gold', 'red', 'purple', 'pink']);
});

test('the manual lists every figure that a game can ask for', () => {
  const manual = readFileSync(new URL('../../../../docs/vgdl.md', import.meta.url), 'utf8');
  const section = manual.slice(manual.indexOf('## How a game looks'));
  const unlisted = Object.keys(FIGURES).filter((name) => !section.includes(`\`${name}\``));
  expect(unlisted).toEqual(Object.keys(HEROES));
});
