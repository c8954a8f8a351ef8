// What a report holds. All of it is plain data, and bots go by their names.
import type { HeatBoard } from '@agon/engine';

export interface Report {
  /** The game's id. */
  readonly game: string;
  /** Those that were analysed. */
  readonly matches: number;
  /** How many of them repeat another move for move. Those are no new evidence. */
  readonly repeats: number;
  readonly skipped: Skipped;
  /** How many comparisons the findings are corrected for. */
  readonly tests: number;
  /** About the field, the styles and the game, the weightiest first. Each bot has its own. */
  readonly findings: readonly Finding[];
  /** All that the profiles measure. */
  readonly features: readonly Feature[];
  readonly field: FieldReport;
  /** Null with too few games. */
  readonly styles: StylesReport | null;
  readonly play: PlayReport;
  /** In the order of the standings. */
  readonly bots: readonly BotReport[];
}

export interface Skipped {
  readonly damaged: number;
  /** The first hundred of those. `cause` is a sentence. */
  readonly named: readonly { readonly name: string; readonly cause: string }[];
  /** Sound ones that are left out. A `reason` follows its count, as in "of another game". */
  readonly others: readonly { readonly reason: string; readonly count: number }[];
}

export const FINDING_KINDS = {
  /** In the order in which they are told. */
  bot: [
    'fault',
    'version',
    'contrast',
    'map',
    'seat',
    'behaviour',
    'turning-point',
    'losses',
    'opponent',
  ],
  field: ['leader', 'cycle', 'seat-advantage', 'unfair-map'],
  styles: ['near-copy', 'clusters', 'identity'],
  play: ['depth', 'atom', 'habit', 'suspense'],
} as const;
export type FindingKind = (typeof FINDING_KINDS)[keyof typeof FINDING_KINDS][number];

export interface Finding {
  readonly kind: FindingKind;
  /** One or two whole sentences. */
  readonly text: string;
  /** Those that it is about. */
  readonly bots: readonly string[];
  /** The map, trait, seat, role or feature that it is about. */
  readonly subject?: string;
}

export interface Feature {
  readonly name: string;
  /** An `atom` is the share of its chances that a bot takes. That and a `share` run from 0 to 1. */
  readonly kind: 'atom' | 'share' | 'mean';
  readonly summary?: string;
  /** Over the bots, of their means: the mean, the least and the greatest. */
  readonly mean: number;
  readonly least: number;
  readonly greatest: number;
}

/** A mean of points, a win being 1 and a draw a half, with its 95% interval. */
export interface Score {
  readonly games: number;
  readonly score: number;
  readonly low: number;
  readonly high: number;
}

/** The games of one kind. */
export interface Slice extends Score {
  readonly name: string;
  /** The score that the ratings lead one to expect. */
  readonly expected: number;
  /** Whether a finding is about it. */
  readonly standsOut: boolean;
}

export interface FieldReport {
  /** The best first, but those without enough games last. */
  readonly standings: readonly FieldStanding[];
  /** Among the first 24 of the standings, the row's score against the column, or null. */
  readonly matrix: readonly (readonly (number | null)[])[];
  /** Each bot beats the next, and the last the first. `scores` are theirs in those pairings. */
  readonly cycles: readonly {
    readonly bots: readonly string[];
    readonly scores: readonly number[];
  }[];
  /** By seat, or by role and size of table. Empty for lone players. */
  readonly seats: readonly Slice[];
  /** How the first seat does, on the 40 least even. For lone players, how anyone does, the hardest first. */
  readonly maps: readonly Slice[];
  readonly isSolo: boolean;
}

export interface FieldStanding {
  readonly name: string;
  readonly games: number;
  readonly score: number;
  /** With its 95% interval. */
  readonly rating: { readonly elo: number; readonly low: number; readonly high: number } | null;
  /** Its weight in the mixture that no bot beats, and its score against that. Null with too few games. */
  readonly nash: { readonly weight: number; readonly score: number } | null;
}

export interface StylesReport {
  /** Those with enough games. Bots that play alike lie near each other, and both axes have one scale. */
  readonly points: readonly {
    readonly name: string;
    readonly x: number;
    readonly y: number;
    readonly cluster: number;
  }[];
  /** For x and y: what grows along it, in a few words. Empty if the bots do not differ. */
  readonly axes: readonly [string, string];
  /** At most six. */
  readonly clusters: readonly { readonly bots: readonly string[]; readonly description: string }[];
  /** How often one unseen game gives its bot away, among so many. */
  readonly identity: (Score & { readonly among: number }) | null;
}

