// A game as plain data with no names in it: all that the forward model needs, and all that a
// planning bot is told. Types are numbers, with `wall` 0 and `avatar` 1.

export type Value = number | boolean | string | readonly number[] | readonly boolean[];

/** The parameters that a line sets, by their VGDL names. The rest take their defaults. */
export type Values = Readonly<Record<string, Value>>;

export interface TypeRule {
  /** Null for a type that only groups others, and so has no instances. */
  readonly className: string | null;
  readonly values: Values;
  /** The types that a rule written on this one covers: its ancestors, itself, its descendants. */
  readonly family: readonly number[];
  /** Those of itself and its ancestors that are singletons. */
  readonly singletons: readonly number[];
}

/** Stands in a pair for `EOS`. */
export const EDGE = -1;
/** Stands in a pair for `TIME`. */
export const TIME = -2;

export interface InteractionRule {
  readonly effect: string;
  readonly values: Values;
  readonly pairs: readonly (readonly [subject: number, partner: number])[];
}

export interface TerminationRule {
  readonly className: string;
  readonly values: Values;
}

export interface Rules {
  readonly players: number;
  readonly counters: number;
  /** The types that block paths. Null if the game has no table of paths. */
  readonly obstacles: readonly number[] | null;
  readonly types: readonly TypeRule[];
  /** Types are drawn in this order, and updated in its reverse. */
  readonly layers: readonly number[];
  readonly interactions: readonly InteractionRule[];
  readonly terminations: readonly TerminationRule[];
}

export interface Board {
  /** In cells. */
  readonly width: number;
  readonly height: number;
  /** Pixels per cell. Steps are whole pixels, so this changes how fast sprites move. */
  readonly blockSize: number;
}

/** A sprite of a level or of a view. */
export interface Placement {
  readonly type: number;
  readonly id: number;
  readonly x: number;
  readonly y: number;
  /** The rest of its state, unless that is as in a freshly loaded level. */
  readonly details?: readonly number[];
}

export interface Level extends Board {
  /** Those of each type are in the order of their ids. */
  readonly sprites: readonly Placement[];
  /** The id of each player's avatar. */
  readonly avatars: readonly number[];
  readonly nextId: number;
}
