// What the stock bots share: three decisions, and the things that they ask about the table.
import type { Bot, BotContext, BotDefinition, Random, Seat } from '@agon/engine';
import {
  type Action,
  allSeats,
  type Briefing,
  crowdsOut,
  drawSeats,
  listOf,
  MAX_ATTEMPTS,
  MISSIONS_TO_WIN,
  type Resistance,
  type Seats,
  setOf,
  sizeOf,
  type View,
} from '@agon/resistance';

/** One bot's place in one game. */
export class Place {
  readonly briefing: Briefing;
  readonly random: Random;
  readonly seat: Seat;
  readonly players: number;
  readonly self: Seats;
  readonly others: Seats;
  /** None if it is of the resistance. */
  readonly spies: Seats;
  readonly isSpy: boolean;

  constructor({ briefing, seat, seats, random }: BotContext<Resistance>) {
    this.briefing = briefing;
    this.random = random;
    this.seat = seat;
    this.players = seats;
    this.self = 1 << seat;
    this.others = allSeats(seats) ^ this.self;
    this.spies = setOf(briefing.spies);
    this.isSpy = this.spies !== 0;
  }

  /** Itself, and others drawn from `preferred` as far as those go. */
  selfWith(size: number, preferred: Seats = 0): Seats {
    const team = this.self | drawSeats(preferred & this.others, size - 1, this.random);
    return team | drawSeats(this.others & ~team, size - sizeOf(team), this.random);
  }

  /** Whether it would know the team to have a spy, were it of the resistance: 3 of 5 without it. */
  isCrowdedOut(team: Seats): boolean {
    return crowdsOut(team, this.seat, this.players);
  }

  /** Whether it is of this table's smallest size: 2 at five seats. */
  isSmall(team: Seats): boolean {
    return sizeOf(team) === this.briefing.missions[0].size;
  }
}

export const isLastTry = ({ attempt }: View) => attempt === MAX_ATTEMPTS;
export const isMatchPoint = ({ successes, failures }: View) =>
  Math.max(successes, failures) === MISSIONS_TO_WIN - 1;

export interface Tactics {
  propose(me: Place, view: View): Seats;
  vote(me: Place, team: Seats, view: View): boolean;
  /** Only a spy is asked. Without it, always. */
  sabotage?(me: Place, team: Seats, view: View): boolean;
  talk?(me: Place, view: View): Action;
}

class RuleBot extends Place implements Bot<Resistance> {
  constructor(
    context: BotContext<Resistance>,
    private readonly tactics: Tactics,
  ) {
    super(context);
  }

  act(view: View): Action {
    const { tactics } = this;
    const { phase, team } = view;
    if (phase === 'talk') return tactics.talk ? tactics.talk(this, view) : 'quiet';
    if (!team) return listOf(tactics.propose(this, view));
    if (phase === 'vote') return tactics.vote(this, setOf(team), view);
    return this.isSpy && (tactics.sabotage?.(this, setOf(team), view) ?? true)
      ? 'sabotage'
      : 'support';
  }
}

export function ruleBot(id: string, summary: string, tactics: Tactics): BotDefinition<Resistance> {
  return {
    id,
    summary,
    reflex: true,
    create: (context) => new RuleBot(context, tactics),
  };
}
