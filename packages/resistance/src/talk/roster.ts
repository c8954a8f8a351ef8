// Finds the seat that a name, a part of one or a misspelt one stands for.
import type { Seat } from '@agon/engine';
import { lowestOf, type Seats, sizeOf } from '../seats.ts';
import { lexicon } from './lexicon.ts';
import { callNames } from './names.ts';
import { Phrases } from './phrases.ts';
import { isTypoOf, isWord, splitWords } from './words.ts';

const SHORTEST_PREFIX = 3;
const SHORTEST_WITH_TYPO = 5;
/** Bounds the work at each word of a text, however long a full name is. */
const MOST_WORDS = 24;

/** Everyday words that are too easily the start of a name, or one letter away from one. */
const NO_GUESSES = `ran hum hip joke jokes rule rules logic bot bots dec pal par car cat mat sam
  ben fun fan bay sim simple stat stats trick bound search neigh jam alive alike mark job got
  chat talk reason plan idea thing things stuff time point world words work part end new old
  last first second third day guy boy son per pro con win won lot big red start state line`;

export interface Roster {
  /** Who answers to each whole name. */
  readonly names: Phrases<Seats>;
  /** What each seat can be called in a sentence without being misread. */
  readonly labels: readonly string[];
  /** The one seat whose name `word` starts, is a part of, or is a slip for. */
  guess(word: string): Seat | undefined;
}

const rosters = new WeakMap<readonly string[], Roster>();
let noGuesses: ReadonlySet<string> | undefined;

export function rosterOf(names: readonly string[]): Roster {
  const roster = rosters.get(names) ?? makeRoster(names);
  rosters.set(names, roster);
  return roster;
}

const partsOf = (name: string) => splitWords(name.replace(/(\p{Ll})(?=[\p{Lu}\d])/gu, '$1 '));

function makeRoster(fullNames: readonly string[]): Roster {
  const called = callNames(fullNames);
  const spellings = called.map(splitWords);
  const parts = called.map(partsOf);
  const joined = spellings.map((words) => [words.filter(isWord).join('')]);
  const names = new Phrases<Seats>();
  // A call name belongs to its seat even if it is also another seat's variant.
  for (const variants of [spellings, fullNames.map(splitWords), parts, joined]) {
    const nodes = variants.map((words) =>
      words.slice(0, MOST_WORDS).reduce((node, word) => node.grow(word), names),
    );
    const wereFree = nodes.map((node) => node.value === undefined);
    nodes.forEach((node, seat) => {
      const words = variants[seat];
      if (wereFree[seat] && mayBeName(words) && !isPlainTalk(words, spellings.toSpliced(seat, 1)))
        node.value = (node.value ?? 0) | (1 << seat);
    });
  }
  const labels = called.map((name, seat) => {
    const words = spellings[seat];
    const match = names.longestAt(words, 0);
    const isOwn = match?.value === 1 << seat && match.end === words.length;
    return isOwn && isUnmistakable(words) ? name : `#${seat}`;
  });
  const stems = parts.map((words, seat) => [...new Set([...joined[seat], ...words])]);
  return { names, labels, guess: (word) => guessSeat(word, stems) };
}

/** Numbers and marks keep their meaning, so that `#3` always is seat 3. */
const mayBeName = (words: readonly string[]) =>
  words.length > 0 && words[0] !== '#' && words.some((word) => /[\p{L}\p{So}]/u.test(word));

/** A name such as "trust Ann" would change the meaning of what others say. */
function isPlainTalk(words: readonly string[], others: readonly (readonly string[])[]): boolean {
  if (words.length < 2) return false;
  for (let at = 0; at < words.length; ) {
    const other = others.find(
      (name) => name.length > 0 && name.every((word, place) => word === words[at + place]),
    );
    const isSeat = words[at - 1] === '#';
    const length = other?.length ?? (isSeat || lexicon().starts(words[at]) ? 1 : 0);
    if (length === 0) return false;
    at += length;
  }
  return true;
}

function isUnmistakable(words: readonly string[]): boolean {
  if (/^(\d|[pm]\d+$)/.test(words[0])) return false;
  return words.every(isWord) && (words.length > 1 || lexicon().get(words[0]) === undefined);
}

function guessSeat(word: string, stems: readonly (readonly string[])[]): Seat | undefined {
  noGuesses ??= new Set(NO_GUESSES.split(/\s+/));
  if (word.length < SHORTEST_PREFIX) return undefined;
  const isEveryday = noGuesses.has(word);
  let byPrefix = 0;
  let byTypo = 0;
  for (let seat = 0; seat < stems.length; seat++) {
    for (const stem of stems[seat]) {
      if (isEveryday ? stem === word : stem.startsWith(word)) byPrefix |= 1 << seat;
      else if (!isEveryday && stem.length >= SHORTEST_WITH_TYPO && isTypoOf(word, stem))
        byTypo |= 1 << seat;
    }
  }
  const seats = byPrefix || byTypo;
  return sizeOf(seats) === 1 ? lowestOf(seats) : undefined;
}
