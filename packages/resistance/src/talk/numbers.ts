// Tells seats and chances from missions, counts and other numbers.
import { sizeOf } from '../seats.ts';
import { become, comesAfterName, isDigit, isEnd, isJoiner, oneOf, type Term } from './terms.ts';

export function settleNumber(terms: Term[], at: number, players: number): void {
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

export function isSeatNumber(terms: readonly Term[], at: number): boolean {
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
