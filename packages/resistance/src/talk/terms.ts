// Gives each word or phrase its sense, and settles those that depend on their neighbours.
import { type Seats, sizeOf } from '../seats.ts';
import { lexicon, type Scale, type Sense, type Tag } from './lexicon.ts';
import { type Roster, rosterOf } from './roster.ts';
import { isTypoOf, isWord, splitWords } from './words.ts';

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

function become(term: Term, seats: Seats): void {
  term.tag = 'players';
  term.scale = undefined;
  term.seats = seats;
}

const isDigit = (word: string, at: number) => word[at] >= '0' && word[at] <= '9';
const isJoiner = oneOf('and', 'or', 'comma');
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
const comesAfterName = oneOf('is', 'should', 'does', 'trait', 'colon', 'why', 'who', 'you');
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
  if (term.tag === 'players') {
    // "A random pick" is not about the player called random.
    if (previous?.word === 'a' && previous.tag === 'article') term.tag = 'unknown';
    return;
  }
  const namesake = roster.names.get(term.word);
  if (namesake && sizeOf(namesake) === 1 && isNamesakeMeant(term, previous, next)) {
    become(term, namesake);
  } else if (term.tag === 'even') {
    term.tag = 'chance';
    term.chance = 0.5;
  } else if (term.word === 'like' && isSpeakerSide(before(terms, at)) && takesObject(next)) {
    term.tag = 'verb';
    term.scale = 'worth';
  } else if (term.word === 'go' && term.tag === 'go' && isDigit(next?.word ?? '', 0)) {
    term.tag = 'verb';
    term.scale = 'place';
  } else if (
    term.word === 'who' &&
    previous?.tag === 'players' &&
    isTrait(next) &&
    isCopula(terms[at - 2])
  ) {
    // "It was Eve who lied".
    term.tag = 'filler';
  } else if (term.tag === 'looseTrait' && previous?.tag === 'article' && next?.tag === 'trait') {
    // "A terrible liar".
    term.tag = 'filler';
  } else if (term.word === 'trusted' && isSpeakerSide(before(terms, at)) && takesObject(next)) {
    term.tag = 'verb';
  } else if (term.tag === 'mayI') {
    // "Can I go?" is a request that keeps its subject.
    term.tag = 'request';
    terms.splice(at + 1, 0, makeTerm({ tag: 'me' }, 'i'));
  } else if (isPreposition(term) && /^\d+ ?%$|^0?\.\d/.test(next?.word ?? '')) {
    // "Is about 70% a spy".
    term.tag = 'filler';
  } else if (term.word === 'doubt' && term.tag === 'verb' && opensStatement(terms, at + 1)) {
    term.tag = 'not';
    term.scale = undefined;
  } else if (
    term.word.startsWith('call') &&
    term.tag === 'think' &&
    terms[at + 2]?.word === 'out'
  ) {
    Object.assign(term, lexicon().get('accuse'));
  } else if (
    term.tag === 'verb' &&
    !term.isFor &&
    next?.tag === 'verb' &&
    next.word.endsWith('ing')
  ) {
    // "Avoid sending Bob".
    term.tag = 'not';
    term.scale = undefined;
  } else if (term.word === 'ur' && term.tag === 'you' && next?.tag === 'vote') {
    term.tag = 'article';
  } else if (previous?.tag === 'seat' && NUMBER_WORDS.includes(term.word)) {
    const seat = NUMBER_WORDS.indexOf(term.word);
    if (seat < roster.labels.length) become(term, 1 << seat);
  } else if (term.tag === 'seat' && !isDigit(next?.word ?? '', 0)) {
    if (!NUMBER_WORDS.includes(next?.word ?? '')) term.tag = 'counted';
  }
}

const isVerbal = oneOf('is', 'are', 'do', 'does', 'should', 'trait', 'looseTrait');
const isBreak = oneOf('stop', 'query', 'comma', 'but', 'because', 'so');

/** Whether a subject and its verb follow: "I doubt Bob is a spy" clears him, "I doubt Bob" does not. */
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

function settleNumber(terms: Term[], at: number, players: number): void {
  const term = terms[at];
  const { word } = term;
  const [previous, next]: (Term | undefined)[] = [terms[at - 1], terms[at + 1]];
  const isMarked = word.endsWith('%');
  const value = Number(isMarked ? word.slice(0, -1) : word);
  if (Number.isNaN(value)) return;
  const endsPhrase = isEnd(next) || isJoiner(next) || next?.tag === 'players';
  const followsName = previous?.tag === 'players' && !isDigit(previous.word, 0);
  const isAssigned = previous?.tag === 'colon' && terms[at - 2]?.tag === 'players' && endsPhrase;
  const isBarePercent = value >= 10 && endsPhrase && (followsName || isAssigned);
  if (isMarked || next?.tag === 'percent' || isBarePercent) {
    // "1000% a spy" is only emphasis.
    term.tag = value > 100 ? 'filler' : 'chance';
    term.chance = value / 100;
  } else if (value <= 1 && (word.includes('.') || isAssigned)) {
    term.tag = 'chance';
    term.chance = value;
  } else if (word.length === 1) {
    if (isSeatNumber(terms, at)) become(term, value < players ? 1 << value : 0);
  } else if (previous?.scale === 'place' && previous.tag === 'verb' && word.length <= 5) {
    // "Take 024".
    const seats = [...word].reduce((set, digit) => set | (1 << Number(digit)), 0);
    if (sizeOf(seats) === word.length && seats < 1 << players) become(term, seats);
  }
}

const SINGULAR_COUNTS = new Set<string | undefined>(['spy', 'fail', 'sabotage', 'suspect']);
const makesCount = oneOf('round', 'on', 'article', 'you', 'both', 'team');
const isCounted = oneOf('round', 'counted', 'about', 'vote', 'everyone');

function isSeatNumber(terms: readonly Term[], at: number): boolean {
  const [previous, next]: (Term | undefined)[] = [terms[at - 1], terms[at + 1]];
  if (previous?.tag === 'seat' || previous?.tag === 'at') return true;
  const listed = isJoiner(previous) ? terms[at - 2] : previous;
  if (listed?.tag === 'players') return !isCounted(next);
  // The 2 of "missions 1 and 2", but not that of "it failed mission 1, 2 is a spy".
  if (listed?.tag === 'unknown' && isDigit(listed.word, 0) && !comesAfterName(next)) return false;
  if (previous?.word === '+' || previous?.word === 'failed') return false;
  if (previous?.word === 'both') return !isCounted(next);
  if (previous?.tag === 'team' && previous.word === 'team') return true;
  if (makesCount(previous) && !(previous?.tag === 'on' && terms[at - 2]?.tag === 'trait'))
    return false;
  const countsSpies =
    next?.word === 'spies' || (terms[at].word === '1' && SINGULAR_COUNTS.has(next?.word));
  return !isCounted(next) && !countsSpies;
}
