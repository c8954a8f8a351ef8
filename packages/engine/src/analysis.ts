// How a game tells analytics what happens in a match. Every name here ends up in sentences.
import type { GameTypes, Referee, Seat } from './game.ts';

export const MOST_SIGNALS = 12;

export interface Analysis<G extends GameTypes = GameTypes> {
  /** By the name of an atom, measure or trait, what it means. */
  readonly glossary?: Readonly<Record<string, string>>;
  /**
   * A bot's behaviour in so many turns is set against its results. Later, losing is more often the
   * cause of a behaviour than its effect. Without it, a fifth of the turn limit. With `Infinity`, the whole match.
   */
  readonly openingTurns?: number;
  /** Whether an atom or a share befalls a seat, as being killed does, and so is not to be told of as its choice. */
  isMishap?(name: string): boolean;
  /** Follows one replay. The referee is this game's own, at the start, and may be read but not played. */
  observe(referee: Referee<G>, log: PlayLog): Observer<G>;
}

export interface Observer<G extends GameTypes = GameTypes> {
  /** Hears of legal actions, one for each of the seats, before the referee plays them. */
  beforeTurn?(seats: readonly Seat[], actions: readonly G['action'][]): void;
  /** What it logs still belongs to the turn just played. */
  afterTurn?(): void;
  /**
   * Numbers that say how well the seat stands now, secrets included, from which win probability is
   * learned: the same ones each time, and at most 12. It is called at the start and after
   * `afterTurn`, and may return the same list again. Without it, the scores are used.
   */
  signals?(seat: Seat): ArrayLike<number>;
}

/** Log what a seat does, and leave how well it is doing to `signals`. */
export interface PlayLog {
  /**
   * A prototypical action that is open to the seat in this turn, and whether it takes it. The name
   * completes "its chances to", as in "snipe". Each is logged at most once a seat and turn.
   */
  atom(seat: Seat, name: string, isTaken: boolean): void;
  /** How many moves the seat has to choose from in this turn. */
  choices(seat: Seat, count: number): void;
  /** One value of a measure, whose mean is kept. The name completes "its", as in "number of ships per order". */
  measure(seat: Seat, name: string, value: number): void;
  /** The same for a part of a whole. The name completes "its share of", as in "ships left idle". */
  share(seat: Seat, name: string, part: number, whole: number): void;
  /** A detail of how the seat acts, as a class from 0 to 15. It serves only to tell bots apart. */
  quirk(seat: Seat, name: string, value: number): void;
  /** False once there are enough of this seat's bot, so that costly ones can be skipped. */
  wantsQuirks(seat: Seat): boolean;
  /** A number that sets this map or level apart from others. The name completes "where the", as in "number of planets". */
  trait(name: string, value: number): void;
  /** Says what `visit` counts on. Matches whose boards have one name share a heat map. */
  board(board: HeatBoard): void;
  /** Counts a cell of the board in a layer, such as "Visits". Fractions are dropped, and so is what lies outside. */
  visit(seat: Seat, layer: string, x: number, y: number, weight?: number): void;
}

export interface HeatBoard {
  readonly name: string;
  /** In cells. */
  readonly width: number;
  readonly height: number;
  /** The cells to draw as walls, each as `y * width + x`. */
  readonly walls?: readonly number[];
  /** Places to label. */
  readonly marks?: readonly { readonly x: number; readonly y: number; readonly label: string }[];
}
