import type { ZodType } from 'zod';
import type { Analysis } from './analysis.ts';
import type { Encoding } from './encoding.ts';
import type { Random, Seed } from './random.ts';
import type { SearchModel } from './search-model.ts';

/** A place at the table, from 0. */
export type Seat = number;

export const MAX_SEATS = 10;

/** The shapes of one game's data. All four are plain: JSON and msgpack carry them unchanged. */
export interface GameTypes {
  options: object;
  /** What a seat is told once, before the match. */
  briefing: unknown;
  /** What a seat is told before each decision. */
  view: unknown;
  action: unknown;
}

/** The rules of a game. They use no clock, no I/O and no randomness but the seed's. */
export interface Game<G extends GameTypes = GameTypes> {
  readonly id: string;
  /** Goes up whenever the same setup and actions could give another match. */
  readonly version: number;
  readonly summary: string;
  /** An object schema whose fields have descriptions, and defaults unless they are optional. */
  readonly options: ZodType<G['options']>;
  /** The shape of an action. Whether it is legal just now is for the referee to say. */
  readonly action: ZodType<G['action']>;
  seats(options: G['options']): { min: number; max: number };
  /**
   * For a table of one size: by seat, its side, from 0. One entrant fills all the seats of a side,
   * with a separate instance in each. Without this, each seat is a side of its own.
   */
  sides?(options: G['options']): readonly number[];
  start(setup: Setup<G['options']>): Referee<G>;
  /** Some legal action, found from what the seat knows. */
  randomAction(briefing: G['briefing'], view: G['view'], random: Random): G['action'];
  /** For a game whose options name files: reads and checks them, and lists what there is to play. */
  scenarios?(options: G['options'], read: ReadFiles, warn: Warn): Scenario<G['options']>[];
  /** The most that a learner may train for each event of a championship, or null for not at all. */
  training?(options: G['options']): TrainingAllowance | null;
  /** Lets the general search bots play. Returns null if this match allows no looking ahead. */
  searchModel?(briefing: G['briefing'], seat: Seat): SearchModel<G> | null;
  /** Lets neural networks play and be trained. The first is the usual one. */
  readonly encodings?: readonly Encoding<G>[];
  /** Lets a person play a seat by typing. */
  converse?(briefing: G['briefing']): Conversation<G>;
  /** How people play it in a browser. Without this they take turns, as fast as they like. */
  readonly people?: PeoplePlay<G>;
  /** What tournaments count of each bot's play, in the order of `Referee.habits`. */
  readonly habits?: readonly Habit[];
  /** Its own measures and prototypical actions, for reports. Without this they have general ones. */
  readonly analysis?: Analysis<G>;
  /** The official time limit, which bots in their own processes get by default. */
  readonly timeLimit?: TimeLimit;
  /** Protocols of older competitions, by the prefix of the bot specs that use them. */
  readonly legacyProtocols?: Readonly<Record<string, LegacyProtocol<G>>>;
}

/** Lines of text to and from a person who plays one seat of one match. */
export interface Conversation<G extends GameTypes = GameTypes> {
  /** What is new in a view. It is given every view, and the last. */
  show(view: G['view']): string[];
  prompt(view: G['view']): string;
  /** Makes a legal action of a line. Without one, the person is asked again. */
  read(line: string, view: G['view']): { action?: G['action']; reply?: string };
}

export interface PeoplePlay<G extends GameTypes = GameTypes> {
  /** A turn is played every `tickMs`, and a person who has given no action plays `idle`, which is always legal. */
  readonly realTime?: { readonly tickMs: number; readonly idle: G['action'] };
  /** Every turn lasts at least this long, so that people can follow what bots do. */
  readonly leastTurnMs?: number;
  /** For a game whose talk every seat hears. Null if these options allow none. */
  chat?(options: G['options']): Chat<G> | null;
}

/** People type lines at any time, and those join their next action. */
export interface Chat<G extends GameTypes = GameTypes> {
  readonly maxLines: number;
  readonly maxCharacters: number;
  join(action: G['action'], lines: readonly string[]): G['action'];
}

/** Something that a seat does at a share of its chances. */
export interface Habit {
  readonly name: string;
  /** Completes "the share of". */
  readonly summary: string;
}

export interface TimeLimit {
  readonly decisionMs: number;
  /** Takes the place of `decisionMs` for a bot's first decisions. */
  readonly openingMs?: readonly number[];
  /** For one match. Whatever a decision takes beyond its own limit comes out of this. */
  readonly bankMs?: number;
  /**
   * An answer that took more than `decisionMs` but no more than this is `late`: it is not played,
   * but the bot goes on. The same margin follows the limits of `openingMs`.
   */
  readonly lateMs?: number;
  /** From a bot's briefing until it is ready. Without it, as long as a process may take to start. */
  readonly setupMs?: number;
}

/** Training ends at whichever of these is reached first. */
export interface TrainingAllowance {
  readonly episodes: number;
  /** Applies only under a budget in time, so that a step budget keeps a run reproducible. */
  readonly ms: number;
}

