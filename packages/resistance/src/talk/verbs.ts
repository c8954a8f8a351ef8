// Claims that say what the speaker does or wants done: "I trust Ann", "keep Cy off", "vote no".
import {
  isGlue,
  isModal,
  isNoun,
  isPlacing,
  isPredicate,
  isSlight,
  isSpeaker,
  type Reading,
} from './reading.ts';
import { isCopula, isPreposition, type Term } from './terms.ts';

/** "Don't believe a word Cy says" is about Cy. */
const WORDS_OF = new Set(['what', 'word', 'anything']);

export function readVerb(reading: Reading, at: number): void {
  const { terms } = reading;
  const verb = terms[at];
  if (!isUrged(reading, at)) return;
  let place = reading.skip(at, (it) => isSlight(it) || it.tag === 'about' || WORDS_OF.has(it.word));
  // "Leave out Bob".
  const early =
    terms[place]?.tag === 'off' || terms[place]?.tag === 'on' ? terms[place++] : undefined;
  const object: Term | undefined = terms[place];
  const negation = reading.negationBefore(at, at);
  if (object?.tag !== 'players') {
    readVerbOfTeam(reading, at, early ? -1 : place, negation);
    return;
  }
  const after = reading.skip(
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
    reading.has(place, place + 4, (it) => it?.tag === 'chance' && it.chance < 1)
  )
    return;
  if (
    reading.has(place, after, (it) => it.tag === 'to') &&
    !isPlacing(next) &&
    next?.tag !== 'team'
  )
    return;
  const particle = early ?? (isPlacing(next) ? next : undefined);
  const isLeft = verb.word === 'leave' && !particle && after === terms.length;
  if (verb.tag === 'looseVerb' && !particle && !isLeft) return;
  const isPlaced = object.isMember || verb.scale === 'vote' || (verb.scale === 'worth' && particle);
  const scale = isPlaced ? 'place' : verb.scale;
  const isOff = [particle, terms[after + 1]].some(
    (it) => particle && it?.tag === 'off' && it.word !== 'anywhere',
  );
  const isFor = scale === 'place' && (isOff || isLeft) ? false : verb.isFor;
  // "Agree with Bob" is about what he said.
  if (verb.word === 'agree' || verb.word === 'disagree') return;
  reading.claim(
    { scale, isFor },
    object,
    negation,
    particle && !early ? reading.skip(after, isPlacing) : place + 1,
  );
}

function readVerbOfTeam(
  reading: Reading,
  at: number,
  place: number,
  negation: boolean | undefined,
): void {
  const { terms } = reading;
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
    const subject: Term | undefined = terms[reading.skipBack(at, isGlue)];
    if (subject?.isMember) {
      reading.claim({ scale: 'place', isFor: verb.isFor }, subject, negation, at + 1);
      return;
    }
    if (isNoun(object) && object.tag === 'unknown' && terms[at - 1]?.tag !== 'players') return;
    reading.claim(verb, undefined, negation, hasObject ? place + 1 : at + 1);
  } else if (object?.tag === 'team' && verb.tag === 'verb') {
    // "Take this team" approves it, "take Bob off the team" was dealt with before.
    reading.claim(verb, object, negation, place + 1);
  } else if (hasObject && verb.scale === 'worth' && !isNoun(terms[place + 1])) {
    reading.claim({ scale: 'vote', isFor: verb.isFor }, undefined, negation, place + 1);
  } else if (verb.scale === 'side' && reading.skip(at, isSlight) === terms.length) {
    // "Bob is someone I trust", "Ann I trust".
    const fronted = terms.slice(reading.from, at).find((it) => it.tag === 'players');
    if (fronted?.form === 'name' && fronted !== terms[reading.skipBack(at, isGlue)])
      reading.claim(verb, fronted, negation, at + 1);
  }
}

