import { countOf, type InputError, quote, type TextFile } from '@agon/engine';
import {
  MAX_BLOCK_SIZE,
  MAX_COUNTERS,
  MAX_LIST,
  MAX_PAIRS,
  MAX_PULL_RULES,
  MAX_TERMINATIONS,
} from '../limits.ts';
import { ignored, integer, lenient, types, withDefaults } from '../parameters.ts';
import type { InteractionRule, Rules } from '../rules.ts';
import { chooseDesign, type DesignParameter, readDesignParameter } from './design-space.ts';
import { readInteraction, readTermination } from './rule-sets.ts';
import { Source, type Word } from './source.ts';
import { AVATAR, type DeclaredType, SpriteSet, WALL } from './sprite-set.ts';
import { flatLines, type Line, readSettings, readTree, splitAtArrow } from './tree.ts';
import { readValues, type Scope, warnOfStrays } from './values.ts';

const ROOTS = ['BasicGame', 'GameSpace'];
const SECTIONS = ['SpriteSet', 'LevelMapping', 'InteractionSet', 'TerminationSet', 'ParameterSet'];
const AUTOMATIC = -1;
/** Each line with an unknown type costs a search for the nearest name. */
const MAX_MAPPINGS = 500;
const ROOT = {
  square_size: integer(AUTOMATIC),
  no_players: integer(1),
  no_counters: integer(0),
  obs: lenient(types),
  key_handler: ignored,
};

/** A game file that has been read. Only its `rules` are free of names. */
export interface GameFile {
  readonly rules: Rules;
  readonly types: readonly DeclaredType[];
  /** By level character, the types that it places, or why it cannot be used. */
  readonly mapping: ReadonlyMap<string, readonly number[] | InputError>;
  /** Undefined if it depends on the size of the level. */
  readonly blockSize: number | undefined;
  readonly designParameters: readonly DesignParameter[];
  readonly warnings: readonly string[];
  readonly source: Source;
}

/** `design` chooses values for the parameters of a `GameSpace`. */
export function readGameFile(
  file: Pick<TextFile, 'path' | 'text'>,
  design: ReadonlyMap<string, string> = new Map(),
): GameFile {
  const source = new Source(file);
  const root = readTree(source);
  const sections = readSections(root, source);
  const linesOf = (section: string) => flatLines(sections.get(section) ?? [], source);
  const designParameters = linesOf('ParameterSet').map((line) => readDesignParameter(line, source));
  const sprites = new SpriteSet(sections.get('SpriteSet') ?? [], source);
  const scope = { source, types: sprites.types, design: chooseDesign(designParameters, design) };
  const { blockSize, ...basics } = readRoot(root.words, { ...scope, design: new Map() });
  const declared = sprites.resolve(scope, basics.obstacles !== null);
  const mapping = readMapping(linesOf('LevelMapping'), scope);
  const interactions = readInteractions(linesOf('InteractionSet'), scope);
  const terminations = linesOf('TerminationSet').map((words, at) => {
    if (at < MAX_TERMINATIONS) return readTermination(words, scope);
    throw source.error(words[0], `A game has at most ${MAX_TERMINATIONS} terminations.`);
  });
  const typeRules = declared.map(({ rule }) => rule);
  return {
    rules: { ...basics, types: typeRules, layers: sprites.layers, interactions, terminations },
    types: declared,
    mapping,
    blockSize,
    designParameters,
    warnings: [...source.warnings],
    source,
  };
}

function readSections({ words: [root], children }: Line, source: Source): Map<string, Line[]> {
  if (!ROOTS.includes(root.text)) throw source.unknown('kind of game', root, ROOTS);
  const sections = new Map(SECTIONS.map((name) => [name, [] as Line[]]));
  for (const { words, children: lines } of children) {
    const [name, extra] = words;
    const section = sections.get(name.text);
    if (!section) throw source.unknown('section', name, SECTIONS);
    if (extra) throw source.error(extra, `Start a new line after ${name.text}.`);
    if (name.text === 'ParameterSet' && root.text !== 'GameSpace') {
      throw source.error(name, 'A game with a ParameterSet begins with GameSpace.');
    }
    for (const line of lines) section.push(line);
  }
  return sections;
}

function readRoot([name, ...rest]: readonly Word[], scope: Scope) {
  const { source } = scope;
  const { name: stray, settings } = readSettings(rest, source);
  if (stray) throw source.error(stray, `Expected key=value here, not ${quote(stray.text)}.`);
  warnOfStrays(settings, ROOT, source);
  const values = withDefaults(ROOT, readValues(settings, ROOT, name, scope));
  const demand = (key: keyof typeof ROOT, holds: boolean, allowed: string) => {
    if (!holds) throw source.error(settings.get(key)?.value ?? name, `${key} must be ${allowed}.`);
  };
  const { square_size: size, no_players: players, no_counters: counters } = values;
  const isSizeGood = size === AUTOMATIC || (size >= 1 && size <= MAX_BLOCK_SIZE);
  demand('square_size', isSizeGood, `from 1 to ${MAX_BLOCK_SIZE}`);
  demand('no_players', [1, 2, 4].includes(players), '1, 2 or 4');
  demand('no_counters', counters >= 0 && counters <= MAX_COUNTERS, `from 0 to ${MAX_COUNTERS}`);
  const obstacles = settings.has('obs') ? values.obs : null;
  return { players, counters, obstacles, blockSize: size === AUTOMATIC ? undefined : size };
}

function readMapping(lines: readonly (readonly Word[])[], scope: Scope): GameFile['mapping'] {
  const { source, types } = scope;
  const mapping = new Map<string, readonly number[] | InputError>([
    ['w', [WALL]],
    ['A', [AVATAR]],
  ]);
  if (lines.length > MAX_MAPPINGS) {
    throw source.error(lines[MAX_MAPPINGS][0], `A LevelMapping has at most ${MAX_MAPPINGS} lines.`);
  }
  for (const words of lines) {
    const { after } = splitAtArrow(words, 'c > floor coin', source, 1);
    const [key] = words[0].text;
    if (key !== words[0].text)
      source.warn(words[0], `Only ${quote(key)}, the first character, counts.`);
    if (after.length > MAX_LIST) {
      throw source.error(after[MAX_LIST], `A character places at most ${MAX_LIST} sprites.`);
    }
    const unknown = after.find(({ text }) => !types.has(text));
    if (unknown)
      source.warnUnknown('sprite type', unknown, types.keys(), 'No level can use this line.');
    mapping.set(
      key,
      unknown
        ? source.unknown('sprite type', unknown, types.keys())
        : after.map(({ text }) => types.get(text) as number),
    );
  }
  return mapping;
}

function readInteractions(lines: readonly (readonly Word[])[], scope: Scope): InteractionRule[] {
  let pairs = 0;
  let pulls = 0;
  return lines.map((words) => {
    const interaction = readInteraction(words, scope);
    const refuse = (limit: string) => scope.source.error(words[0], `A game has at most ${limit}.`);
    pairs += interaction.pairs.length;
    if (interaction.effect === 'pullWithIt' || interaction.values.ftype === 'pullWithIt') pulls++;
    if (pairs > MAX_PAIRS) throw refuse(`${countOf(MAX_PAIRS, 'pair')} of types in its rules`);
    if (pulls > MAX_PULL_RULES) throw refuse(`${MAX_PULL_RULES} lines with pullWithIt`);
    return interaction;
  });
}
