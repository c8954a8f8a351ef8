// What the stock bots share: three decisions, and the things that they ask about the table.
import type { BotContext, BotDefinition, Random, Seat } from '@agon/engine';
import {
  type Action,
  allSeats,
  type Briefing,
  drawSeats,
  includes,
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

  /** Itself, and others drawn from each of the pools in turn until the team is full. */
  selfWith(size: number, ...pools: Seats[]): Seats {
    let team = this.self;
    for (const pool of pools) team |= drawSeats(pool & ~team, size - sizeOf(team), this.random);
    return team | drawSeats(this.others & ~team, size - sizeOf(team), this.random);
  }

  /** Whether it would know the team to have a spy, were it of the resistance: 3 of 5 without it. */
  isCrowdedOut(team: Seats): boolean {
    return !includes(team, this.seat) && sizeOf(team) >= this.players - this.briefing.spyCount;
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

export function moveBy(tactics: Tactics, me: Place, view: View): Action {
  const { phase, team } = view;
  if (phase === 'talk') return tactics.talk ? tactics.talk(me, view) : 'quiet';
  if (!team) return listOf(tactics.propose(me, view));
  if (phase === 'vote') return tactics.vote(me, setOf(team), view);
  return me.isSpy && (tactics.sabotage?.(me, setOf(team), view) ?? true) ? 'sabotage' : 'support';
}

/** `tactics` is a function for a bot that remembers something during a game. */
export function ruleBot(
  id: string,
  summary: string,
  tactics: Tactics | ((me: Place) => Tactics),
): BotDefinition<Resistance> {
  return {
    id,
    summary,
    reflex: true,
    create(context) {
      const me = new Place(context);
      const own = typeof tactics === 'function' ? tactics(me) : tactics;
      return { act: (view) => moveBy(own, me, view) };
    },
  };
}