/** Whether the speaker does or urges the verb at `at`, rather than telling what others do. */
function isUrged(reading: Reading, at: number): boolean {
  const place = reading.skipBack(at, isGlue);
  const subject: Term | undefined = reading.terms[place];
  if (subject?.tag === 'unknown')
    return !reading.has(
      place,
      at,
      (it) => isCopula(it) || it.tag === 'does' || it.tag === 'to' || it.tag === 'article',
    );
  if (subject?.tag !== 'players' || subject.isMember) return subject?.tag !== 'deed';
  if (isSpeaker(subject))
    return !reading.has(place, at, (it) => it.word === 'did' && reading.terms[at].scale !== 'side');
  if (reading.has(place, at, (it) => it.tag === 'should' || it.word === 'can'))
    return subject.form !== 'name' || !reading.has(place, at, (it) => it.word === 'can');
  // "Bob take me" is an order, since a report would have "takes".
  const isOrder = !reading.has(
    place,
    at,
    (it) => isCopula(it) || it.tag === 'does' || (it.tag === 'do' && it.word !== 'do'),
  );
  return (
    isOrder &&
    subject.form !== 'list' &&
    subject.word !== 'they' &&
    (subject.form !== 'you' || reading.terms[at].scale === 'place')
  );
}

/** "Bob should be on the team", "Cy stays home", "Dee out". */
export function readPlacing(reading: Reading, at: number): void {
  const { terms } = reading;
  const subjectAt = reading.subjectOf(at);
  const subject: Term | undefined = terms[subjectAt];
  if (subject?.tag !== 'players' || subject.seats === 0) return;
  const end = reading.skip(at, isPlacing);
  const company = terms[reading.skip(end - 1, (it) => it.tag === 'with' && it.word === 'with')];
  if (isSpeaker(subject) && company?.tag === 'players' && reading.negationBefore(at, subjectAt)) {
    // "I won't go on a mission with Bob".
    reading.claim({ scale: 'place', isFor: true }, company, true, terms.indexOf(company) + 1);
    return;
  }
  const isOff = reading.has(at, end, (it) => it.tag === 'off' && it.word !== 'anywhere');
  const isOfTeam = !isNoun(terms[end]) || terms[end].tag === 'round';
  const isWished = reading.has(
    subjectAt,
    at,
    (it) => it.tag === 'should' || it.word === 'can' || it.word === 'will',
  );
  const isTerse =
    !reading.has(subjectAt - 1, at, (it) => isCopula(it) || it.tag === 'does') &&
    (terms[at].word !== 'go' || terms[subjectAt - 1]?.tag === 'request');
  const isOut =
    isOff &&
    !isSpeaker(subject) &&
    !reading.has(subjectAt, at, (it) => it.word === 'was' || it.word === 'were');
  if (
    !isOfTeam ||
    (terms[end]?.tag === 'players' && terms[at].tag === 'on' && !isPlacing(terms[end + 1])) ||
    !(isWished || isTerse || isOut)
  )
    return;

  const negation = reading.negationBefore(at, subjectAt);
  reading.claim({ scale: 'place', isFor: !isOff }, subject, negation, end);
}

/** "Vote no", "my vote is yes", "vote this team down". */
export function readVote(reading: Reading, at: number): void {
  const { terms } = reading;
  if (!isUrged(reading, at) || terms[at].word === 'votes') return;
  const place = reading.skip(
    at,
    (it) => (isGlue(it) && it.tag !== 'no') || it.tag === 'it' || it.tag === 'team',
  );
  const way: Term | undefined = terms[place] ?? terms[at - 1];
  const isFor =
    way?.tag === 'yes' || way?.word === 'up' || way?.word === 'through' || way?.word === 'for';
  if (!isFor && way?.tag !== 'no' && way?.word !== 'down') return;
  if (reading.has(at, place, (it) => it.word === 'was')) return;
  reading.claim(
    { scale: 'vote', isFor },
    undefined,
    reading.negationBefore(at, at),
    Math.min(place + 1, terms.length),
  );
}

/** "Swap Bob for Ann". */
export function readSwap(reading: Reading, at: number): void {
  const [dropped, ...rest] = reading.terms.slice(at + 1, at + 5);
  if (!isUrged(reading, at) || reading.negationBefore(at, at) !== false) return;
  if (dropped?.tag === 'team')
    reading.claim({ scale: 'vote', isFor: false }, undefined, false, at + 2);
  if (dropped?.tag !== 'players') return;
  const isJoining = rest[0]?.tag === 'on';
  reading.claim({ scale: 'place', isFor: isJoining }, dropped, false, at + 2);
  const other = rest.findIndex(
    (it, place) => it.tag === 'players' && isPreposition(rest[place - 1]),
  );
  if (other >= 0)
    reading.claim({ scale: 'place', isFor: !isJoining }, rest[other], false, at + other + 3);
}
