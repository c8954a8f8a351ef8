// A person's seat at a terminal.
import type { Conversation, Seat } from '@agon/engine';
import { objectionToMove, objectionToTalk, saying } from './actions.ts';
import { callNames, joinWords } from './talk/names.ts';
import { parseTalk } from './talk/parse.ts';
import { renderOpinion } from './talk/render.ts';
import { eventLines, seatLines } from './transcript.ts';
import type { Briefing, Move, Opinion, Remark, Resistance, View } from './types.ts';

const WORDS: Readonly<Record<string, ReadonlyMap<string, Move>>> = {
  vote: wordsFor([true, 'y yes aye approve'], [false, 'n no nay reject']),
  mission: wordsFor(['support', 'p pass support'], ['sabotage', 'f fail sabotage']),
};

function wordsFor(...choices: [Move, string][]): Map<string, Move> {
  return new Map(choices.flatMap(([move, words]) => words.split(' ').map((word) => [word, move])));
}

export class ResistanceConversation implements Conversation<Resistance> {
  private readonly called: readonly string[];
  private readonly remarks: Remark[] = [];
  private linesShown = 0;
  /** Typed while a move was wanted, and to be said with it. */
  private pending: string[] = [];

  constructor(private readonly briefing: Briefing) {
    this.called = callNames(briefing.names);
  }

  show(view: View): string[] {
    this.remarks.push(...view.heard);
    const events = eventLines({ table: this.briefing, view: { ...view, heard: this.remarks } });
    const lines = [...this.introduction(), ...events];
    const fresh = lines.slice(this.linesShown);
    this.linesShown = lines.length;
    return fresh;
  }

  prompt({ phase, teamSize }: View): string {
    if (phase === 'propose') return `Pick ${teamSize}, by name or number`;
    if (phase === 'talk') return 'Say something, or press Enter';
    return phase === 'vote' ? 'Vote (y)es or (n)o' : 'Play (p)ass or (f)ail';
  }

  read(typed: string, view: View): ReturnType<Conversation<Resistance>['read']> {
    const { names, seat, role } = this.briefing;
    const { phase, leader, team, teamSize } = view;
    const line = typed.trim();
    const refusal = objectionToTalk([...this.pending, line], names.length);
    const opinions = refusal ? [] : parseTalk(line, { names, speaker: seat, leader, team });
    const move = phase === 'talk' ? undefined : this.moveIn(line, opinions, view);
    if (move !== undefined) {
      const objection = objectionToMove(move, phase, teamSize, names.length);
      if (objection) return { reply: `${objection}.` };
      const isCorrected = move === 'sabotage' && role === 'resistance';
      return {
        action: saying(move, this.pending.splice(0)),
        reply: isCorrected
          ? 'The resistance cannot fail a mission, so your card is a pass.'
          : undefined,
      };
    }
    if (line === '') return phase === 'talk' ? { action: null } : {};
    if (refusal) return { reply: `${refusal}.` };
    this.pending.push(line);
    const meaning = opinions.map((it) => renderOpinion(it, seat, names)).join(' ');
    const reply = meaning
      ? `(The bots take that as: ${meaning})`
      : '(The bots take that as small talk.)';
    if (phase === 'talk') return { action: saying(null, this.pending.splice(0)), reply };
    return { reply: `${reply} It will be said with your move.` };
  }

  private introduction(): string[] {
    const { briefing, called } = this;
    const { seat, spies, spyCount } = briefing;
    const mates = joinWords(spies.filter((it) => it !== seat).map((it) => called[it]));
    return [
      ...seatLines({ table: briefing, spies }),
      '',
      spies.length > 0
        ? `You are ${called[seat]}, a spy, with ${mates}. Fail three missions to win.`
        : `You are ${called[seat]}, of the resistance. ${spyCount} of the others are spies. Pass three missions to win.`,
      'Whatever you type that is not a move is said to the table.',
    ];
  }

  private moveIn(line: string, [opinion]: readonly Opinion[], { phase }: View): Move | undefined {
    const bare = line.toLowerCase().replace(/[.!]+$/, '');
    if (phase !== 'propose') return WORDS[phase].get(bare);
    const seats = bare
      .split(/[\s,&+]+/)
      .filter((word) => word !== '' && word !== 'and')
      .map((word) => this.seatCalled(word));
    if (seats.length > 0 && !seats.includes(undefined)) return seats as Seat[];
    return opinion?.kind === 'suggest' ? opinion.seats : undefined;
  }

  /** By number, by name, or by a start that only one name has. */
  private seatCalled(word: string): Seat | undefined {
    if (/^#?\d{1,3}$/.test(word)) return Number(word.replace('#', ''));
    if (word === 'me' || word === 'myself') return this.briefing.seat;
    const names = this.called.map((name) => name.toLowerCase());
    const fitting = [...names.keys()].filter((seat) => names[seat].startsWith(word));
    if (names.includes(word)) return names.indexOf(word);
    return fitting.length === 1 ? fitting[0] : undefined;
  }
}
