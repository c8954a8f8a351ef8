// What one replay comes to. It is plain data, so that any thread can make it.
import type { FaultKind, HeatBoard } from '@agon/engine';
import type { Feature } from '../../report/types.ts';

export type FeatureName = Pick<Feature, 'name' | 'kind'>;

/** A turn's atoms are the bits of one word, so only a match's first so many are followed in time. */
export const ATOMS_FOLLOWED = 32;
export const QUIRK_CLASSES = 16;

/** The numbers that a seat has for each feature. The feature's value is a sum over its weight. */
export enum Total {
  Sum,
  Weight,
  OpeningSum,
  OpeningWeight,
  Size,
}

/** Every game has these. They follow from the result or the machine, so they are no part of a style. */
export const GENERAL = {
  length: 'length of a match in turns',
  choices: 'number of choices',
  thinkTime: 'think time in ms',
} as const;

export interface MatchRecord {
  /** In its source: a path, or a number. */
  readonly name: string;
  readonly scenario: string;
  /** Whether the scenario has files of its own. If not, the seed makes each match's map. */
  readonly isFixed: boolean;
  /** The event of a championship, whose scenarios share their rules. Else empty. */
  readonly family: string;
  readonly seed: string;
  /** Two words that are the same for matches that went alike, whoever played them. */
  readonly course: readonly number[];
  readonly turns: number;
  /** Whether it lasted until the referee's limit. */
  readonly ranOut: boolean;
  readonly reason: string;
  readonly traits: readonly (readonly [name: string, value: number])[];
  readonly features: readonly FeatureName[];
  /** By an atom's bit, its place in `features`. */
  readonly atoms: readonly number[];
  readonly quirks: readonly string[];
  readonly board: HeatBoard | undefined;
  readonly layers: readonly string[];
  readonly seats: readonly SeatRecord[];
  /** Only if they were asked for. */
  readonly decisions?: readonly Decision[];
}

export interface SeatRecord {
  readonly name: string;
  /** Empty in a game that deals none. */
  readonly role: string;
  /** The seats of a side have one entrant. */
  readonly side: number;
  /** The first of the seats that win and lose with it. */
  readonly team: number;
  readonly rank: number;
  readonly points: number;
  readonly score: number;
  readonly fault: FaultKind | undefined;
  /** By feature, `Total.Size` numbers. */
  readonly totals: Float64Array;
  /** By turn, from 0 for the first: the bits of the atoms that were open, and of those taken. */
  readonly offered: Int32Array;
  readonly taken: Int32Array;
  /** By turn: 0 if it had no decision, and -1 if the game did not count its choices. */
  readonly choices: Float32Array;
  /** The same number of them for the start, and for the position after each turn. */
  readonly signals: Float32Array;
  /** By quirk and class, how often it came. */
  readonly quirks: Float32Array;
  /** Pairs of a place, which is `cell * layers.length + layer`, and a weight. */
  readonly visits: Float32Array;
}

export interface Decision {
  readonly turn: number;
  readonly seat: number;
  /** As JSON. */
  readonly action: string;
  readonly thinkMs: number | undefined;
  /** The seat's, before the turn. */
  readonly score: number;
}

/** The names of the atoms in a turn's word. */
export function atomsIn({ atoms, features }: MatchRecord, bits: number): string[] {
  return atoms.filter((_, bit) => (bits >>> bit) & 1).map((feature) => features[feature].name);
}

export const lowestBit = (bits: number) => 31 - Math.clz32(bits & -bits);
