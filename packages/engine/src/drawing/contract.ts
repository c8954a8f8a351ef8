import type { FunctionComponent } from 'preact';
import type { GameTypes, Referee, Scenario, Seat } from '../game.ts';

/**
 * How a game looks in a browser. Each moment of a match becomes a _picture_, and `Board` shows one.
 * Pictures are plain data. The viewer keeps them all, and stores only once what stays the same in
 * the same place from one to the next.
 */
export interface Drawing<G extends GameTypes = GameTypes, Picture = unknown> {
  /** For a replay, so it may show every secret. */
  whole(referee: Referee<G>): Picture;
  /** For a seat's point of view in a replay, and for a person who plays. */
  seen(sight: Sight<G>): Picture;
  /** For a live spectator, from the referee's `publicView`. */
  live(publicView: unknown): Picture;
  /** By seat, for the chart of a live match. Null if the picture does not tell. */
  scoresIn?(picture: Picture): readonly number[] | null;
  readonly Board: FunctionComponent<BoardProps<G, Picture>>;
  /** The rules in a few paragraphs, for a contest's page. It gets one of the contest's scenarios. */
  readonly Rules?: FunctionComponent<{ readonly scenario: Scenario<G['options']> }>;
  /** CSS for both. */
  readonly styles?: string;
  /** How fast a replay plays at first. Without it, 4. */
  readonly turnsPerSecond?: number;
  /** Whether `Board` uses `before` and `progress`. It is then drawn at every frame of the screen. */
  readonly isSmooth?: boolean;
}

/** What one seat knows. */
export interface Sight<G extends GameTypes = GameTypes> {
  readonly seat: Seat;
  readonly briefing: G['briefing'];
  readonly view: G['view'];
  /** Null if the game has none, or is played in real time. */
  readonly publicView: unknown;
}

export interface BoardProps<G extends GameTypes = GameTypes, Picture = unknown> {
  readonly scenario: Scenario<G['options']>;
  /** By seat. */
  readonly names: readonly string[];
  readonly picture: Picture;
  /** The one shown before it. In a live match, that may be from several turns ago. */
  readonly before?: Picture;
  /** How far the board has come from `before` to `picture`, from 0 to 1. At rest it is 1. */
  readonly progress: number;
  /** Whose point of view this is. */
  readonly seat?: Seat;
  /** By seat, the last note that its bot has made and this viewer may read. It can be any data. */
  readonly notes: readonly unknown[];
  /** Only for a person who plays `seat`. */
  readonly control?: Control<G>;
}

/** A person's hold on a seat. */
export interface Control<G extends GameTypes = GameTypes> {
  /** Whether an action is wanted now. In real time, one always is until the end. */
  readonly isAsked: boolean;
  readonly isOver: boolean;
  /** Goes up by one with each turn that is played. */
  readonly turn: number;
  /** The people who have yet to act. It is empty where that could give a secret away. */
  readonly awaited: readonly Seat[];
  /** The seats that people have. */
  readonly people: readonly Seat[];
  /** Chat that is not yet part of the match, oldest first. A line goes with its seat's next action. */
  readonly chat: readonly { readonly seat: Seat; readonly text: string }[];
  /** An illegal action is refused with its reason, and costs nothing. In real time, two can wait for their ticks. */
  act(action: G['action']): void;
  /** Returns false if there is no connection just now. */
  say(text: string): boolean;
}
