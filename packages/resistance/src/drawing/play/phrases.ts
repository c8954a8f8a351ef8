import type { Seat } from '@agon/engine';
import { renderOpinion } from '../../talk/render.ts';
import type { Opinion } from '../../types.ts';
import type { Picture } from '../picture.ts';

/** A few things that the bots understand, and that fit the moment. They go only by what is public. */
export function phrasesFor({ table, view }: Picture, speaker: Seat): string[] {
  const others = [...(view.team ?? []), ...table.names.keys()].filter((it) => it !== speaker);
  const votes = view.proposals.at(-1)?.votes;
  const rival = votes && others.find((it) => votes[it] !== votes[speaker]);
  const opinions: Opinion[] = [
    { kind: 'ask', topic: 'suspects' },
    { kind: 'accuse', seats: [others[0]] },
    rival === undefined
      ? { kind: 'vouch', seats: [others[others.length - 1]] }
      : { kind: 'ask', topic: 'vote', to: rival, approve: votes?.[rival] },
  ];
  return opinions.map((it) => renderOpinion(it, speaker, table.names));
}
