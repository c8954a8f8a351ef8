// Reads a statement. Each trait or verb in it looks for whom it judges, and is turned round by
// the negations between the last judgment and itself.

import { readFragment, readRefusal } from './fragments.ts';
import { type Claim, isGlue, isPlacing, isSlight, isSpeaker, type Reading } from './reading.ts';
import { isTrait, type Term } from './terms.ts';
import { readAlternative, readTrait } from './traits.ts';
import { readPlacing, readSwap, readVerb, readVote } from './verbs.ts';

/** `isReported` says that the clause goes on in someone else's words. */
export function readClaims(
  reading: Reading,
  terms: readonly Term[],
): { claims: Claim[]; isReported: boolean } {
  reading.terms = terms;
  reading.from = 0;
  reading.found = [];
  const doubt = terms.findIndex((_, at) => isDisowned(reading, at));
  if (doubt >= 0) {
    // A comparison takes back what came before it too.
    const isWhole =
      terms[doubt].word === 'than' ||
      terms[doubt].word === 'or' ||
      (doubt === terms.length - 1 && terms[doubt].tag === 'unsure');
    reading.terms = isWhole ? [] : terms.slice(0, doubt);
  }
  for (let at = 0; at < reading.terms.length; at = Math.max(at + 1, reading.from))
    readAt(reading, at);
  if (doubt < 0 && reading.found.length === 0) readFragment(reading);
  if (reading.found.length === 0) {
    if (!terms.every(isSlight)) reading.last = undefined;
    reading.noteTopic(terms);
  }
  return { claims: reading.found, isReported: doubt >= 0 && terms[doubt].tag !== 'unsure' };
}

function isDisowned(reading: Reading, at: number): boolean {
  const { tag, word } = reading.terms[at];
  if (tag === 'unsure') return true;
  if (tag !== 'said' && tag !== 'think' && word !== 'believe') return false;
  const subject = reading.terms[reading.skipBack(at, isGlue)];
  if (subject?.tag === 'players' && subject.form === 'me') return word === 'heard';
  if (tag === 'said') return true;
  return subject?.tag === 'players' && !isSpeaker(subject) && word !== 'know' && word !== 'feeling';
}

function readAt(reading: Reading, at: number): void {
  const term = reading.terms[at];
  if (isTrait(term)) readTrait(reading, at);
  else if (term.tag === 'verb' || term.tag === 'looseVerb') readVerb(reading, at);
  else if (isPlacing(term)) readPlacing(reading, at);
  else if (term.tag === 'vote') readVote(reading, at);
  else if (term.tag === 'swap') readSwap(reading, at);
  else if (term.tag === 'or') readAlternative(reading, at);
  else if (term.tag === 'no') readRefusal(reading, at);
}
