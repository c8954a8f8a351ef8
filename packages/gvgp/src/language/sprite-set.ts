// The `SpriteSet`: the tree of types, and what each inherits.
import { InputError, quote } from '@agon/engine';
import { SPRITE_CLASSES } from '../classes/index.ts';
import { MAX_TYPES } from '../limits.ts';
import type { TypeRule } from '../rules.ts';
import type { Source, Word } from './source.ts';
import { type Line, readSettings, type Setting, type Settings, splitAtArrow } from './tree.ts';
import { booleanOf, readValues, realOf, type Scope } from './values.ts';

export const WALL = 0;
export const AVATAR = 1;
/** Keeps the search for the nearest name short. */
const MAX_NAME = 60;

interface Declaration {
  readonly name: Word;
  readonly className: Word | undefined;
  readonly settings: Settings;
  readonly ancestors: readonly number[];
  readonly family: Set<number>;
}

/** What a line hands down to those under it. */
type Heritage = Pick<Declaration, 'className' | 'settings' | 'ancestors'>;

/** A type as its file has it, beside its name-free rule. */
export interface DeclaredType {
  readonly name: Word;
  readonly rule: TypeRule;
  /** The outermost first. */
  readonly ancestors: readonly number[];
  /** The name of its colour, if it has one. */
  readonly colour: string | undefined;
  readonly image: string | undefined;
  readonly shrinkFactor: number | undefined;
  /** Why it can have no instances. That is an error only in a level that needs some. */
  readonly fault: InputError | undefined;
}

export class SpriteSet {
  readonly types = new Map<string, number>();
  private readonly declarations: Declaration[] = [];
  private readonly leaves = new Set<number>();
  private readonly singletons = new Set<number>();
  private lines = 0;

  constructor(
    lines: readonly Line[],
    private readonly source: Source,
  ) {
    for (const builtIn of ['wall > Immovable solid=True', 'avatar > MovingAvatar']) {
      const words = builtIn.split(' ').map((text) => ({ text, line: 1, column: 1 }));
      this.declare([{ words, children: [] }]);
    }
    this.leaves.clear();
    this.declare(lines);
  }

  get layers(): number[] {
    const leaves = [...this.leaves].filter((type) => type !== AVATAR);
    return [...(this.leaves.has(WALL) ? [] : [WALL]), ...leaves, AVATAR];
  }

  resolve(scope: Scope, hasPaths: boolean): DeclaredType[] {
    const declared = this.declarations.map((declaration, type) => {
      const { name, settings, ancestors, family } = declaration;
      const singletons = [...ancestors, type].filter((other) => this.singletons.has(other));
      const relatives = { family: [...family], singletons };
      const textOf = (key: string) => settings.get(key)?.value.text;
      const shown = {
        name,
        ancestors,
        colour: textOf('color'),
        image: textOf('img') ?? textOf('orientedImg'),
        shrinkFactor: realOf(textOf('shrinkfactor') ?? ''),
      };
      try {
        const rule = { ...this.readClass(declaration, scope, hasPaths), ...relatives };
        return { ...shown, rule, fault: undefined };
      } catch (fault) {
        if (!(fault instanceof InputError)) throw fault;
        if (this.leaves.has(type)) this.source.note(fault.message);
        return { ...shown, rule: { className: null, values: {}, ...relatives }, fault };
      }
    });
    this.warnOfUnusedSettings();
    return declared;
  }

  private declare(lines: readonly Line[], heritage?: Heritage): void {
    for (const { words, children } of lines) {
      const { after } = splitAtArrow(words, 'coin > Immovable color=GOLD', this.source, 1);
      const own = readSettings(after, this.source);
      const [name] = words;
      const type = this.types.get(name.text) ?? this.types.size;
      if (type >= MAX_TYPES || ++this.lines > 2 * MAX_TYPES) {
        throw this.source.error(name, `A game has at most ${MAX_TYPES} sprite types.`);
      }
      this.checkName(name);
      const ancestors = heritage?.ancestors ?? [];
      const settings = new Map([...(heritage?.settings ?? []), ...own.settings]);
      // The reference lets an ancestor's class override the line's own.
      const className = heritage?.className ?? own.name;
      const family = new Set([...ancestors, type]);
      this.types.set(name.text, type);
      this.declarations[type] = { name, className, settings, ancestors, family };
      for (const ancestor of ancestors) this.declarations[ancestor].family.add(type);
      if (this.isSingleton(own.settings)) this.singletons.add(type);
      if (own.name && className && own.name.text !== className.text) {
        const cause = `${quote(name.text)} takes the class ${quote(className.text)}`;
        this.source.warn(own.name, `${cause} from line ${className.line}, and not this one.`);
      }
      if (children.length === 0) {
        this.leaves.delete(type);
        this.leaves.add(type);
      }
      this.declare(children, {
        className: own.name ?? className,
        settings,
        ancestors: [...ancestors, type],
      });
    }
  }

  private checkName(name: Word): void {
    if (name.text.length > MAX_NAME) {
      throw this.source.error(name, `A name has at most ${MAX_NAME} characters.`);
    }
    const keyword = name.text.toUpperCase();
    if (keyword === 'EOS' || keyword === 'TIME') {
      this.source.warn(name, `In a rule, ${quote(name.text)} means ${keyword} and not this type.`);
    }
  }

  private isSingleton(settings: Settings): boolean {
    const value = settings.get('singleton')?.value;
    if (value && booleanOf(value.text) === undefined) {
      this.source.warn(value, `singleton takes True or False, so ${quote(value.text)} is ignored.`);
    }
    return booleanOf(value?.text ?? '') ?? false;
  }

  private readClass({ name, className, settings }: Declaration, scope: Scope, hasPaths: boolean) {
    const { source } = this;
    if (!className)
      throw source.error(name, `${quote(name.text)} has no class, such as Immovable.`);
    const spriteClass = SPRITE_CLASSES.get(className.text);
    if (!spriteClass) throw source.unknown('sprite class', className, SPRITE_CLASSES.keys());
    if (spriteClass.needsPaths && !hasPaths) {
      throw source.error(className, `${className.text} needs obs=wall on the game's first line.`);
    }
    const values = readValues(settings, spriteClass.parameters, name, scope);
    return { className: className.text, values };
  }

  /** A setting is in order if any of the types that inherit it has a use for it. */
  private warnOfUnusedSettings(): void {
    const unused = new Map<Setting, string[]>();
    const used = new Set<Setting>();
    for (const { className, settings } of this.declarations) {
      const parameters = SPRITE_CLASSES.get(className?.text ?? '')?.parameters;
      if (!parameters) continue;
      for (const [name, setting] of settings) {
        if (Object.hasOwn(parameters, name)) used.add(setting);
        else if (!unused.has(setting)) unused.set(setting, Object.keys(parameters));
      }
    }
    for (const [setting, known] of unused) {
      if (!used.has(setting))
        this.source.warnUnknown('parameter', setting.key, known, 'It is ignored.');
    }
  }
}
