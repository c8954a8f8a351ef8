// Gives each word or phrase its sense, and settles those that depend on their neighbours.
import { sizeOf } from '../seats.ts';
import { lexicon, type Sense } from './lexicon.ts';
import { isSeatNumber, settleNumber } from './numbers.ts';
import { type Roster, rosterOf } from './roster.ts';
import {
  become,
  comesAfterName,
  isCopula,
  isDigit,
  isEnd,
  isJoiner,
  isPreposition,
  isTrait,
  makeTerm,
  oneOf,
  type Term,
} from './terms.ts';
import { isTypoOf, isWord, splitWords } from './words.ts';

const UNKNOWN: Sense = { tag: 'unknown' };
const FILLER: Sense = { tag: 'filler' };
const PLAYERS: Sense = { tag: 'players' };
const NUMBER_WORDS = 'zero one two three four five six seven eight nine'.split(' ');

/** These matter enough, and are unlike enough to other words, to be recognised with a typo. */
const OFTEN_MISSPELT =
  `trust suspect suspicious resistance innocent sabotaged traitor approve reject
  trustworthy mission because leader`.split(/\s+/);

export function readTerms(text: string, names: readonly string[]): Term[] {
  const roster = rosterOf(names);
  const terms = lookUp(splitWords(text), roster);
  for (let at = 0; at < terms.length; at++) {
    const term = terms[at];
    if (term.tag !== 'unknown') settleSense(terms, at, roster);
    else if (isDigit(term.word, 0) || term.word[0] === '.') settleNumber(terms, at, names.length);
    else settleUnknown(terms, at, roster, names.length);
  }
  return terms.filter((term) => term.tag !== 'seat' && term.tag !== 'at' && term.tag !== 'percent');
}

function lookUp(words: readonly string[], roster: Roster): Term[] {
  const terms: Term[] = [];
  for (let at = 0; at < words.length; ) {
    const word = words[at];
    const name = roster.names.longestAt(words, at);
    const phrase = phraseAt(words, at, roster);
    if (name && name.end > (phrase?.end ?? at)) {
      terms.push(makeTerm(PLAYERS, '', sizeOf(name.value) === 1 ? name.value : 0));
      at = name.end;
    } else {
      terms.push(makeTerm(phrase?.value ?? senseByShape(word), word));
      at = phrase?.end ?? at + 1;
    }
  }
  return terms;
}

function phraseAt(words: readonly string[], at: number, roster: Roster) {
  const phrase = lexicon().longestAt(words, at);
  if (!phrase || phrase.end === at + 1) return phrase;
  for (let inside = at + 1; inside < phrase.end; inside++) {
    // "Send it" must not take the first word of the name it-bot.
    const nameEnd = roster.names.longestAt(words, inside)?.end ?? 0;
    if (nameEnd > phrase.end) return lexicon().longestAt(words, at, inside);
  }
  if (phrase.value.tag === 'team') return phrase;
  // "Go with this" must not take the first word of "this team".
  const last = phrase.end - 1;
  const overlap = lexicon().longestAt(words, last);
  if (overlap?.value.tag !== 'team' || overlap.end === phrase.end) return phrase;
  return lexicon().longestAt(words, at, last) ?? phrase;
}

/** For an emoji, "susss" and "suspicous". */
function senseByShape(word: string): Sense {
  if (!isWord(word) && word[0] !== '.') return FILLER;
  if (word.length < 4) return UNKNOWN;
  // Another last letter is grammar rather than a slip: "approves" tells what someone else does.
  const meant = OFTEN_MISSPELT.find((it) => it.at(-1) === word.at(-1) && isTypoOf(word, it));
  return lexicon().get(meant ?? word.replace(/([a-z])\1\1+/g, '$1')) ?? UNKNOWN;
}

const opensClause = oneOf(
  'stop',
  'query',
  'comma',
  'but',
  'because',
  'so',
  'and',
  'think',
  'filler',
);
const comesBeforeName = oneOf(
  'verb',
  'looseVerb',
  'swap',
  'viewOf',
  'oneOf',
  'noneOf',
  'and',
  'or',
);
const isDeterminer = oneOf('article', 'it');
const takesObject = oneOf('players', 'team', 'it', 'me', 'you', 'he', 'they', 'leader', 'unknown');
const isSpeakerSide = oneOf('me', 'we', 'not', 'do');

/** The nearest term before `at` that says something. */
function before(terms: readonly Term[], at: number): Term | undefined {
  return terms[at - 1]?.tag === 'filler' ? terms[at - 2] : terms[at - 1];
}

function settleSense(terms: Term[], at: number, roster: Roster): void {
  const term = terms[at];
  const [previous, next]: (Term | undefined)[] = [terms[at - 1], terms[at + 1]];
  const namesake = roster.names.get(term.word);
  const spelled = previous?.tag === 'seat' ? NUMBER_WORDS.indexOf(term.word) : -1;
  if (namesake && sizeOf(namesake) === 1 && isNamesakeMeant(term, previous, next)) {
    become(term, namesake);
  } else if (spelled >= 0) {
    become(term, spelled < roster.labels.length ? 1 << spelled : 0);
  } else if (term.tag === 'even') {
    term.tag = 'chance';
    term.chance = 0.5;
  } else if (term.tag === 'mayI') {
    // "Can I go?" is a request that keeps its subject.
    term.tag = 'request';
    terms.splice(at + 1, 0, makeTerm({ tag: 'me' }, 'i'));
  } else {
    const meant = synonymInContext(terms, at);
    if (meant) terms[at] = makeTerm(lexicon().get(meant) ?? UNKNOWN, term.word);
  }
}

