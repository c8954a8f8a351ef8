// Reads what a question asks, and of whom.
import { listOf, lowestOf, type Seats, sizeOf } from '../seats.ts';
import type { Question, Topic } from '../types.ts';
import { isCopula, isPreposition, isTrait, oneOf, type Term } from './terms.ts';

const isVoting = oneOf('vote', 'voted');
const isAnswer = oneOf('yes', 'no');
const isAuxiliary = oneOf('is', 'are', 'do', 'does', 'why', 'request');
const isPlain = oneOf('who', 'it', 'is', 'do', 'does', 'think', 'players', 'filler');
const isTeam = oneOf('team', 'round');

const judgesSide = (term: Term) => term.scale === 'side' || term.scale === 'worth';

export function readQuestion(terms: readonly Term[], addressee: Seats): Question[] {
  const has = (tag: Term['tag']) => terms.some((term) => term.tag === tag);
  if (has('if')) return [];
  const isNegated = terms.filter((term) => term.tag === 'not').length % 2 === 1;
  const judgment = terms.find(judgesSide);
  // In "why did Bob vote no", it is Bob who can answer.
  const doer = terms.find(
    (term, at) =>
      term.tag === 'players' && term.form === 'name' && at > 0 && isAuxiliary(terms[at - 1]),
  );
  const ask = (
    topic: Topic,
    to: Seats,
    details?: Pick<Question, 'about' | 'approve'>,
  ): Question => ({
    kind: 'ask',
    topic,
    ...(sizeOf(to) === 1 && { to: lowestOf(to) }),
    ...details,
  });
  const subjects = terms.filter((term) => term.tag === 'players' && term.form !== 'team');

  if (has('why')) {
    const actor = doer && doer !== terms.at(-1) ? doer.seats : 0;
    const vote = voteIn(terms);
    if (vote !== undefined) {
      return [
        ask('vote', actor || addressee, vote === null ? {} : { approve: vote !== isNegated }),
      ];
    }
    const choice = terms.find((term) => term.scale === 'place');
    if (choice) return [ask('team', (terms.indexOf(choice) > 2 && actor) || addressee)];
    if (!judgment) {
      const namesMembers =
        subjects.length === 1 && terms.at(-1) === subjects[0] && terms.length <= 3;
      const isOfTeam = terms.some(
        (term) => isTeam(term) || term.tag === 'on' || term.tag === 'off',
      );
      return isOfTeam || (namesMembers && subjects[0].form !== 'you')
        ? [ask('team', addressee)]
        : [];
    }
    // "Why did you fail it" and "why are you lying" want no view of a player.
    if (subjects.at(-1)?.form === 'you') return [];
  } else if (
    has('who') ||
    (judgment && subjects.every((term) => term.seats === 0 || term.form === 'you') && isOpen(terms))
  ) {
    // "Who is it?"
    const asksWhoItIs = has('it') && terms.some(isCopula) && terms.every(isPlain);
    if (!judgment && asksWhoItIs) return [ask('suspects', addressee)];
    if (!judgment || terms.some(isVoting)) return [];
    const to = (doer && judgment.tag === 'verb' && doer.seats) || addressee;
    return [ask(judgment.isFor !== isNegated ? 'trusts' : 'suspects', to)];
  }

  if (!judgment && !has('viewOf') && !(has('request') && terms.length === 2)) return [];
  const cue = terms.findIndex((term) => term.tag === 'viewOf' || term.tag === 'verb');
  const object = subjects.find((term) => cue >= 0 && terms.indexOf(term) > cue);
  const traitAt = terms.findIndex(isTrait);
  const subject = subjects.findLast((term) => traitAt < 0 || terms.indexOf(term) < traitAt);
  const about = object ?? (cue < 0 || traitAt >= 0 ? (subject ?? subjects.at(-1)) : undefined);
  if (!about || (!object && isPreposition(terms[terms.indexOf(about) - 1]))) return [];
  const to = (doer !== about && doer?.seats) || addressee;
  return listOf(about.seats).map((seat) => ask('player', to, { about: seat }));
}

/** "Any suspects?", "anyone sus?" and "what are your suspicions?" ask who without saying so. */
function isOpen(terms: readonly Term[]): boolean {
  if (terms.some((term) => term.tag === 'team' || term.tag === 'it')) return false;
  return terms.some(({ word }) => OPEN_WORDS.has(word));
}

const OPEN_WORDS = new Set(['any', 'anyone', 'anybody', 'someone', 'suspects', 'suspicions']);

/** The vote that is named, null if it is only "your vote", and undefined if none is. */
function voteIn(terms: readonly Term[]): boolean | null | undefined {
  const named = terms.find((term) => term.scale === 'vote' && !isTrait(term));
  if (named) return named.isFor;
  const voting = terms.findIndex((term) => isVoting(term) || term.word === 'vote');
  const answer = terms.find((term, at) => isAnswer(term) && terms[at + 1]?.tag !== 'players');
  if (answer) return answer.tag === 'yes';
  if (voting < 0) return undefined;
  if (terms[voting].scale === 'place') return true;
  const way = terms
    .slice(voting)
    .find(({ word }) => word === 'down' || word === 'up' || word === 'for');
  return way ? way.word !== 'down' : null;
}
