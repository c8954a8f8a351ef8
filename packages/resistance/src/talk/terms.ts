// A term is a word or set phrase with its sense.
import type { Seats } from '../seats.ts';
import type { Scale, Sense, Tag } from './lexicon.ts';

export interface Term {
  tag: Tag;
  /** The first word of it; empty for a name, whose words mean nothing. */
  readonly word: string;
  scale: Scale | undefined;
  isFor: boolean;
  /** Empty for players who cannot be told, such as a "you" with nobody addressed. */
  seats: Seats;
  /** How players were referred to. */
  form: 'name' | 'me' | 'we' | 'you' | 'pronoun' | 'list' | 'rest' | 'team';
  /** Whether what is said holds for each of the players, for at least one, or for none. */
  extent: 'each' | 'any' | 'none';
  /** For "a team with Bob", which is about his place whatever the verb. */
  isMember: boolean;
  chance: number;
}

export function makeTerm({ tag, scale, isFor = true }: Sense, word: string, seats = 0): Term {
  return {
    tag,
    word,
    scale,
    isFor,
    seats,
    form: 'name',
    extent: 'each',
    isMember: false,
    chance: 0,
  };
}

/** A test for terms with one of these tags. Beyond either end of a text there is a `stop`. */
export function oneOf(...tags: Tag[]): (term: Term | undefined) => boolean {
  const set = new Set(tags);
  return (term) => set.has(term?.tag ?? 'stop');
}

export const isCopula = oneOf('is', 'are');
export const isTrait = oneOf('trait', 'looseTrait');
export const isEnd = oneOf('stop', 'query');
export const isPreposition = oneOf('with', 'about', 'on', 'to', 'viewOf', 'instead');

export function become(term: Term, seats: Seats): void {
  term.tag = 'players';
  term.scale = undefined;
  term.seats = seats;
}

export const isDigit = (word: string, at: number) => word[at] >= '0' && word[at] <= '9';

export const isJoiner = oneOf('and', 'or', 'comma');

export const comesAfterName = oneOf('is', 'should', 'does', 'trait', 'colon', 'why', 'who', 'you');