export interface PlayReport {
  /** Up to three, the weakest first. Just one if the ratings do not differ. */
  readonly tiers: readonly Tier[];
  /** The 40 with most chances. */
  readonly atoms: readonly {
    readonly name: string;
    /** By tier, the share of decisions at which it was open, and at which it was taken. */
    readonly available: readonly number[];
    readonly used: readonly number[];
  }[];
  /** What a bot does next after an atom of its own, and after one of an opponent's. */
  readonly combos: readonly Chain[];
  readonly counters: readonly Chain[];
  /** Null with too few games to learn win probability from. */
  readonly suspense: Suspense | null;
  /** Null unless it was measured. */
  readonly depth: SkillDepth | null;
  readonly heat: readonly HeatMap[];
}

export interface Tier {
  readonly name: string;
  readonly bots: readonly string[];
  readonly games: number;
  /** Means over its games. */
  readonly score: number;
  readonly turns: number;
  readonly thinkMs: number;
  readonly leadChanges: number | null;
  /** For each tenth of a match, per decision: the moves to choose from, the atoms open, and those taken. */
  readonly choices: readonly (number | null)[];
  readonly available: readonly (number | null)[];
  readonly used: readonly (number | null)[];
}

export interface Chain {
  readonly first: string;
  readonly next: string;
  readonly count: number;
  /** The share of its chances at which `next` is taken after `first`, and at any time. */
  readonly rate: number;
  readonly usualRate: number;
  /** `rate` by tier, or null with few chances. */
  readonly byTier: readonly (number | null)[];
}

export interface Suspense {
  /** In bits, at 21 even steps from the start of a match to its end. */
  readonly uncertainty: readonly number[];
  /** The mean share of a match that is played until it is settled for good, at 90% or more. */
  readonly settledAt: number;
  /** The share of matches with 0, 1, 2, 3, 4, and 5 or more changes of the lead. */
  readonly leadChanges: readonly number[];
  readonly meanLeadChanges: number;
  /** Forecasts in up to ten bins, each made by a model that had not seen its match. */
  readonly calibration: readonly {
    readonly forecast: number;
    readonly score: number;
    readonly positions: number;
  }[];
}

export interface SkillDepth {
  /** Each has four times the budget of the last. `elo` is over the first, with its 95% interval. */
  readonly rungs: readonly {
    readonly steps: number;
    readonly elo: number;
    readonly low: number;
    readonly high: number;
  }[];
  readonly matches: number;
}

export interface HeatMap {
  readonly board: HeatBoard;
  /** Cells go row by row, from 0 to 255, in proportion to the root of their counts. */
  readonly layers: readonly { readonly name: string; readonly cells: readonly number[] }[];
}

export interface BotReport {
  readonly name: string;
  readonly games: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  /** Without enough games it has no findings. */
  readonly hasEnoughGames: boolean;
  /** The weightiest first. */
  readonly findings: readonly Finding[];
  /** Up to 40 features, the most unusual first. `feature` is a place in `Report.features`. */
  readonly profile: readonly {
    readonly feature: number;
    readonly mean: number;
    /** The mean of the bots that are clearly stronger, if any are. */
    readonly stronger: number | null;
  }[];
  /** Each has a `title` such as "Opponents", and up to 12 slices, the worst first or in their natural order. */
  readonly breakdowns: readonly { readonly title: string; readonly slices: readonly Slice[] }[];
  /** Its mean win probability in its wins and in its losses, at the steps of `Suspense.uncertainty`. */
  readonly course: {
    readonly wins: readonly number[] | null;
    readonly losses: readonly number[] | null;
  };
  /** The sharpest of its losses, up to four. */
  readonly turningPoints: readonly TurningPoint[];
  /** The share of unseen games in which it is recognised, and whom it is most often taken for. */
  readonly identity: { readonly share: number; readonly takenFor: string | null } | null;
  readonly version: VersionChange | null;
  readonly heat: readonly HeatMap[];
}

export interface TurningPoint {
  /** The match's name in its source: a path, or a number. */
  readonly match: string;
  readonly scenario: string;
  readonly seat: number;
  readonly opponents: readonly string[];
  /** From 1, as the viewer counts. */
  readonly turn: number;
  /** Its win probability before that turn, and the lesser after it and the next. */
  readonly before: number;
  readonly after: number;
  /** The atoms that it took in that turn, and that its opponents did. */
  readonly did: readonly string[];
  readonly faced: readonly string[];
  /** Its win probability over the match, at up to 150 turns. */
  readonly curve: { readonly turns: readonly number[]; readonly values: readonly number[] };
}

export interface VersionChange {
  readonly previous: string;
  /** Over the opponents or levels that both have met. Null with too few such games. */
  readonly score: {
    readonly before: number;
    readonly after: number;
    readonly isClear: boolean;
  } | null;
  /** The features that clearly differ. */
  readonly features: readonly {
    readonly feature: number;
    readonly before: number;
    readonly after: number;
  }[];
}
