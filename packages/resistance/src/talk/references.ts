// Works out whom a sentence is about: who is addressed, pronouns, and lists of players.
import type { Seat } from '@agon/engine';
import { allSeats, includes, type Seats, setOf, sizeOf } from '../seats.ts';
import {
  isCopula,
  isEnd,
  isJoiner,
  isPreposition,
  isTrait,
  makeTerm,
  oneOf,
  type Term,
} from './terms.ts';

/** Who speaks, and what "the leader" and "this team" stand for. */
export interface Scene {
  /** As in the briefing. */
  readonly names: readonly string[];
  readonly speaker: Seat;
  readonly leader: Seat;
  readonly team: readonly Seat[] | null;
}

const isReference = oneOf('players', 'me', 'you', 'we', 'he', 'they', 'leader', 'everyone');
const isName = oneOf('players', 'leader');
const isPause = oneOf('comma', 'colon');

const isPreface = oneOf('filler', 'so', 'and', 'but', 'yes', 'comma', 'too');
const startsAddress = oneOf('you', 'why', 'who', 'what', 'viewOf', 'request');
const isAuxiliary = oneOf('is', 'are', 'do', 'does', 'should');
const isQuantifier = oneOf('oneOf', 'noneOf', 'allBut', 'anyBut', 'teamWith', 'teamWithout');
const takesObject = oneOf('verb', 'looseVerb', 'swap', 'is', 'are', 'not', 'no', 'deed', 'colon');
const startsPredicate = oneOf('is', 'are', 'do', 'does', 'should', 'trait', 'looseTrait', 'said');
const isOwnVerb = oneOf('verb', 'think', 'vote', 'voted', 'unsure', 'deed');

/** Keeps track of who has been named and addressed in one message. */
export class References {
  /** Empty while nobody has been addressed. */
  addressee: Seats = 0;
  private lastOne: Seats = 0;
  private lastNamed: Seats = 0;
  private readonly scene: Scene;
  private readonly team: Seats;

  constructor(scene: Scene) {
    this.scene = scene;
    this.team = setOf(scene.team ?? []);
  }

  /** The sentence with each reference or list of them as one term, and the address taken out. */
  resolve(sentence: readonly Term[]): Term[] {
    const terms = this.withoutAddress(sentence);
    const resolved: Term[] = [];
    for (let at = 0; at < terms.length; ) {
      const quantifier = isQuantifier(terms[at]) ? terms[at] : undefined;
      const start = quantifier ? at + 1 : at;
      if (isReference(terms[start])) {
        at = this.readList(terms, start, quantifier, resolved);
      } else if (terms[start]?.tag === 'team') {
        terms[start].seats = this.team;
        terms[start].form = 'team';
        resolved.push(quantifier ? this.quantify(terms[start], quantifier) : terms[start]);
        at = start + 1;
      } else {
        const term = terms[at++];
        // "Both are spies".
        const standsAlone = term.tag === 'both' || term.tag === 'noneOf';
        const isSubject = standsAlone && resolved.at(-1)?.tag !== 'players' && isCopula(terms[at]);
        if (isSubject && sizeOf(this.lastNamed) > 1 && !isAuxiliary(resolved.at(-1))) {
          const players = makeTerm({ tag: 'players' }, term.word, this.lastNamed);
          resolved.push(this.quantify(players, term));
        } else resolved.push(term);
      }
    }
    return resolved;
  }

  private withoutAddress(terms: readonly Term[]): readonly Term[] {
    const opening = terms.findIndex((term) => !isPreface(term) && term.word !== 'ok');
    const isSpokenTo = terms.some((term) => startsAddress(term) || term.tag === 'query');
    const at = terms.findIndex(
      (term, place) => isName(term) && isAddress(terms, place, { opening, isSpokenTo }),
    );
    if (at < 0) return terms;
    this.addressee = this.seatsOf(terms[at]);
    return terms.toSpliced(at, isPause(terms[at + 1]) ? 2 : 1, makeTerm({ tag: 'filler' }, ''));
  }

