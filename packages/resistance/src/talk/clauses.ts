// Divides a message into sentences, and those into clauses that are questions or statements.
import { isEnd, oneOf, type Term } from './terms.ts';

export interface Clause {
  readonly terms: readonly Term[];
  readonly isQuestion: boolean;
  /** Whether it comes after "but" or "so", where reported speech is over. */
  readonly isFresh: boolean;
}

/** Each keeps its closing marks. */
export function splitSentences(terms: readonly Term[]): Term[][] {
  const sentences: Term[][] = [];
  let start = 0;
  for (let at = 0; at < terms.length; at++) {
    if (at + 1 < terms.length && !(isEnd(terms[at]) && !isEnd(terms[at + 1]))) continue;
    let end = at + 1;
    while (end > start && isEnd(terms[end - 1])) end--;
    const query = terms.slice(end, at + 1).find((term) => term.tag === 'query');
    if (end > start) sentences.push([...terms.slice(start, end), ...(query ? [query] : [])]);
    start = at + 1;
  }
  return sentences;
}

/** Nobody means anything by a longer clause, and the bound keeps the time for a message linear. */
const MOST_TERMS = 48;

const divides = oneOf('comma', 'and', 'but', 'because', 'query');
const isQuestionWord = oneOf('why', 'who', 'what', 'viewOf');
const isAuxiliary = oneOf('is', 'are', 'do', 'does', 'should');
const isSubject = oneOf('players', 'team', 'it');
const isPreface = oneOf('filler', 'so', 'yes', 'too', 'colon');
const leadsIntoQuestion = oneOf('think', 'unsure', 'said', 'is', 'players', 'unknown', 'article');
const isIntensified = oneOf('trait', 'looseTrait', 'filler');
const INVERTING = new Set(
  'is are am was were do does did can could should would will has'.split(' '),
);

export function splitClauses(sentence: readonly Term[]): Clause[] {
  const clauses: Clause[] = [];
  let terms: Term[] = [];
  let isFresh = true;
  const close = () => {
    if (terms.length > 0 && terms.length <= MOST_TERMS)
      clauses.push({ terms, isQuestion: opensQuestion(terms), isFresh });
    terms = [];
  };
  for (let at = 0; at < sentence.length; at++) {
    const term = sentence[at];
    const next: Term | undefined = sentence[at + 1];
    if (term.tag === 'so' && (isIntensified(next) || isAuxiliary(next))) {
      // "So sus", or "so is Cy".
      const isEcho = isAuxiliary(next) && terms.length === 0 && (at > 0 || sentence.length <= 3);
      term.tag = isEcho ? 'too' : 'filler';
    }
    if (divides(term) || term.tag === 'so') {
      close();
      isFresh = term.tag === 'but' || term.tag === 'so';
      continue;
    }
    const startsQuestion = term.tag === 'why' || term.tag === 'who';
    if (startsQuestion && !leadsIntoQuestion(terms.at(-1)) && !opensQuestion(terms)) close();
    terms.push(term);
  }
  close();
  const isAsked = sentence[sentence.length - 1]?.tag === 'query';
  if (!isAsked || clauses.some((clause) => clause.isQuestion)) return clauses;
  // Only the mark makes a question: of the last clause, or of the one before "isn't he?".
  const last = clauses.findLastIndex((clause) => !isTagQuestion(clause.terms));
  return clauses.map((clause, at) => (at >= last ? { ...clause, isQuestion: true } : clause));
}

const isTagQuestion = (terms: readonly Term[]) =>
  terms.length === 1 || (terms.length === 3 && isAuxiliary(terms[0]) && terms[1].tag === 'not');

function opensQuestion(terms: readonly Term[]): boolean {
  const start = terms.findIndex((term) => !isPreface(term) && term.word !== 'ok');
  if (start < 0 || terms[start - 1]?.word === 'so') return false;
  const [first, second]: (Term | undefined)[] = terms.slice(start, start + 2);
  if (isQuestionWord(first)) return true;

  if (!isAuxiliary(first) || !INVERTING.has(first.word)) return false;
  return isSubject(second) && terms[start - 1]?.word !== 'there';
}
