export interface LadderGame {
  /** Ids by side, from 2 to 10 of them. At a table, a bot may sit more than once. */
  readonly bots: readonly number[];
  /** By side. 1 is best, and ties share a rank. */
  readonly ranks: readonly number[];
  /** Sides that share a role are a team. With no roles, each is alone. */
  readonly roles?: readonly string[];
  readonly scenario: string;
  /** A hash of the actions and the outcome. */
  readonly digest: number;
}

export interface LadderRating {
  readonly bot: number;
  /** The sides that it has played. */
  readonly games: number;
  /** Those of its games that only repeated an earlier one, and so tell nothing. */
  readonly repeats: number;
  readonly points: number;
  /** The mean of the listed bots that have played is 0. */
  readonly elo: number;
  /** The 95% interval of `elo`. These and the ranks are null for a bot that has not played. */
  readonly low: number | null;
  readonly high: number | null;
  /** From 1. Equal ratings share a rank. */
  readonly rank: number | null;
  /** The 95% interval of `rank`. */
  readonly bestRank: number | null;
  readonly worstRank: number | null;
}

export interface LadderComparison {
  readonly fresh: number;
  readonly old: number;
  /** The lead of `fresh`, and its 95% interval. */
  readonly elo: number;
  readonly low: number;
  readonly high: number;
  /** The probability that `fresh` is the stronger. */
  readonly superiority: number;
}

export interface LadderFit {
  /** The listed bots: the best first, and those with no games last. */
  readonly ratings: LadderRating[];
  /** Those asked for in which both bots have played. */
  readonly comparisons: LadderComparison[];
}