  private seatsOf(term: Term): Seats {
    const { speaker, leader } = this.scene;
    switch (term.tag) {
      case 'me':
        return 1 << speaker;
      case 'you':
        return this.addressee;
      case 'leader':
        return 1 << leader;
      case 'he':
        return this.lastOne;
      case 'they':
        return this.lastNamed || this.team;
      case 'we':
        if (this.lastNamed) return this.lastNamed | (1 << speaker);
        return term.word === 'we' ? 0 : 1 << speaker;
      default:
        return term.seats;
    }
  }

  /** Adds the list that begins at `start` to `resolved`, and gives the place after it. */
  private readList(
    terms: readonly Term[],
    start: number,
    quantifier: Term | undefined,
    resolved: Term[],
  ) {
    const places = listAt(
      terms,
      start,
      resolved.findLast((it) => it.tag !== 'filler'),
    );
    const first = terms[start];
    let end = places[places.length - 1] + 1;
    const list = makeTerm({ tag: 'players' }, first.word);
    const members = places.map((at) => this.seatsOf(terms[at]));
    // Half of a list would be a claim that nobody made.
    list.seats = members.includes(0) ? 0 : members.reduce((all, seats) => all | seats);
    list.form = places.length > 1 ? 'list' : formOf(first);
    if (terms.slice(start, end).some((it) => it.tag === 'or')) list.extent = 'any';
    if (list.form === 'name' || list.form === 'list') {
      this.lastNamed = list.seats;
      const others = list.seats & ~(1 << this.scene.speaker);
      this.lastOne = sizeOf(others) === 1 ? others : 0;
    }
    if (terms[end]?.word === "'s" && terms[end + 1]?.tag === 'team') {
      // Only the leader's team is the one at hand.
      const isAtHand = list.seats === 1 << this.scene.leader;
      resolved.push(makeTerm({ tag: isAtHand ? 'team' : 'unknown' }, "'s", this.team));
      resolved[resolved.length - 1].form = 'team';
      return end + 2;
    }
    const isConduct = terms[end + 1]?.tag === 'conduct' || terms[end + 1]?.tag === 'vote';
    if (terms[end]?.word === "'s" && isConduct && terms[end + 2]?.tag !== 'no') {
      end += terms[end + 2]?.tag === 'conduct' ? 3 : 2;
    }
    resolved.push(quantifier ? this.quantify(list, quantifier) : list);
    return end;
  }

  private quantify(players: Term, { tag }: Term): Term {
    const { names, speaker } = this.scene;
    if (players.form === 'we' && sizeOf(players.seats) === 1) {
      players.seats = includes(this.team, speaker) ? this.team : 0;
    }
    players.tag = 'players';
    players.isMember = tag === 'teamWith' || tag === 'teamWithout';
    if (tag === 'oneOf') players.extent = 'any';
    if (tag === 'noneOf' || tag === 'anyBut' || tag === 'teamWithout') players.extent = 'none';
    if (tag === 'allBut') {
      players.seats &&= allSeats(names.length) & ~players.seats;
      players.form = 'rest';
      players.extent = 'each';
    }
    return players;
  }
}

function formOf({ tag }: Term): Term['form'] {
  if (tag === 'me' || tag === 'we' || tag === 'you') return tag;
  return tag === 'players' || tag === 'leader' ? 'name' : 'pronoun';
}

