// The lines of the `InteractionSet` and the `TerminationSet`.
import { TIMING } from '../effects/effect.ts';
import { EFFECTS } from '../effects/index.ts';
import { withDefaults } from '../parameters.ts';
import { EDGE, type InteractionRule, type TerminationRule, TIME } from '../rules.ts';
import { TERMINATION_CLASSES } from '../terminations.ts';
import type { Source, Word } from './source.ts';
import { readSettings, splitAtArrow } from './tree.ts';
import { readValues, type Scope, typeOf, warnOfStrays } from './values.ts';

const EXAMPLE = 'coin avatar > killSprite scoreChange=1';

function partyOf(word: Word, scope: Scope): number {
  const name = word.text.toUpperCase();
  if (name === 'EOS') return EDGE;
  return name === 'TIME' ? TIME : typeOf(word, scope);
}

function readPairs([first, ...others]: readonly Word[], scope: Scope): InteractionRule['pairs'] {
  const { source } = scope;
  const one = partyOf(first, scope);
  if (others.length === 0) throw source.error(first, `A rule names two types, as in "${EXAMPLE}".`);
  return others.map((word, at) => {
    const other = partyOf(word, scope);
    if (one < 0 && other < 0) throw source.error(word, 'Expected a sprite type here.');
    if (other === TIME && at > 0)
      throw source.error(word, 'TIME must be the first or second word.');
    return one < 0 ? [other, one] : [one, other];
  });
}

function parametersOf(name: Word, source: Source) {
  const effect = EFFECTS.get(name.text);
  if (!effect) throw source.unknown('effect', name, EFFECTS.keys());
  return effect.parameters;
}

export function readInteraction(words: readonly Word[], scope: Scope): InteractionRule {
  const { source } = scope;
  const { before, after } = splitAtArrow(words, EXAMPLE, source);
  const pairs = readPairs(before, scope);
  const { name, settings } = readSettings(after, source);
  if (!name) throw source.error(words[before.length], `Expected an effect, as in "${EXAMPLE}".`);

  const other = settings.get('ftype')?.value;
  const queued = name.text === 'addTimer' ? other : undefined;
  if (queued?.text === 'addTimer') throw source.error(queued, 'addTimer cannot queue itself.');
  if (name.text === 'shieldFrom' && other && !EFFECTS.has(other.text)) {
    source.warnUnknown('effect', other, EFFECTS.keys(), 'The shield stops nothing.');
  }
  const parameters = {
    ...(pairs.some(([, partner]) => partner === TIME) && TIMING),
    ...(queued && parametersOf(queued, source)),
    ...parametersOf(name, source),
  };
  const values = readValues(settings, parameters, name, scope);
  warnOfStrays(settings, parameters, source);
  const { repeating, timer } = withDefaults(TIMING, values);
  if (repeating && timer <= 0) throw source.error(name, 'A repeating rule needs timer=1 or more.');
  return { effect: name.text, values, pairs };
}

export function readTermination([name, ...rest]: readonly Word[], scope: Scope): TerminationRule {
  const { source } = scope;
  const parameters = TERMINATION_CLASSES.get(name.text)?.parameters;
  if (!parameters) throw source.unknown('termination', name, TERMINATION_CLASSES.keys());
  const { name: stray, settings } = readSettings(rest, source);
  if (stray) source.warn(stray, 'Expected key=value here. This word is ignored.');
  warnOfStrays(settings, parameters, source);
  return { className: name.text, values: readValues(settings, parameters, name, scope) };
}
