// Reads the statements of a message. Each trait or verb looks for whom it judges, and is turned
// round by the negations between the last judgment and itself.
import { sizeOf } from '../seats.ts';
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

const isGlue = oneOf(
  ...(['is', 'are', 'do', 'does', 'should', 'to', 'colon', 'article', 'both'] as const),
  ...(['filler', 'too', 'likely', 'chance', 'not', 'no'] as const),
);
const isSlight = oneOf('filler', 'too', 'both', 'article', 'colon', 'chance');
const isTarget = oneOf('players', 'team', 'it');
const isNoun = oneOf('unknown', 'counted', 'conduct', 'round', 'vote');
const isPredicate = oneOf('is', 'are', 'does', 'trait', 'looseTrait');
const isPlacing = oneOf('on', 'off', 'go');
const isModal = oneOf('do', 'should');
const isSpeaker = (term: Term) => term.form === 'me' || term.form === 'we';

/** Reads one message's statements, clause by clause. */
export class Claims {
  private terms: readonly Term[] = [];
  /** Where the part of the clause begins that no claim has used. */
  private from = 0;
  private found: Claim[] = [];
  /** What a clause with no subject is about: "Bob voted no again, total spy". */
  private topic: Term | undefined;
  /** What a clause with no judgment repeats: "Ann is clean, Bob isn't". */
  private last:
    | { readonly scale: Scale; readonly isFor: boolean; readonly isNegated: boolean }
    | undefined;

  /** `isReported` says that the clause goes on in someone else's words. */
  read(terms: readonly Term[]): { claims: Claim[]; isReported: boolean } {
    this.terms = terms;
    this.from = 0;
    this.found = [];
    const doubt = terms.findIndex((_, at) => this.isDisowned(at));
    if (doubt >= 0) {
      // A comparison takes back what came before it too.
      const isWhole =
        terms[doubt].word === 'than' || terms[doubt].word === 'or' || doubt === terms.length - 1;
      this.terms = isWhole ? [] : terms.slice(0, doubt);
    }
    for (let at = 0; at < this.terms.length; at = Math.max(at + 1, this.from)) this.readAt(at);
    if (doubt < 0 && this.found.length === 0) this.readFragment();
    if (this.found.length === 0) {
      if (!terms.every(isSlight)) this.last = undefined;
      this.noteTopic(terms);
    }
    return { claims: this.found, isReported: doubt >= 0 && terms[doubt].tag !== 'unsure' };
  }

  noteTopic(terms: readonly Term[]): void {
    const first = terms.find((term) => !isSlight(term));
    if (first) this.topic = first.tag === 'players' && !isSpeaker(first) ? first : undefined;
  }

  private isDisowned(at: number): boolean {
    const { tag, word } = this.terms[at];
    if (tag === 'unsure') return true;
    if (tag !== 'said' && tag !== 'think' && word !== 'believe') return false;
    const subject = this.terms[this.skipBack(at, isGlue)];
    if (subject?.tag === 'players' && subject.form === 'me') return word === 'heard';
    if (tag === 'said') return true;
    return (
      subject?.tag === 'players' && !isSpeaker(subject) && word !== 'know' && word !== 'feeling'
    );
  }

  private readAt(at: number): void {
    const term = this.terms[at];
    if (isTrait(term)) this.readTrait(at);
    else if (term.tag === 'verb' || term.tag === 'looseVerb') this.readVerb(at);
    else if (isPlacing(term)) this.readPlacing(at);
    else if (term.tag === 'vote') this.readVote(at);
    else if (term.tag === 'swap') this.readSwap(at);
    else if (term.tag === 'or') this.readAlternative(at);
    else if (term.tag === 'no') this.readRefusal(at);
  }

  /** The first place after `at` whose term fails the test. */
  private skip(at: number, test: (term: Term) => boolean): number {
    let next = at + 1;
    while (next < this.terms.length && test(this.terms[next])) next++;
    return next;
  }

  /** The same backwards, or -1 on reaching what an earlier claim has used. */
  private skipBack(at: number, test: (term: Term) => boolean): number {
    let previous = at - 1;
    while (previous >= this.from && test(this.terms[previous])) previous--;
    return previous < this.from ? -1 : previous;
  }

