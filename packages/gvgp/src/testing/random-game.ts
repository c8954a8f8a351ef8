// Games drawn from the tables of classes, effects and terminations, so that a new entry in a table
// is played without a change here. They make no sense as games, and always load.
import { Random } from '@agon/engine';
import type { Act } from '../actions.ts';
import { SPRITE_CLASSES } from '../classes/index.ts';
import { TRAITS } from '../classes/sprite-class.ts';
import { COMMON } from '../effects/effect.ts';
import { EFFECTS } from '../effects/index.ts';
import { readGameFile } from '../language/game-file.ts';
import { readLevelFile } from '../language/level-file.ts';
import type { Parameter, Parameters } from '../parameters.ts';
import { State } from '../state.ts';
import { TERMINATION_CLASSES } from '../terminations.ts';

export interface GameTexts {
  readonly game: string;
  readonly level: string;
}

export interface RandomGameOptions {
  readonly players?: 1 | 2 | 4;
  /** Whether some numbers are huge, tiny or negative. */
  readonly isExtreme?: boolean;
}

const CLASS_NAMES = [...SPRITE_CLASSES.keys()];
const AVATAR_CLASSES = CLASS_NAMES.filter((name) => SPRITE_CLASSES.get(name)?.actions);
const OTHER_CLASSES = CLASS_NAMES.filter((name) => !AVATAR_CLASSES.includes(name));
const EFFECT_NAMES = [...EFFECTS.keys()];
const CHARACTERS = 'abcdefghijklmnop';

const USUAL = { integer: [0, 1, 1, 2, 3, 5], real: [0, 0.1, 0.25, 0.5, 0.8, 1, 1, 2, 3.5] };
const EXTREME = {
  integer: [-1, -7, 1000, 2 ** 31 - 1, -(2 ** 31)],
  real: [-1, -0.5, 1e-300, 1e4, 3e9, 1e308, -1e308],
};
/** For the parameters that the reader keeps within bounds, or whose usual values say little. */
const OWN_VALUES: Readonly<Record<string, readonly (number | string)[]>> = {
  wMult: [0.5, 1, 1.5, 3],
  hMult: [0.5, 1, 1.5, 3],
  physicstype: ['GRID', 'CONT'],
  timer: [1, 2, 3, 7],
};

class GameWriter {
  private readonly players: number;
  private readonly avatars: string[];
  private readonly things: string[];
  private readonly types: string[];

  constructor(
    private readonly random: Random,
    private readonly options: RandomGameOptions,
  ) {
    this.players = options.players ?? random.pick([1, 1, 1, 2, 2, 4]);
    // One more than is placed, for avatars to turn into.
    this.avatars = this.several(this.players + 1, (at) => `hero${at}`);
    this.things = this.several(random.between(2, 8), (at) => `thing${at}`);
    this.types = ['wall', 'avatar', 'group', ...this.avatars, ...this.things];
  }

  write(): GameTexts {
    const { random, players } = this;
    const section = (name: string, lines: string[]) => [name, ...lines.map((it) => `  ${it}`)];
    const size = random.pick([2, 7, 10, 10, 26]);
    const placed = [...this.things, 'group'];
    const lines = [
      ...section('SpriteSet', this.sprites()),
      ...section('LevelMapping', [
        ...this.several(players, (at) => `${at} > ${this.avatars[at]}`),
        ...placed.map((name, at) => `${CHARACTERS[at]} > ${name}`),
        `${CHARACTERS[placed.length]} > ${random.pick(placed)} ${random.pick(placed)}`,
      ]),
      ...section(
        'InteractionSet',
        this.several(random.between(3, 14), () => this.interaction()),
      ),
      ...section(
        'TerminationSet',
        this.several(random.below(3), () => this.termination()),
      ),
    ];
    const root = `BasicGame square_size=${size} no_players=${players} no_counters=${random.below(3)} obs=wall`;
    return {
      game: `${section(root, lines).join('\n')}\n`,
      level: this.level(CHARACTERS.slice(0, placed.length + 1)),
    };
  }

  private several<T>(count: number, make: (at: number) => T): T[] {
    return Array.from({ length: count }, (_, at) => make(at));
  }

  /** The last things are the children of `group`, which has instances of its own too. */
  private sprites(): string[] {
    const { random, things } = this;
    const line = (name: string, classes: readonly string[], extra = '') => {
      const className = random.pick(classes);
      const parameters = SPRITE_CLASSES.get(className)?.parameters ?? {};
      return `${name} > ${className}${this.settings(parameters, TRAITS)}${extra}`;
    };
    const thing = (name: string) =>
      line(name, OTHER_CLASSES, random.chance(0.1) ? ' singleton=True' : '');
    const loners = things.slice(0, -random.between(1, 2));
    const children = things.slice(loners.length);
    return [
      ...loners.map((name) => (random.chance(0.15) ? line(name, ['Resource']) : thing(name))),
      thing('group'),
      ...children.map((name) => `  ${name} >${this.settings(TRAITS, TRAITS)}`),
      ...this.avatars.map((name) => line(name, AVATAR_CLASSES)),
    ];
  }

