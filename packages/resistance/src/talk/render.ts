// Puts opinions into plain English.
import type { Seat } from '@agon/engine';
import type { Opinion, Question, Remark } from '../types.ts';
import { joinWords } from './names.ts';
import { rosterOf } from './roster.ts';

/** Its own words, or else its opinions. `names` are the briefing's. */
export function wordsOf({ seat, text, opinions }: Remark, names: readonly string[]): string {
  return text ?? opinions.map((opinion) => renderOpinion(opinion, seat, names)).join(' ');
}

/** `parseTalk` reads it back, so a player with a name such as "me" or "3" is called by its seat. */
export function renderOpinion(opinion: Opinion, speaker: Seat, names: readonly string[]): string {
  const called = rosterOf(names).labels;
  const list = (seats: readonly Seat[], self: string, conjunction?: string) =>
    joinWords(
      [
        ...[...new Set(seats)].filter((it) => it !== speaker).map((it) => called[it]),
        ...(seats.includes(speaker) ? [self] : []),
      ],
      conjunction,
    );
  const are = (seats: readonly Seat[]) => {
    if (new Set(seats).size > 1) return `${list(seats, 'I')} are`;
    return seats[0] === speaker ? 'I am' : `${called[seats[0]]} is`;
  };
  switch (opinion.kind) {
    case 'odds': {
      const parts = opinion.spies.map(
        ([seat, chance]) => `${list([seat], 'me')} ${Math.round(100 * chance)}%`,
      );
      return `Chances of being a spy: ${parts.join(', ')}.`;
    }
    case 'accuse': {
      const areSeveral = new Set(opinion.seats).size > 1;
      if (opinion.any && areSeveral)
        return `At least one of ${list(opinion.seats, 'me')} is a spy.`;
      return `I think ${are(opinion.seats)} ${areSeveral ? 'spies' : 'a spy'}.`;
    }
    case 'vouch':
      return opinion.seats.includes(speaker)
        ? `${are(opinion.seats)} with the resistance.`
        : `I trust ${list(opinion.seats, 'me')}.`;
    case 'suggest':
      return `Let's send ${list(opinion.seats, 'me')}.`;
    case 'avoid':
      return `Don't send ${list(opinion.seats, 'me', 'or')}.`;
    case 'stance':
      return opinion.approve ? 'I back this team.' : 'I am against this team.';
    case 'ask': {
      const question = questionOf(opinion, list([opinion.about ?? speaker], 'me'));
      if (opinion.to !== undefined) return `${called[opinion.to]}, ${question}?`;
      return `${question[0].toUpperCase()}${question.slice(1)}?`;
    }
  }
}

function questionOf({ topic, approve }: Question, about: string): string {
  const vote = approve === undefined ? 'that way' : approve ? 'yes' : 'no';
  return {
    vote: `why did you vote ${vote}`,
    team: 'why did you pick this team',
    suspects: 'who do you suspect',
    trusts: 'who do you trust',
    player: `what do you think of ${about}`,
  }[topic];
}
