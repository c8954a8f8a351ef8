// How far a statement has been read, and the steps that all kinds of claim share.
import type { Scale } from './lexicon.ts';
import { isCopula, isPreposition, isTrait, oneOf, type Term } from './terms.ts';

export interface Claim {
  /** Null for the chance of a spy with no word of judgment, as in "Bob 80%". */
  readonly scale: Scale | null;
  readonly isFor: boolean;
  /** Players, or the team. Without one it is the team at hand. */
  readonly target?: Term;
  /** Whether a negation turned it round, which makes "A or B" mean each of them. */
  readonly isNegated: boolean;
  readonly chance?: number;
  /** For "trust me", which beside another claim is only a manner of speaking. */
  readonly isAside?: boolean;
}

export const isGlue = oneOf(
  ...(['is', 'are', 'do', 'does', 'should', 'to', 'colon', 'article', 'both'] as const),
  ...(['filler', 'too', 'likely', 'chance', 'not', 'no'] as const),
);
export const isSlight = oneOf('filler', 'too', 'both', 'article', 'colon', 'chance');
const isTarget = oneOf('players', 'team', 'it');
export const isNoun = oneOf('unknown', 'counted', 'conduct', 'round', 'vote');
export const isPredicate = oneOf('is', 'are', 'does', 'trait', 'looseTrait');
export const isPlacing = oneOf('on', 'off', 'go');
export const isModal = oneOf('do', 'should');
export const isSpeaker = (term: Term) => term.form === 'me' || term.form === 'we';
export const isOfTeam = oneOf('team', 'on', 'with', 'round', 'request', 'instead');

/** One for each message, since a clause can lean on those before it. */
export class Reading {
  terms: readonly Term[] = [];
  /** Where the part of the clause begins that no claim has used. */
  from = 0;
  found: Claim[] = [];
  /** What a clause with no subject is about: "Bob voted no again, total spy". */
  topic: Term | undefined;
  /** What a clause with no judgment repeats: "Ann is clean, Bob isn't". */
  last: { readonly scale: Scale; readonly isFor: boolean; readonly isNegated: boolean } | undefined;

  noteTopic(terms: readonly Term[]): void {
    const first = terms.find((term) => !isSlight(term));
    if (first) this.topic = first.tag === 'players' && !isSpeaker(first) ? first : undefined;
  }

  /** The first place after `at` whose term fails the test. */
  skip(at: number, test: (term: Term) => boolean): number {
    let next = at + 1;
    while (next < this.terms.length && test(this.terms[next])) next++;
    return next;
  }

  /** The same backwards, or -1 on reaching what an earlier claim has used. */
  skipBack(at: number, test: (term: Term) => boolean): number {
    let previous = at - 1;
    while (previous >= this.from && test(this.terms[previous])) previous--;
    return previous < this.from ? -1 : previous;
  }

  has(start: number, end: number, test: (term: Term) => boolean): boolean {
    for (let at = Math.max(start, this.from); at < end; at++) if (test(this.terms[at])) return true;
    return false;
  }

  /** Whether the terms up to `end` negate; undefined if a "not" may go with an unknown word. */
  negationBefore(end: number, subjectAt: number): boolean | undefined {
    let isNegated = false;
    for (let at = this.from; at < end; at++) {
      const term = this.terms[at];
      const next = this.terms[at + 1];
      // "No I trust Bob" opens with an answer, "no spies here" with a negation.
      const isNo =
        term.tag === 'no' &&
        (isTrait(next) || next?.tag === 'verb') &&
        !(at === 0 && next?.tag === 'verb' && next.word !== 'trust' && next.word !== 'faith');
      if (term.tag === 'not' || isNo) isNegated = !isNegated;
      else if (isNegated && at < subjectAt && term.tag === 'unknown') return undefined;
    }
    return isNegated;
  }

  /** Records a claim whose words end before `end`, and any contrast that follows it. */
  claim(
    { scale, isFor }: { readonly scale?: Scale; readonly isFor: boolean },
    target: Term | undefined,
    negation: boolean | undefined,
    end: number,
  ): void {
    const { terms } = this;
    const start = this.from;
    this.from = end;
    if (negation === undefined || !scale) return;
    const isNegated = negation !== (target?.extent === 'none');
    // "Not both spies" says nothing of either.
    if (
      isNegated &&
      terms
        .slice(start, end)
        .some((it, at) => it.tag === 'both' && terms[start + at - 1]?.tag === 'not')
    )
      return;
    const after = this.skip(end - 1, (it) => (isSlight(it) || isCopula(it)) && it.tag !== 'chance');
    const trailing =
      terms[after]?.tag === 'chance' && terms[after + 1]?.tag !== 'players' ? after + 1 : end;
    const chance = terms.slice(start, trailing).find((it) => it.tag === 'chance');
    this.from = trailing;
    const isEmphasis = chance?.chance === 1 && !terms.some((it) => it.tag === 'likely');
    this.found.push({
      scale,
      isFor: isFor !== isNegated,
      target,
      isNegated,
      chance: isEmphasis ? undefined : chance?.chance,
      isAside:
        scale === 'side' &&
        isFor &&
        !isNegated &&
        target?.word === 'me' &&
        terms[end - 2]?.tag === 'verb',
    });
    this.last = { scale, isFor, isNegated };
    if (target) this.topic = target;
    const contrast = this.skip(
      this.from - 1,
      (it) => isSlight(it) || it.tag === 'team' || it.tag === 'on',
    );
    const other = terms[contrast + 1];
    const isContrast = terms[contrast]?.tag === 'not' || terms[contrast]?.tag === 'instead';
    if (isContrast && other?.tag === 'players' && !isPredicate(terms[contrast + 2])) {
      this.found.push({ scale, isFor: isFor === isNegated, target: other, isNegated: !isNegated });
      this.from = contrast + 2;
    }
  }

  /** The place of the subject of the predicate at `at`, or -1. */
  subjectOf(at: number): number {
    const { terms } = this;
    let place = this.skipBack(at, isGlue);
    if (terms[at].tag === 'trait' && terms[place]?.tag === 'unknown') {
      // "A stinking spy" and "is mega sus", but not "is hunting spies".
      const opener = terms[place - 1]?.tag === 'unknown' ? place - 2 : place - 1;
      const isModifier =
        place === at - 1 &&
        !terms[at].word.endsWith('ies') &&
        isCopula(terms[opener]) &&
        opener === place - 1 &&
        !terms[place].word.endsWith('ing');
      if (isModifier || (place === at - 1 && terms[opener]?.tag === 'article'))
        place = this.skipBack(opener + 1, isGlue);
    }
    if (!isTarget(terms[place])) return -1;
    const previous = place > this.from ? terms[place - 1] : undefined;
    const isObject = isPreposition(previous) || previous?.tag === 'deed';
    return isObject || (previous?.tag === 'unknown' && /(?<!th)ing$/.test(previous.word))
      ? -1
      : place;
  }
}
