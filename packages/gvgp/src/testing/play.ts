// Plays a tiny inline game, and reads its position by the names in its file.
import type { Act } from '../actions.ts';
import { Detail, detailsOf } from '../machine/details.ts';
import { drawBelow, drawDouble } from '../machine/generator.ts';
import { Flag, has, idOf, ints, nextOf, xOf, yOf } from '../machine/memory.ts';
import { firstOf } from '../machine/records.ts';
import { amountOf } from '../machine/resources.ts';
import type { State } from '../state.ts';
import { loadGame } from './random-game.ts';

/** In a section, `;` starts a new line. Blocks are 10 pixels. */
export interface Setup {
  /** Settings for the first line. */
  readonly root?: string;
  /** Each leading `-` nests a line one deeper. A type of one letter is placed by that letter. */
  readonly sprites?: string;
  readonly mapping?: string;
  readonly rules?: string;
  readonly ends?: string;
  /** `/` starts a new row, and `.` is an empty cell. */
  readonly level: string;
  readonly seed?: number;
}

export const UP = [0, -1];
export const LEFT = [-1, 0];
export const DOWN = [0, 1];
export const RIGHT = [1, 0];
const FOUR = [UP, LEFT, DOWN, RIGHT];

/** In the order of `Act`. */
export const KEYS = '.ULDR*E';

export function textsOf({
  root = '',
  sprites = '',
  mapping = '',
  rules = '',
  ends = '',
  level,
}: Setup) {
  const section = (name: string, text: string) => [
    ` ${name}`,
    ...text
      .split(';')
      .map((line) => `  ${line.trim().replace(/^-+/, (it) => ' '.repeat(it.length))}`),
  ];
  const letters = sprites.match(/\b\w(?= >)/g) ?? [];
  const game = [
    `BasicGame square_size=10 ${root}`,
    ...section('SpriteSet', sprites),
    ...section('LevelMapping', [...letters.map((it) => `${it} > ${it}`), mapping].join(';')),
    ...section('InteractionSet', rules),
    ...section('TerminationSet', ends),
  ];
  return { game: game.join('\n'), level: level.replaceAll('/', '\n').replaceAll('.', ' ') };
}

export class Play {
  readonly state: State;
  private readonly names: readonly string[];

  constructor(setup: Setup) {
    const { game, level, state } = loadGame(textsOf(setup), setup.seed);
    const [warning] = [...game.warnings, ...level.warnings];
    if (warning) throw new Error(warning);
    this.state = state;
    this.names = game.types.map(({ name }) => name.text);
  }

  /** Takes a key for each tick, and a string of them for each player: `UDLR`, `*` for USE, `.` for NIL. */
  press(...keys: string[]): this {
    for (let tick = 0; tick < keys[0].length; tick++) {
      this.state.advance(keys.map((own): Act => KEYS.indexOf(own[tick])));
    }
    return this;
  }

  /** The instances of exactly this type, oldest first, with dead avatars. */
  all(name: string) {
    if (!this.names.includes(name)) throw new Error(`The game has no type ${name}.`);
    const { book } = this.state;
    const kind = book.kinds[this.names.indexOf(name)];
    const sprites = [];
    // Going through a list wakes its tiles, which the game under test must be spared.
    this.state.copy().edit();
    for (let sprite = firstOf(kind); sprite !== 0; sprite = nextOf(sprite)) {
      const details = detailsOf(sprite, kind);
      const held = book.resources.map((it) => [this.names[it.type], amountOf(sprite, it)]);
      sprites.push({
        id: idOf(sprite),
        x: xOf(sprite),
        y: yOf(sprite),
        direction: [details[Detail.DirX], details[Detail.DirY]],
        speed: details[Detail.Speed],
        rotation: details[Detail.Rotation],
        health: details[Detail.Health],
        maxHealth: details[Detail.MaxHealth],
        held: Object.fromEntries(held) as Record<string, number>,
        isDead: has(sprite, Flag.Dead),
      });
    }
    return sprites;
  }

  one(name = 'avatar') {
    return this.all(name)[0];
  }

  /** The positions of a type's instances in pixels, as `0,0 10,0`. */
  at(name = 'avatar'): string {
    return this.all(name)
      .map(({ x, y }) => `${x},${y}`)
      .join(' ');
  }

  /** Plays on, and reads the game after each tick. */
  trace<T>(keys: string, read: (game: this) => T): T[] {
    return Array.from(keys, (key) => read(this.press(key)));
  }

  /** Plays on, and gives the positions of a type after each tick. */
  path(keys: string, name = 'avatar'): string {
    return this.trace(keys, () => this.at(name)).join(' > ');
  }

  get score(): number {
    return this.state.score();
  }

  get counters(): number[] {
    const { countersAt, rules } = this.state.book;
    this.state.enter();
    return [...ints.subarray(countersAt, countersAt + rules.counters)];
  }

  /** What its generator will give next. The game itself draws nothing by this. */
  draws() {
    const copy = this.state.copy();
    const from = <T>(draw: () => T) => {
      copy.edit();
      return draw();
    };
    return {
      below: (count: number) => from(() => drawBelow(count)),
      double: () => from(drawDouble),
      direction: () => FOUR[from(() => drawBelow(4))],
    };
  }
}

export function play(setup: Setup, ...keys: string[]): Play {
  return keys.length > 0 ? new Play(setup).press(...keys) : new Play(setup);
}