  private has(start: number, end: number, test: (term: Term) => boolean): boolean {
    for (let at = Math.max(start, this.from); at < end; at++) if (test(this.terms[at])) return true;
    return false;
  }

  /** Whether the terms up to `end` negate; undefined if a negation may belong to an unknown word. */
  private negationBefore(end: number, subjectAt: number): boolean | undefined {
    let isNegated = false;
    for (let at = this.from; at < end; at++) {
      const term = this.terms[at];
      const next = this.terms[at + 1];
      // "No I trust Bob" opens with an answer, "no spies here" with a negation.
      const isNo =
        term.tag === 'no' &&
        (isTrait(next) || next?.tag === 'verb') &&
        !(at === 0 && next?.tag === 'verb' && next.word !== 'trust' && next.word !== 'faith');
      if (term.tag === 'not' || isNo || (term.word === 'doubt' && at < subjectAt))
        isNegated = !isNegated;
      else if (isNegated && at < subjectAt && isNoun(term)) return undefined;
    }
    return isNegated;
  }

  /** Records a claim whose words end before `end`, and any contrast that follows it. */
  private claim(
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
    const after = this.skip(end - 1, (it) => isSlight(it) && it.tag !== 'chance');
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
  private subjectOf(at: number): number {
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
    return isObject || (previous?.tag === 'unknown' && previous.word.endsWith('ing')) ? -1 : place;
  }

  private readTrait(at: number): void {
    const { terms } = this;
    const trait = terms[at];
    const next: Term | undefined = terms[at + 1];
    const isLoose = trait.tag === 'looseTrait';
    if (
      isLoose &&
      (isNoun(next) || next?.word === 'at' || (next?.tag === 'to' && terms[at + 2]?.tag !== 'go'))
    )
      return;
    // "The failed mission", "spy hunter".
    const isAttribute = terms[at - 1]?.tag === 'article' || terms[at - 1]?.tag === 'both';
    if (
      trait.word === 'failed' &&
      isAttribute &&
      (next?.tag === 'round' || next?.tag === 'team' || terms[at - 1].tag === 'article')
    )
      return;
    const subjectAt = this.subjectOf(at);
    const subject: Term | undefined = terms[subjectAt];
    const isLinked = this.has(subjectAt + 1, at, isCopula);
    const isSuspecting = subject?.form === 'me' && !isLinked && next?.tag === 'players';
    if (subject && subject.tag !== 'it' && !isSuspecting) {
      if (subject.isMember) {
        this.claim(
          { scale: 'place', isFor: trait.isFor },
          subject,
          this.negationBefore(at, subjectAt),
          at + 1,
        );
        return;
      }
      if (!this.canBeSaidOf(at, subjectAt)) return;
      this.readCorrected(trait, subjectAt, at);
      return;
    }
    if (this.readInverted(at)) return;
    const isBare = this.skipBack(at, isGlue) < 0;
    const negation = this.negationBefore(at + 1, subjectAt);
    if (trait.scale !== 'side') {
      // "This is fine", "looks good" and "bad pick" are of the team; a lone "fine" is not.
      const isSeeming = this.has(0, at, ({ word }) => /^(look|sound|seem)/.test(word));
      const isOfTeam =
        subject?.word === 'this' ||
        ((subject || isBare) && (isSeeming || trait.scale === 'place' || next?.word === 'by'));
      if (isOfTeam) {
        this.claim({ scale: 'vote', isFor: trait.isFor }, undefined, negation, at + 1);
        return;
      }
    }
    const isAlone = isBare && this.skip(at, isSlight) === terms.length && this.from === 0;
    if (isAlone && this.topic && (!isLoose || isLinked) && trait.scale !== 'vote') {
      this.claim(trait, this.topic, negation, at + 1);
    }
  }

  private canBeSaidOf(at: number, subjectAt: number): boolean {
    const trait = this.terms[at];
    const subject = this.terms[subjectAt];
    const isMissionResult =
      trait.word === 'failed' || trait.word === 'sabotaged' || trait.word === 'passed';
    // "We failed" and "the mission failed" are news, not blame.
    if (isMissionResult && (subject.tag === 'team' || subject.form === 'we')) return false;
    if (subject.tag === 'team') return true;
    if (trait.scale === 'vote') return trait.word === 'fail' && subject.form !== 'we';
    // "I'll do it" is an offer, "I didn't do it" a denial.
    if (trait.word === 'do') return this.has(subjectAt, at, (it) => it.word === 'did');
    if (trait.tag === 'trait') return true;
    const owns = this.has(subjectAt, at, (it) => it.word === 'has' || it.word === 'have');
    if (owns && !this.has(subjectAt, at, isCopula)) return false;
    // "I'm fine" is small talk.
    return (
      !isSpeaker(subject) || trait.scale === 'side' || ['good', 'safe', 'bad'].includes(trait.word)
    );
  }

  /** "Ann is a spy", and "Ann not Bob is the spy". */
  private readCorrected(trait: Term, subjectAt: number, at: number): void {
    const { terms } = this;
    const subject = terms[subjectAt];
    const sense =
      trait.scale === 'vote' && subject.tag === 'players'
        ? { scale: 'side' as const, isFor: false }
        : trait;
    const preferred = terms[subjectAt - 2];
    if (
      subjectAt - 2 >= this.from &&
      terms[subjectAt - 1].tag === 'not' &&
      preferred.tag === 'players' &&
      preferred.form !== 'me'
    ) {
      this.claim(sense, preferred, false, subjectAt - 1);
    }
    this.claim(sense, subject, this.negationBefore(at, subjectAt), at + 1);
  }

  /** "The spy is Bob", "good team", "there is a spy among Ann and Bob". */
  private readInverted(at: number): boolean {
    const { terms } = this;
    const trait = terms[at];
    const opener = terms[this.skipBack(at, isGlue)];
    if (opener && !['think', 'it', 'players', 'unknown', 'yes'].includes(opener.tag)) return false;
    const place = this.skip(at, (it) => isGlue(it) || it.tag === 'think' || it.word === 'hiding');
    const next: Term | undefined = terms[place];
    if (next?.tag === 'team' && place === at + 1 && trait.word !== 'failed') {
      this.claim(trait, next, this.negationBefore(place, -1), place + 1);
      return true;
    }
    const group: Term | undefined = terms[place + 1];
    if (next?.tag === 'on' && trait.scale === 'side' && !trait.isFor && trait.word !== 'failed') {
      if (group?.tag !== 'players' && group?.tag !== 'team') return false;
      if (group.form === 'we' && sizeOf(group.seats) < 2) return false;
      group.extent = 'any';
      this.claim(trait, group, this.negationBefore(place, -1), place + 2);
      return true;
    }
    if (next?.tag !== 'players' || isPredicate(group) || trait.scale === 'vote') return false;
    const isLinked = this.has(at, place, (it) => isCopula(it) || it.tag === 'colon');
    const isLabel =
      trait.tag === 'trait' &&
      trait.scale === 'side' &&
      !trait.word.endsWith('ed') &&
      opener?.tag !== 'unknown';
    if (!isLinked && !(isLabel && place === at + 1)) return false;
    this.claim(trait, next, this.negationBefore(place, -1), place + 1);
    return true;
  }

  /** Whether the speaker does or urges the verb at `at`, rather than telling what others do. */
  private isUrged(at: number): boolean {
    const place = this.skipBack(at, isGlue);
    const subject: Term | undefined = this.terms[place];
    if (subject?.tag === 'unknown')
      return !this.has(
        place,
        at,
        (it) => isCopula(it) || it.tag === 'does' || it.tag === 'to' || it.tag === 'article',
      );
    if (subject?.tag !== 'players' || subject.isMember) return subject?.tag !== 'deed';
    if (isSpeaker(subject))
      return !this.has(place, at, (it) => it.word === 'did' && this.terms[at].scale !== 'side');
    if (this.has(place, at, (it) => it.tag === 'should' || it.word === 'can'))
      return subject.form !== 'name' || !this.has(place, at, (it) => it.word === 'can');
    // "Bob take me" is an order, since a report would have "takes".
    const isOrder = !this.has(
      place,
      at,
      (it) => isCopula(it) || it.tag === 'does' || (it.tag === 'do' && it.word !== 'do'),
    );
    return (
      isOrder &&
      subject.form !== 'list' &&
      subject.word !== 'they' &&
      (subject.form !== 'you' || this.terms[at].scale === 'place')
    );
  }

  private readVerb(at: number): void {
    const { terms } = this;
    const verb = terms[at];
    if (!this.isUrged(at)) return;
    let place = this.skip(at, (it) => isSlight(it) || it.tag === 'about');
    // "Leave out Bob".
    const early =
      terms[place]?.tag === 'off' || terms[place]?.tag === 'on' ? terms[place++] : undefined;
    const object: Term | undefined = terms[place];
    const negation = this.negationBefore(at, at);
    if (object?.tag !== 'players') {
      this.readVerbOfTeam(at, early ? -1 : place, negation);
      return;
    }
    const after = this.skip(
      place,
      (it) =>
        isSlight(it) ||
        isModal(it) ||
        it.tag === 'to' ||
        it.word === 'be' ||
        (verb.word === 'make' && isCopula(it)),
    );
    const next: Term | undefined = terms[after];
    // "I suspect Bob is clean": the clause has its own judgment.
    if (isPredicate(next) && !object.isMember) return;
    // "I'd put Bob at 60%".
    if (
      verb.scale === 'place' &&
      this.has(place, place + 4, (it) => it?.tag === 'chance' && it.chance < 1)
    )
      return;
    if (this.has(place, after, (it) => it.tag === 'to') && !isPlacing(next) && next?.tag !== 'team')
      return;
    const particle = early ?? (isPlacing(next) ? next : undefined);
    if (verb.tag === 'looseVerb' && !particle) return;
    const isPlaced =
      object.isMember || verb.scale === 'vote' || (verb.scale === 'worth' && particle);
    const scale = isPlaced ? 'place' : verb.scale;
    const isOff = [particle, terms[after + 1]].some(
      (it) => particle && it?.tag === 'off' && it.word !== 'anywhere',
    );
    const isFor = scale === 'place' && isOff ? false : verb.isFor;
    // "Agree with Bob" is about what he said.
    if (verb.word === 'agree' || verb.word === 'disagree') return;
    this.claim(
      { scale, isFor },
      object,
      negation,
      particle && !early ? this.skip(after, isPlacing) : place + 1,
    );
  }

  private readVerbOfTeam(at: number, place: number, negation: boolean | undefined): void {
    const { terms } = this;
    const verb = terms[at];
    const object: Term | undefined = terms[place];
    const hasObject = object?.tag === 'team' || object?.tag === 'it';
    if (
      hasObject &&
      (isPredicate(terms[place + 1]) || terms[place + 1]?.tag === 'players') &&
      object.tag === 'it' &&
      verb.scale !== 'vote'
    )
      return;
    if (verb.scale === 'vote') {
      // "Any team with Bob is a no".
      const subject: Term | undefined = terms[this.skipBack(at, isGlue)];
      if (subject?.isMember) {
        this.claim({ scale: 'place', isFor: verb.isFor }, subject, negation, at + 1);
        return;
      }
      if (isNoun(object) && object.tag === 'unknown' && terms[at - 1]?.tag !== 'players') return;
      this.claim(verb, undefined, negation, hasObject ? place + 1 : at + 1);
    } else if (object?.tag === 'team' && verb.tag === 'verb') {
      // "Take this team" approves it, "take Bob off the team" was dealt with before.
      this.claim(verb, object, negation, place + 1);
    } else if (hasObject && verb.scale === 'worth' && !isNoun(terms[place + 1])) {
      this.claim({ scale: 'vote', isFor: verb.isFor }, undefined, negation, place + 1);
    } else if (verb.scale === 'side' && this.skip(at, isSlight) === terms.length) {
      // "Bob is someone I trust", "Ann I trust".
      const fronted = terms.slice(this.from, at).find((it) => it.tag === 'players');
      if (fronted?.form === 'name' && fronted !== terms[this.skipBack(at, isGlue)])
        this.claim(verb, fronted, negation, at + 1);
    }
  }

  /** "Bob should be on the team", "Cy stays home", "Dee out". */
  private readPlacing(at: number): void {
    const { terms } = this;
    const subjectAt = this.subjectOf(at);
    const subject: Term | undefined = terms[subjectAt];
    if (subject?.tag !== 'players' || subject.seats === 0) return;
    const end = this.skip(at, isPlacing);
    const isOff = this.has(at, end, (it) => it.tag === 'off' && it.word !== 'anywhere');
    const isOfTeam = !isNoun(terms[end]) || terms[end].tag === 'round';
    const isWished = this.has(
      subjectAt,
      at,
      (it) => it.tag === 'should' || it.word === 'can' || it.word === 'will',
    );
    const isTerse =
      !this.has(subjectAt, at, (it) => isCopula(it) || it.tag === 'does') &&
      terms[at].word !== 'go';
    const isOut =
      isOff &&
      !isSpeaker(subject) &&
      !this.has(subjectAt, at, (it) => it.word === 'was' || it.word === 'were');
    if (
      !isOfTeam ||
      (terms[end]?.tag === 'players' && terms[at].tag === 'on' && !isPlacing(terms[end + 1])) ||
      !(isWished || isTerse || isOut)
    )
      return;

    const negation = this.negationBefore(at, subjectAt);
    this.claim({ scale: 'place', isFor: !isOff }, subject, negation, end);
  }

  /** "Vote no", "my vote is yes", "vote this team down". */
  private readVote(at: number): void {
    const { terms } = this;
    if (!this.isUrged(at) || terms[at].word === 'votes') return;
    const place = this.skip(
      at,
      (it) => (isGlue(it) && it.tag !== 'no') || it.tag === 'it' || it.tag === 'team',
    );
    const way: Term | undefined = terms[place] ?? terms[at - 1];
    const isFor =
      way?.tag === 'yes' || way?.word === 'up' || way?.word === 'through' || way?.word === 'for';
    if (!isFor && way?.tag !== 'no' && way?.word !== 'down') return;
    if (this.has(at, place, (it) => it.word === 'was')) return;
    this.claim(
      { scale: 'vote', isFor },
      undefined,
      this.negationBefore(at, at),
      Math.min(place + 1, terms.length),
    );
  }

  /** "Either Ann is a spy or Bob is". Of other alternatives, neither side is claimed. */
  private readAlternative(at: number): void {
    const first = this.found.at(-1);
    const [other, ...rest] = this.terms.slice(at + 1);
    if (!first || first.isNegated || this.terms[at].word !== 'or') return;
    this.found.pop();
    this.from = this.terms.length;
    if (first.scale !== 'side' || first.isFor || !first.target || other?.tag !== 'players') return;
    if (!rest.every((it) => (isGlue(it) && it.tag !== 'not') || (isTrait(it) && !it.isFor))) return;
    const seats = first.target.seats && other.seats && first.target.seats | other.seats;
    this.found.push({ ...first, target: { ...other, seats, extent: 'any' } });
  }

  /** "No Dee", but not "no Dee is fine", where it is an answer. */
  private readRefusal(at: number): void {
    const target: Term | undefined = this.terms[at + 1];
    if (target?.tag !== 'players' || target.form === 'you' || target.word === 'i') return;
    const end = this.skip(at + 1, (it) => isSlight(it) || isOfTeam(it));
    const isAlone = this.skipBack(at, isSlight) < 0 && (this.terms[end]?.tag ?? 'no') === 'no';
    if (isAlone) this.claim({ scale: 'place', isFor: true }, target, true, end);
  }

  /** "Swap Bob for Ann". */
  private readSwap(at: number): void {
    const [dropped, ...rest] = this.terms.slice(at + 1, at + 5);
    if (!this.isUrged(at) || this.negationBefore(at, at) !== false) return;
    if (dropped?.tag === 'team')
      this.claim({ scale: 'vote', isFor: false }, undefined, false, at + 2);
    if (dropped?.tag !== 'players') return;
    const isJoining = rest[0]?.tag === 'on';
    this.claim({ scale: 'place', isFor: isJoining }, dropped, false, at + 2);
    const other = rest.findIndex(
      (it, place) => it.tag === 'players' && isPreposition(rest[place - 1]),
    );
    if (other >= 0)
      this.claim({ scale: 'place', isFor: !isJoining }, rest[other], false, at + other + 3);
  }

  /** A clause with no word of judgment: "Bob 80%", "it wasn't me", "no Dee", "so is Cy". */
  private readFragment(): void {
    const { terms, last } = this;
    this.from = 0;
    const end = terms.length;
    const named = terms.filter(
      (it) =>
        it.tag === 'players' &&
        !(it.word === 'i' && terms.some((other) => other !== it && other.tag === 'players')),
    );
    const rest = terms.filter((it) => it.tag !== 'players' && !isGlue(it) && it.tag !== 'think');
    const chances = terms.filter((it) => it.tag === 'chance');
    const [target] = named;
    if (chances.length > 0 && !(chances[0].chance === 1 && rest[0]?.tag === 'it')) {
      const targets = named.length === 0 && this.topic ? [this.topic] : named;
      if (
        !rest.every(isInOdds) ||
        targets.length !== chances.length ||
        terms.some((it) => it.tag === 'not')
      )
        return;
      this.found = targets.map((it, at) => ({
        scale: null,
        isFor: false,
        target: it,
        isNegated: false,
        chance: chances[at].chance,
      }));
      return;
    }
    if (!target) {
      // "Approved!"
      if (end === 1 && terms[0].tag === 'deed' && terms[0].scale === 'vote')
        this.claim(terms[0], undefined, false, end);
      return;
    }
    const at = terms.indexOf(target);
    const negation = this.negationBefore(named.length > 1 ? at : end, at);
    const isPointedAt =
      this.has(0, at, isCopula) &&
      (rest[0]?.tag === 'it' || terms[0].word === 'was' || this.has(0, at, isModal));
    const isEcho = terms.some((it) => it.tag === 'too' || it.tag === 'noneOf' || it.tag === 'or');
    if (isPointedAt && rest.every((it) => it.tag === 'it' || it.word === 'doubt') && !isEcho) {
      this.claim({ scale: 'side', isFor: false }, target, negation, at + 1);
    } else if (
      last &&
      named.length === 1 &&
      rest.every((it) => it.tag === 'noneOf' || it.tag === 'or' || it.tag === 'oneOf') &&
      (isEcho || negation || (terms.some(isCopula) && last.isNegated))
    ) {
      this.claim(last, target, isEcho ? last.isNegated || negation : negation, end);
    } else if (
      rest.every(isOfTeam) &&
      !terms.some((it) => isCopula(it) || it.tag === 'does' || it.tag === 'think')
    ) {
      // "How about Bob?" asks for a view, "how about Ann and Bob?" offers a team.
      const isForTeam = rest.some((it) => it.tag !== 'request' || target.form !== 'name');
      this.readLineUp(target, at, negation, isForTeam);
    }
  }

  /** Names and little else: "me and Ann", "Ann not Bob", "anyone but Cy", "how about 0 2 4". */
  private readLineUp(
    target: Term,
    at: number,
    negation: boolean | undefined,
    isForTeam: boolean,
  ): void {
    const { terms } = this;
    if (target.form === 'me' && negation && !isForTeam) {
      if (target.word === 'me') this.claim({ scale: 'side', isFor: false }, target, true, at + 1);
      return;
    }
    const isContrast = terms[at + 1]?.tag === 'not' && terms[at + 2]?.tag === 'players';
    const isOffer =
      target.form === 'list' &&
      target.extent === 'each' &&
      (target.word === 'me' ||
        sizeOf(target.seats) > 2 ||
        terms.some((it) => it.word === 'please' || it.word === 'pls'));
    const isRefusal = negation || target.extent === 'none';
    if (target.word !== 'i' && (isForTeam || isContrast || isOffer || isRefusal)) {
      this.claim({ scale: 'place', isFor: true }, target, negation, at + 1);
    }
  }
}

const isOfTeam = oneOf('team', 'on', 'with', 'round', 'request', 'instead');
const isInOdds = oneOf('it', 'with', 'on', 'about', 'verb');
