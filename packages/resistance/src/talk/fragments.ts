// Claims with no word of judgment, whose sense comes from their shape or from the clause before.
import { sizeOf } from '../seats.ts';
import { isGlue, isModal, isOfTeam, isSlight, type Reading } from './reading.ts';
import { isCopula, oneOf, type Term } from './terms.ts';

const isOddsGlue = oneOf('it', 'with', 'on', 'about', 'verb', 'looseVerb');
const isInOdds = (term: Term) => isOddsGlue(term) || term.word === 'spy';

/** A clause with no word of judgment: "Bob 80%", "it wasn't me", "no Dee", "so is Cy". */
export function readFragment(reading: Reading): void {
  const { terms, last } = reading;
  reading.from = 0;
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
    const targets =
      named.length === 0 && reading.topic && chances[0].chance < 1 ? [reading.topic] : named;
    if (
      !rest.every(isInOdds) ||
      targets.length !== chances.length ||
      terms.some((it) => it.tag === 'not')
    )
      return;
    reading.found = targets.map((it, at) => ({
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
      reading.claim(terms[0], undefined, false, end);
    return;
  }
  const at = terms.indexOf(target);
  const negation = reading.negationBefore(named.length > 1 ? at : end, at);
  const isPointedAt =
    reading.has(0, at, isCopula) &&
    (rest[0]?.tag === 'it' || terms[0].word === 'was' || reading.has(0, at, isModal));
  const isEcho = terms.some((it) => it.tag === 'too' || it.tag === 'noneOf' || it.tag === 'or');
  if (isPointedAt && rest.every((it) => it.tag === 'it') && !isEcho) {
    // "It must be Bob" names a spy, "should be me and Ann" a team.
    const isWish = terms.some((it) => it.word === 'should');
    reading.claim({ scale: isWish ? 'place' : 'side', isFor: isWish }, target, negation, at + 1);
  } else if (
    last &&
    named.length === 1 &&
    rest.every((it) => it.tag === 'noneOf' || it.tag === 'or' || it.tag === 'oneOf') &&
    (isEcho || negation || (terms.some(isCopula) && last.isNegated))
  ) {
    reading.claim(last, target, isEcho ? last.isNegated || negation : negation, end);
  } else if (
    rest.every(isOfTeam) &&
    !terms.some((it) => isCopula(it) || it.tag === 'does' || it.tag === 'think')
  ) {
    // "How about Bob?" asks for a view, "how about Ann and Bob?" offers a team.
    const isForTeam = rest.some((it) => it.tag !== 'request' || target.form !== 'name');
    readLineUp(reading, target, at, negation, isForTeam);
  }
}

/** Names and little else: "me and Ann", "Ann not Bob", "anyone but Cy", "how about 0 2 4". */
function readLineUp(
  reading: Reading,
  target: Term,
  at: number,
  negation: boolean | undefined,
  isForTeam: boolean,
): void {
  const { terms } = reading;
  if (target.form === 'me' && negation && !isForTeam) {
    if (target.word === 'me') reading.claim({ scale: 'side', isFor: false }, target, true, at + 1);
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
    reading.claim({ scale: 'place', isFor: true }, target, negation, at + 1);
  }
}

/** "No Dee", but not "no Dee is fine", where it is an answer. */
export function readRefusal(reading: Reading, at: number): void {
  const target: Term | undefined = reading.terms[at + 1];
  if (target?.tag !== 'players' || target.form === 'you' || target.word === 'i') return;
  const end = reading.skip(at + 1, (it) => isSlight(it) || isOfTeam(it));
  const isAlone = reading.skipBack(at, isSlight) < 0 && (reading.terms[end]?.tag ?? 'no') === 'no';
  if (isAlone) reading.claim({ scale: 'place', isFor: true }, target, true, end);
}