/** For a word whose neighbours give it an unusual sense, a word that has that sense. */
function synonymInContext(terms: readonly Term[], at: number): string | false {
  const term = terms[at];
  const [previous, next]: (Term | undefined)[] = [terms[at - 1], terms[at + 1]];
  const nextWord = next?.word ?? '';
  const isTransitive = isSpeakerSide(before(terms, at)) && takesObject(next);
  switch (term.tag) {
    case 'players': // "A random pick" is not about the player called random.
      return previous?.word === 'a' && previous.tag === 'article' && 'thing';
    case 'seat': // "A good player".
      return !isDigit(nextWord, 0) && !NUMBER_WORDS.includes(nextWord) && 'players';
    case 'you': // "Ur vote".
      return term.word === 'ur' && next?.tag === 'vote' && 'your';
    case 'go': // "Go 0 2 4".
      return term.word === 'go' && isDigit(nextWord, 0) && 'take';
    case 'who': // "It was Eve who lied".
      return previous?.tag === 'players' && isTrait(next) && isCopula(terms[at - 2]) && 'really';
    case 'think': // "I'm calling Dee out".
      return term.word.startsWith('call') && terms[at + 2]?.word === 'out' && 'accuse';
    case 'filler': // "I like it".
      return term.word === 'like' && isTransitive && 'love';
    case 'trait': // "I never trusted Bob".
      return term.word === 'trusted' && isTransitive && 'trust';
    case 'looseTrait': // "A terrible liar".
      return previous?.tag === 'article' && next?.tag === 'trait' && 'really';
    case 'verb': // "I doubt it was Cy", "avoid sending Bob".
      if (term.word === 'doubt') return opensStatement(terms, at + 1) && 'not';
      return !term.isFor && next?.tag === 'verb' && nextWord.endsWith('ing') && 'not';
    default: // "Is about 70% a spy".
      return isPreposition(term) && /^\d+ ?%$|^0?\.\d/.test(nextWord) && 'roughly';
  }
}

const isVerbal = oneOf('is', 'are', 'do', 'does', 'should', 'trait', 'looseTrait');
const isBreak = oneOf('stop', 'query', 'comma', 'but', 'because', 'so');

/** Whether a verb follows: "I doubt Bob is a spy" clears him, "I doubt Bob" does not. */
function opensStatement(terms: readonly Term[], start: number): boolean {
  for (let at = start; at < start + 6 && !isBreak(terms[at]); at++)
    if (isVerbal(terms[at])) return true;
  return false;
}

const isContentWord = oneOf('trait', 'looseTrait', 'do', 'filler', 'conduct', 'verb', 'counted');

/** Whether "will" or "red" is the player of that name. */
function isNamesakeMeant(term: Term, previous: Term | undefined, next: Term | undefined): boolean {
  if (previous?.tag === 'at') return true;
  if (!isContentWord(term)) return false;
  if (opensClause(previous) && next?.tag === 'is' && next.word !== 'be') return true;
  if (opensClause(previous) && next?.tag === 'and') return true;
  return comesBeforeName(previous) && (isEnd(next) || isJoiner(next));
}

const mayPrecedeGuess = oneOf(
  'is',
  'are',
  'colon',
  'no',
  'not',
  'about',
  'with',
  'allBut',
  'anyBut',
);

function settleUnknown(terms: Term[], at: number, roster: Roster, players: number): void {
  const term = terms[at];
  const { word } = term;
  const [previous, next]: (Term | undefined)[] = [terms[at - 1], terms[at + 1]];
  const spelled = NUMBER_WORDS.indexOf(word);
  const owner = word.endsWith('s') ? roster.names.get(word.slice(0, -1)) : undefined;
  if (spelled >= 0) {
    if (spelled < players && isSeatNumber(terms, at)) become(term, 1 << spelled);
  } else if (/^p\d$/.test(word)) {
    become(term, Number(word[1]) < players ? 1 << Number(word[1]) : 0);
  } else if (owner && sizeOf(owner) === 1) {
    become(term, owner);
    terms.splice(at + 1, 0, makeTerm({ tag: 'is' }, "'s"));
  } else if (word.length > 4 && word.endsWith('ly') && roster.guess(word) === undefined) {
    term.tag = 'filler';
  } else if (!isDeterminer(previous) || previous?.word === 'that') {
    // A guess is made only where a name could stand.
    const endsPhrase = isEnd(next) || isJoiner(next) || next?.tag !== 'unknown';
    const fits =
      previous?.tag === 'at' ||
      comesAfterName(next) ||
      (endsPhrase && (comesBeforeName(previous) || mayPrecedeGuess(previous))) ||
      (opensClause(previous) && (isJoiner(next) || isDigit(next?.word ?? '', 0)));
    const seat = fits ? roster.guess(word) : undefined;
    if (seat !== undefined) become(term, 1 << seat);
  }
}
