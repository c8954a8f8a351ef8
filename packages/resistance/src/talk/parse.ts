// Reads opinions out of table talk. What it does not understand gives none, since a wrong
// reading is worse than no reading.
//
// A text becomes words, then terms with a sense from the lexicon, then sentences in which each
// reference to players is one term, then clauses, each of which is a question or makes claims.
import { listOf, sizeOf } from '../seats.ts';
import type { Opinion } from '../types.ts';
import { readClaims } from './claims.ts';
import { type Clause, splitClauses, splitSentences } from './clauses.ts';
import { readQuestion } from './questions.ts';
import { type Claim, Reading } from './reading.ts';
import { References, type Scene } from './references.ts';
import { readTerms } from './senses.ts';

export type { Scene };

export function parseTalk(text: string, scene: Scene): Opinion[] {
  const references = new References(scene);
  const reading = new Reading();
  const opinions: Opinion[] = [];
  let unread: Clause['terms'] = [];
  for (const sentence of splitSentences(readTerms(text, scene.names))) {
    const said: (Claim | Opinion)[] = [];
    let isReported = false;
    for (const clause of splitClauses(references.resolve(sentence))) {
      // All that follows a condition hangs on it.
      if (clause.terms.some((term) => term.tag === 'if')) break;
      if (isReported && !clause.isFresh && !clause.isQuestion) continue;
      const isRequest = isPoliteRequest(clause);
      if (!clause.isQuestion || isRequest) {
        const statement = readClaims(reading, clause.terms);
        const claims = statement.claims.filter((it) => !isRequest || it.scale !== 'side');
        said.push(...claims);
        isReported = statement.isReported;
        unread = claims.length > 0 ? [] : clause.terms;
        if (!isRequest || claims.length > 0) continue;
      }
      // "You voted no. Why?"
      const isLoneWhy = clause.terms.every((it) => it.tag === 'why' || it.tag === 'filler');
      const terms = isLoneWhy ? [...clause.terms, ...unread] : clause.terms;
      said.push(...readQuestion(terms, references.addressee));
      reading.noteTopic(clause.terms);
    }
    const hasSubstance = said.some((it) => 'scale' in it && !it.isAside);
    for (const it of said) {
      if ('kind' in it) add(opinions, it);
      else if (!(it.isAside && hasSubstance)) add(opinions, opinionOf(it, scene));
    }
  }
  return opinions;
}

/** "Can you take me?" wants a place on the team, not an answer. */
const isPoliteRequest = ({ terms }: Clause) =>
  terms.find((term) => term.tag !== 'filler')?.tag === 'request';

function opinionOf(claim: Claim, { speaker }: Scene): Opinion | undefined {
  const { scale, isFor, target, isNegated, chance } = claim;
  const isOfTeam = target?.tag === 'team';
  if (!target || (isOfTeam && scale !== 'side')) return { kind: 'stance', approve: isFor };
  // Nobody means to be among "everyone but Ann" when accusing them.
  const set = target.form === 'rest' && !isFor ? target.seats & ~(1 << speaker) : target.seats;
  if (set === 0 || scale === 'vote') return undefined;
  const seats = listOf(set);
  if (scale === 'place') return { kind: isFor ? 'suggest' : 'avoid', seats };
  // One spy is enough to make a team dirty.
  const isAny = sizeOf(set) > 1 && (isOfTeam ? !isFor : target.extent === 'any' && !isNegated);
  if (isAny) return isFor ? undefined : { kind: 'accuse', seats, any: true };
  if (chance === undefined) return { kind: isFor ? 'vouch' : 'accuse', seats };
  const odds = Math.round(1e4 * (isFor ? 1 - chance : chance)) / 1e4;
  return { kind: 'odds', spies: seats.map((seat) => [seat, odds]) };
}

/** Odds that follow one another are one opinion, and saying a thing twice adds nothing. */
function add(opinions: Opinion[], opinion: Opinion | undefined): void {
  if (!opinion) return;
  const last = opinions.at(-1);
  if (opinion.kind === 'odds' && last?.kind === 'odds') {
    const spies = [...new Map([...last.spies, ...opinion.spies])].sort(([a], [b]) => a - b);
    opinions[opinions.length - 1] = { kind: 'odds', spies };
  } else if (!opinions.some((it) => it.kind === opinion.kind && isSame(it, opinion))) {
    opinions.push(opinion);
  }
}

const isSame = (a: Opinion, b: Opinion) => JSON.stringify(a) === JSON.stringify(b);
