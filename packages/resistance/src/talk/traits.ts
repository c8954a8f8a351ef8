// Claims that say what someone is or did: "Bob is a spy", "the spy is Bob", "good team".
import { sizeOf } from '../seats.ts';
import { isGlue, isNoun, isPredicate, isSlight, isSpeaker, type Reading } from './reading.ts';
import { isCopula, isTrait, type Term } from './terms.ts';

export function readTrait(reading: Reading, at: number): void {
  const { terms } = reading;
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
  const subjectAt = reading.subjectOf(at);
  const subject: Term | undefined = terms[subjectAt];
  const isLinked = reading.has(subjectAt + 1, at, isCopula);
  const isSuspecting = subject?.form === 'me' && !isLinked && next?.tag === 'players';
  if (subject && subject.tag !== 'it' && !isSuspecting) {
    if (subject.isMember) {
      reading.claim(
        { scale: 'place', isFor: trait.isFor },
        subject,
        reading.negationBefore(at, subjectAt),
        at + 1,
      );
      return;
    }
    if (!canBeSaidOf(reading, at, subjectAt)) return;
    readCorrected(reading, trait, subjectAt, at);
    return;
  }
  if (readInverted(reading, at)) return;
  const isBare = reading.skipBack(at, isGlue) < 0;
  const negation = reading.negationBefore(at + 1, subjectAt);
  if (trait.scale !== 'side') {
    // "This is fine", "looks good" and "bad pick" are of the team; a lone "fine" is not.
    const isSeeming = reading.has(0, at, ({ word }) => /^(look|sound|seem)/.test(word));
    const isOfTeam =
      subject?.word === 'this' ||
      ((subject || isBare) && (isSeeming || trait.scale === 'place' || next?.word === 'by'));
    if (isOfTeam) {
      reading.claim({ scale: 'vote', isFor: trait.isFor }, undefined, negation, at + 1);
      return;
    }
  }
  const isAlone = isBare && reading.skip(at, isSlight) === terms.length && reading.from === 0;
  if (isAlone && reading.topic && (!isLoose || isLinked) && trait.scale !== 'vote') {
    reading.claim(trait, reading.topic, negation, at + 1);
  }
}

function canBeSaidOf(reading: Reading, at: number, subjectAt: number): boolean {
  const trait = reading.terms[at];
  const subject = reading.terms[subjectAt];
  const isMissionResult =
    trait.word === 'failed' || trait.word === 'sabotaged' || trait.word === 'passed';
  // "We failed" and "the mission failed" are news, not blame.
  if (isMissionResult && (subject.tag === 'team' || subject.form === 'we')) return false;
  if (subject.tag === 'team') return true;
  if (trait.scale === 'vote') return trait.word === 'fail' && subject.form !== 'we';
  // "I'll do it" is an offer, "I didn't do it" a denial.
  if (trait.word === 'do') return reading.has(subjectAt, at, (it) => it.word === 'did');
  // "Bob has lied", but "Bob has a suspect".
  const hasVerb = reading.has(
    subjectAt,
    at,
    (it) => it.tag !== 'should' && (it.word === 'has' || it.word === 'have'),
  );
  const isOwned = hasVerb && !trait.word.endsWith('ed') && !reading.has(subjectAt, at, isCopula);
  if (isOwned || trait.tag === 'trait') return !isOwned;
  // "I'm fine" is small talk.
  return (
    !isSpeaker(subject) || trait.scale === 'side' || ['good', 'safe', 'bad'].includes(trait.word)
  );
}

/** "Ann is a spy", and "Ann not Bob is the spy". */
function readCorrected(reading: Reading, trait: Term, subjectAt: number, at: number): void {
  const { terms } = reading;
  const subject = terms[subjectAt];
  const sense =
    trait.scale === 'vote' && subject.tag === 'players'
      ? { scale: 'side' as const, isFor: false }
      : trait;
  const preferred = terms[subjectAt - 2];
  if (
    subjectAt - 2 >= reading.from &&
    terms[subjectAt - 1].tag === 'not' &&
    preferred.tag === 'players' &&
    preferred.form !== 'me'
  ) {
    reading.claim(sense, preferred, false, subjectAt - 1);
  }
  reading.claim(sense, subject, reading.negationBefore(at, subjectAt), at + 1);
}

/** "The spy is Bob", "good team", "there is a spy among Ann and Bob". */
function readInverted(reading: Reading, at: number): boolean {
  const { terms } = reading;
  const trait = terms[at];
  const opener = terms[reading.skipBack(at, isGlue)];
  if (opener && !['think', 'it', 'players', 'unknown', 'yes'].includes(opener.tag)) return false;
  const place = reading.skip(at, (it) => isGlue(it) || it.tag === 'think' || it.word === 'hiding');
  const next: Term | undefined = terms[place];
  if (next?.tag === 'team' && place === at + 1 && trait.word !== 'failed') {
    reading.claim(trait, next, reading.negationBefore(place, -1), place + 1);
    return true;
  }
  const group: Term | undefined = terms[place + 1];
  if (next?.tag === 'on' && trait.scale === 'side' && !trait.isFor && trait.word !== 'failed') {
    if (group?.tag !== 'players' && group?.tag !== 'team') return false;
    if (group.form === 'we' && sizeOf(group.seats) < 2) return false;
    group.extent = 'any';
    reading.claim(trait, group, reading.negationBefore(place, -1), place + 2);
    return true;
  }
  if (next?.tag !== 'players' || isPredicate(group) || trait.scale === 'vote') return false;
  const isLinked = reading.has(at, place, (it) => isCopula(it) || it.tag === 'colon');
  const isLabel =
    trait.tag === 'trait' &&
    trait.scale === 'side' &&
    !trait.word.endsWith('ed') &&
    opener?.tag !== 'unknown';
  if (!isLinked && !(isLabel && place === at + 1)) return false;
  reading.claim(trait, next, reading.negationBefore(place, -1), place + 1);
  return true;
}

/** "Either Ann is a spy or Bob is". Of other alternatives, neither side is claimed. */
export function readAlternative(reading: Reading, at: number): void {
  const first = reading.found.at(-1);
  const [other, ...rest] = reading.terms.slice(at + 1);
  if (!first || first.isNegated || reading.terms[at].word !== 'or') return;
  reading.found.pop();
  reading.from = reading.terms.length;
  if (first.scale !== 'side' || first.isFor || !first.target || other?.tag !== 'players') return;
  if (!rest.every((it) => (isGlue(it) && it.tag !== 'not') || (isTrait(it) && !it.isFor))) return;
  const seats = first.target.seats && other.seats && first.target.seats | other.seats;
  reading.found.push({ ...first, target: { ...other, seats, extent: 'any' } });
}