/** Whether the name at `at` says who is spoken to, rather than who is spoken of. */
function isAddress(
  terms: readonly Term[],
  at: number,
  { opening, isSpokenTo }: { opening: number; isSpokenTo: boolean },
): boolean {
  const previous: Term | undefined = terms[at - 1];
  const hasPause = isPause(terms[at + 1]);
  let after = at + (hasPause ? 2 : 1);
  while (terms[after]?.tag === 'filler' || terms[after]?.tag === 'so') after++;
  const next: Term | undefined = terms[after];
  if (at === opening) {
    if (startsAddress(next) || next?.word === 'i') return true;
    if (isAuxiliary(next) && terms[after + 1]?.tag === 'you') return true;
    const isAsked = terms[terms.length - 1].tag === 'query';
    if (isAuxiliary(next) && isReference(terms[after + 1]) && (hasPause || isAsked)) return true;
    if (!hasPause) return false;
    if (isReference(next))
      return terms[after + 1]?.tag === 'is' || terms[after + 1]?.tag === 'does';
    if (isEnd(next) || next?.tag === 'and' || next?.tag === 'or' || next?.tag === 'chance')
      return false;
    return isAsked || terms.some((term) => term.tag === 'you' || term.word === 'your');
  }
  if (previous?.tag === 'comma' && !isReference(terms[at - 2]) && startsAddress(next)) return true;
  if (previous?.tag === 'you' && !isAuxiliary(terms[at + 1])) return true;
  if (!isEnd(next) && !(hasPause && !isReference(next))) return false;
  // "Pick me, Cy" has no "and" to make it a list.
  const isPlea = terms[at - 2]?.word === 'me' && terms[at - 3]?.tag === 'verb' && isEnd(next);
  if (previous?.tag === 'comma') return isSpokenTo || isPlea;
  const isWho = terms[0].tag === 'who' && !isPreposition(previous) && !isJoiner(previous);
  if (isWho && !isName(previous)) return !hasPause;
  if (previous?.word === 'down' || previous?.word === 'way') return isSpokenTo;
  if (previous?.scale === 'vote' && terms[at - 2]?.tag === 'article') return isSpokenTo;
  return (
    isSpokenTo && endsThought(previous) && !(previous?.tag === 'no' && terms[at - 2]?.tag === 'why')
  );
}

const endsThought = oneOf('trait', 'looseTrait', 'team', 'it', 'no', 'yes', 'vote', 'me', 'off');

/** The places of the references in the list that begins at `start`. */
function listAt(terms: readonly Term[], start: number, previous: Term | undefined): number[] {
  const places = [start];
  for (let at = start + 1; ; at++) {
    const gap = at;
    while (at < gap + 3 && (isJoiner(terms[at]) || (at > gap && isAside(terms[at])))) at++;
    if (!isReference(terms[at]) || terms[at].tag === 'everyone') break;
    const isBare = at === gap || terms[at - 1].tag === 'comma';
    const isSubjectPronoun = SUBJECT_PRONOUNS.has(terms[at].word);
    if (isSubjectPronoun && (isBare || terms[at].word !== 'i')) break;
    if (terms[at].word === 'i' && (isOwnVerb(terms[at + 1]) || terms[at + 1]?.word === 'am')) break;
    if (at === gap && terms[start].word === 'i') break;
    if (terms[at].tag === 'you' && at === gap) break;
    places.push(at);
  }
  const end = places[places.length - 1] + 1;
  const next = terms[end]?.tag === 'filler' && terms[end + 1] ? terms[end + 1] : terms[end];
  const isObject = takesObject(previous) || isPreposition(previous);
  const startsClause = startsPredicate(next) || next?.tag === 'chance' || next?.tag === 'too';
  const isAsked = isCopula(previous) && isTrait(next);
  if (places.length === 1 || !isObject || !startsClause || isAsked) return places;
  // In "I trust Ann and Bob is a spy", the end of the list is the subject of a new clause.
  const comma = places.findIndex((at) => terms[at - 1]?.tag === 'comma' && at > start);
  if (next.tag === 'are') return comma > 0 ? places.slice(0, comma) : places;
  if (previous?.tag === 'colon' || terms[places[places.length - 1] - 1].tag === 'or') return places;
  return next.tag === 'too' && comma < 0 ? places : places.slice(0, -1);
}

const SUBJECT_PRONOUNS = new Set(['i', 'he', 'she', 'they', 'we']);
const isAside = oneOf('filler', 'too');