/** Lines of text to and from a process that plays one match, with no greeting and no farewell. */
export interface LegacyProtocol<G extends GameTypes = GameTypes> {
  open(briefing: G['briefing']): LegacyDialogue<G>;
}

export interface LegacyDialogue<G extends GameTypes = GameTypes> {
  /** Begins a decision, and returns the text to send. */
  prompt(view: G['view']): string;
  /** Takes in a line, and says whether it ends the answer. Throws an `InputError` at a bad one. */
  hear(line: string): boolean;
  /** The action as far as it has been heard. */
  action(): G['action'];
}

/** A map or level with its options, complete in itself. */
export interface Scenario<Options extends object = object> {
  readonly name: string;
  readonly options: Options;
  /** The text of each file that the rules need, under a key of the game's choosing. */
  readonly files: Readonly<Record<string, string>>;
  /** A tournament on scenarios that have this is a championship. */
  readonly stage?: Stage;
}

/** A scenario's place in a championship. */
export interface Stage {
  /** One game of a set. Its scenarios are its levels, and it awards points by place. */
  readonly event: string;
  /** Whether it is in the hidden set, which decides the ranking, or the public one. */
  readonly hidden: boolean;
  /** Whether it is for learners to train on, and never scored. */
  readonly training: boolean;
}

export interface TextFile {
  readonly path: string;
  /** The last part of the path. */
  readonly name: string;
  readonly text: string;
}

/** Reads one file, or every file of a folder. With `if there`, a missing one gives none. */
export type ReadFiles = (path: string, need?: 'if there') => TextFile[];

/** Hears of something in a file that is odd, but can be played. */
export type Warn = (warning: string) => void;

export interface Setup<Options extends object = object> {
  readonly scenario: Scenario<Options>;
  readonly seats: number;
  readonly seed: Seed;
  /** By seat, for a game in which players know each other. They must decide nothing. */
  readonly names?: readonly string[];
  /** No bot will change or keep what it is shown, so the referee need not guard against that. */
  readonly isTrusted?: boolean;
}

/** Holds the true state of one match. Nothing that it returns lets the caller change that state. */
export interface Referee<G extends GameTypes = GameTypes> {
  /** The match ends after this many turns at the latest. */
  readonly turnLimit: number;
  /**
   * For a game that deals its players into teams: by seat, the team's name. It follows from the
   * setup alone. Tournaments give each bot its share of every role, and allow for roles in its rating.
   */
  readonly roles?: readonly string[];
  /** Whether the time that this turn's decisions take could give a secret away. */
  readonly isTimingSecret?: boolean;
  /** The seats that decide this turn, at once and in rising order. None once the match is over. */
  toAct(): readonly Seat[];
  briefing(seat: Seat): G['briefing'];
  view(seat: Seat): G['view'];
  /**
   * For live spectators: the whole position as plain data, as far as every seat knows it or could
   * work it out. An entrant may watch its own match, so it must add nothing to any seat's view.
   */
  publicView?(): unknown;
  /** Why a well-formed action is illegal just now, or null if it is legal. */
  objection(seat: Seat, action: G['action']): string | null;
  /**
   * Says what a fault leads to: notes any penalty, and returns the legal action to play for the
   * seat. `attempt` is the action that it gave, if that was well formed.
   */
  penalise(seat: Seat, kind: FaultKind, attempt: G['action'] | undefined): G['action'];
  /** Plays a turn, given one legal action for each seat of `toAct()`. */
  play(actions: readonly G['action'][]): void;
  /** The result, or before the end how the match stands. */
  outcome(): Outcome;
  /** The whole position as lines of text, for someone who watches a replay. */
  draw?(): string;
  /** The match so far, told for someone who reads a replay. */
  narrate?(): string;
  /** By seat and then by the game's habit, two numbers: how often it did so, and its chances. */
  habits?(): number[];
  /** For a game with secrets: changes all that the seat cannot know. The checks use it on views. */
  redrawSecrets?(seat: Seat, random: Random): void;
}

export interface Outcome {
  /** By seat. Rank 1 is best, and seats that tie or win together share a rank. */
  readonly ranks: readonly number[];
  readonly scores: readonly number[];
  /** By seat, for a game in which a lone player, everyone or nobody can win. */
  readonly won?: readonly boolean[];
  /** How the match ended, in the game's own words. */
  readonly reason: string;
}

/**
 * `late` costs a bot only that decision. `host` is no fault of the bot's: the machine failed it, and
 * the match is played again.
 */
export const FAULT_KINDS = [
  'crash',
  'timeout',
  'late',
  'malformed',
  'illegal',
  'memory',
  'processes',
  'host',
] as const;
export type FaultKind = (typeof FAULT_KINDS)[number];

/** Ranks for a game that the highest score wins. */
export function rankByScore(scores: readonly number[]): number[] {
  return scores.map((own) => 1 + scores.filter((other) => other > own).length);
}