  private interaction(): string {
    const { random, types } = this;
    const effect = random.pick(EFFECT_NAMES);
    const partner = random.pick([
      'EOS',
      'TIME',
      'wall',
      ...this.several(5, () => random.pick(types)),
    ]);
    const second = partner !== 'TIME' && random.chance(0.4) ? ` ${random.pick(types)}` : '';
    const isQueued = effect === 'addTimer';
    const applied = isQueued ? random.pick(EFFECT_NAMES.filter((it) => it !== effect)) : effect;
    const { ftype, ...parameters } = EFFECTS.get(applied)?.parameters ?? {};
    let line = `${random.pick(types)} ${partner}${second} > ${effect}`;
    line += this.settings(parameters, COMMON);
    if (isQueued || ftype) line += ` ftype=${isQueued ? applied : random.pick(EFFECT_NAMES)}`;
    if (isQueued || partner === 'TIME') {
      line += ` timer=${random.pick(OWN_VALUES.timer)} repeating=${this.flag()}`;
      if (random.chance(0.5)) line += ' nextExecution=1';
    }
    return line;
  }

  private termination(): string {
    const name = this.random.pick([...TERMINATION_CLASSES.keys()]);
    const { limit, ...parameters } = TERMINATION_CLASSES.get(name)?.parameters ?? {};
    // Limits that seldom end a game at once.
    const isCeiling = name === 'Timeout' || name === 'SpriteCounterMore';
    return `${name} limit=${this.random.below(isCeiling ? 60 : 2)}${this.settings(parameters)}`;
  }

  /** Those that are required, about half of the rest, and a few of the `common` ones. */
  private settings(parameters: Parameters, common: Parameters = {}): string {
    const isGiven = ([name, { form, fallback }]: [string, Parameter]) => {
      const share = name in common && name !== 'scoreChange' ? 0.07 : 0.6;
      return form !== 'ignored' && (fallback === undefined || this.random.chance(share));
    };
    return Object.entries(parameters)
      .filter(isGiven)
      .map(([name, parameter]) => {
        const own = OWN_VALUES[name];
        return ` ${name}=${own ? this.random.pick(own) : this.value(parameter)}`;
      })
      .join('');
  }

  private value({ form }: Parameter): string {
    const { random } = this;
    const list = (least: number, make: () => string) =>
      this.several(random.between(least, 3), make).join(',');
    switch (form) {
      case 'integer':
      case 'real':
        return this.number(form);
      case 'boolean':
        return this.flag();
      case 'direction':
        return random.pick(['UP', 'DOWN', 'LEFT', 'RIGHT', 'NONE', 'NIL']);
      case 'type':
        return random.pick(this.types);
      case 'types':
        return list(1, () => random.pick(this.types));
      // Of few names, so that what one rule gives another asks for.
      case 'resource':
        return random.pick(this.things.slice(0, 2));
      case 'resources':
        return list(1, () => random.pick(this.things.slice(0, 2)));
      case 'scores':
        return list(1, () => (random.chance(0.3) ? '-1' : this.number('integer')));
      case 'integers':
        return list(2, () => this.number('integer'));
      case 'booleans':
        return list(1, () => this.flag());
      case 'effect':
        return random.pick(EFFECT_NAMES);
      case 'ignored':
        return 'x';
    }
  }

  private number(form: 'integer' | 'real'): string {
    const isExtreme = this.options.isExtreme && this.random.chance(0.3);
    return String(this.random.pick((isExtreme ? EXTREME : USUAL)[form]));
  }

  private flag(): string {
    return this.random.pick(['True', 'False']);
  }

  private level(characters: string): string {
    const { random } = this;
    const [width, height] = [random.between(3, 9), random.between(2, 7)];
    const density = random.pick([0.2, 0.5, 0.9]);
    const cells = this.several(width * height, (at) => {
      if (at < this.players) return String(at);
      return random.chance(density) ? random.pick(`ww${characters}`) : ' ';
    });
    const text = random.shuffle(cells).join('');
    return this.several(height, (row) => `${text.slice(row * width, (row + 1) * width)}\n`).join(
      '',
    );
  }
}

/** The same seed gives the same texts. */
export function randomGame(seed: number, options: RandomGameOptions = {}): GameTexts {
  return new GameWriter(new Random('random game', seed), options).write();
}

export function loadGame(texts: GameTexts, seed = 0) {
  const game = readGameFile({ path: 'game', text: texts.game });
  const level = readLevelFile({ path: 'level', text: texts.level }, game);
  return { game, level, state: State.start(game.rules, level, seed) };
}

/** One of its own actions for each player. */
export function randomActions(state: State, random: Random): Act[] {
  return Array.from({ length: state.players }, (_, player) => random.pick(state.actions(player)));
}
