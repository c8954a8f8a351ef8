// One word at a time (Zhu, Ontañón and Magerko, Dagstuhl 2015): players build a sentence by turns. A
// machine of parts of speech keeps it grammatical, and a Markov chain picks each word.
import type { Random, Seat } from '@agon/engine';
import type { Remark } from '@agon/resistance';

/** A remark that starts so is the sentence so far. One that starts with a plus adds a word to it. */
const STORY = /^story:\s*(.+)$/i;
const ADDITION = /^\+\s*([\p{L}'-]{1,20})$/u;
const MOST_WORDS = 12;

/** What may come next in each state, and the state that it leads to. `.` ends the sentence. */
const GRAMMAR: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  start: { D: 'subject' },
  subject: { A: 'subjectNoun', N: 'verb' },
  subjectNoun: { N: 'verb' },
  verb: { V: 'object' },
  object: { D: 'thing' },
  thing: { A: 'thingNoun', N: 'more' },
  thingNoun: { N: 'more' },
  more: { P: 'place', '.': 'end' },
  place: { D: 'placeNoun' },
  placeNoun: { N: 'stop' },
  stop: { '.': 'end' },
};

/** Determiners, adjectives, nouns, verbs and prepositions. */
const CORPUS = `the/D nervous/A courier/N buried/V the/D codebook/N under/P the/D bandstand/N
  every/D pigeon/N carries/V one/D tiny/A grudge/N
  that/D polite/A waiter/N photographed/V the/D soup/N behind/P the/D curtain/N
  one/D sleepy/A sentry/N saluted/V every/D lamppost/N near/P the/D harbour/N
  the/D ambassador/N swallowed/V another/D damp/A postcard/N
  another/D tiny/A submarine/N followed/V the/D accordion/N into/P the/D bakery/N
  the/D accordion/N alarmed/V that/D nervous/A pigeon/N
  some/D retired/A goose/N decoded/V the/D menu/N inside/P one/D wardrobe/N
  every/D wardrobe/N conceals/V some/D polite/A ambassador/N
  the/D damp/A typewriter/N married/V that/D submarine/N during/P the/D picnic/N`
  .split(/\s+/)
  .map((entry) => entry.split('/'));

/** A word that has followed the last one in the corpus is this many times as likely as another. */
const FAMILIARITY = 6;

/** A word that the corpus lacks, or that does not fit, is taken for the last part that would. */
function stateAfter(words: readonly string[]): string {
  return words.reduce((state, word) => {
    const next = Object.entries(GRAMMAR[state] ?? {}).filter(([part]) => part !== '.');
    const part = CORPUS.find(([known]) => known === word.toLowerCase())?.[1];
    return (next.find(([it]) => it === part) ?? next.at(-1))?.[1] ?? 'stop';
  }, 'start');
}

function nextWord(words: readonly string[], random: Random): string {
  const parts = Object.keys(GRAMMAR[stateAfter(words)]);
  const part = words.length >= MOST_WORDS ? '.' : random.pick(parts);
  if (part === '.') return part;
  const last = words.at(-1)?.toLowerCase();
  const pool = CORPUS.flatMap(([word, its], at) => {
    if (its !== part || (part !== 'D' && words.includes(word))) return [];
    return new Array<string>(CORPUS[at - 1]?.[0] === last ? FAMILIARITY : 1).fill(word);
  });
  return pool.length > 0 ? random.pick(pool) : '.';
}

/** One player's part in a game's one story. */
export class Banter {
  private words: string[] = [];
  private lastAuthor: Seat = -1;
  private isOver = false;
  /** Whether it has left the last turn to the others. */
  private hasWaited = false;

  constructor(
    private readonly seat: Seat,
    private readonly random: Random,
  ) {}

  /** Of words that were added at once, the first stands. */
  hear(remarks: readonly Remark[]): void {
    for (const { seat, text } of remarks) {
      const [, told] = STORY.exec(text?.trim() ?? '') ?? [];
      const [, added] = ADDITION.exec(text?.trim() ?? '') ?? [];
      const words = added ? [...this.words, added] : (told?.match(/[\p{L}'-]{1,20}/gu) ?? []);
      this.isOver ||= told !== undefined && /[^.]\.$/.test(told);
      if (words.length <= this.words.length) continue;
      this.words = words.slice(0, MOST_WORDS);
      this.lastAuthor = seat;
      this.hasWaited = false;
    }
  }

  /** The story with a word more, unless it is over or it is another's turn. */
  speak(): string | undefined {
    // Hesitating keeps two from always speaking at once.
    if (this.isOver || this.random.chance(0.3)) return undefined;
    if (this.lastAuthor === this.seat && !this.hasWaited) {
      this.hasWaited = true;
      return undefined;
    }
    const word = nextWord(this.words, this.random);
    const sentence =
      word === '.' ? `${this.words.join(' ')}.` : `${[...this.words, word].join(' ')}…`;
    return `Story: ${sentence[0].toUpperCase()}${sentence.slice(1)}`;
  }
}
