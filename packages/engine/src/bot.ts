import type { ZodType } from 'zod';
import type { Game, GameTypes, Outcome, Seat } from './game.ts';
import type { Random } from './random.ts';

/**
 * What one decision may cost. Steps are turns of the search model; under such a budget a match is
 * a function of its seed, on any machine.
 */
export type Budget = { readonly steps: number } | { readonly ms: number };

/** Plays one seat of one match. It never holds the true state or the match's seed. */
export interface Bot<G extends GameTypes = GameTypes> {
  act(view: G['view'], budget: Budget): G['action'] | Promise<G['action']>;
  /** Hears how the match ended, with the seat's last view. */
  end?(outcome: Outcome, view: G['view']): unknown;
}

/** All that a bot is given when it takes its seat. */
export interface BotContext<G extends GameTypes = GameTypes> {
  readonly game: Game<G>;
  readonly briefing: G['briefing'];
  readonly seat: Seat;
  readonly seats: number;
  /** The bot's own stream. Drawing from nothing else keeps its matches reproducible. */
  readonly random: Random;
  /** Attaches plain data to the decision at hand, for the bot's owner to read in the replay. */
  note(note: unknown): void;
}

/** A bot that users can name and configure. It has `create`, or `learner` if it learns. */
export type BotDefinition<G extends GameTypes = GameTypes, Options extends object = object> =
  FreshBotDefinition<G, Options> | LearnerDefinition<G, Options>;

interface BotTraits<Options> {
  readonly id: string;
  readonly summary: string;
  /** An object schema, like a game's. */
  readonly options?: ZodType<Options>;
  /** Whether it plays only games that have a search model. */
  readonly searches?: boolean;
  /** As for a `Player`. */
  readonly reflex?: boolean;
}

/** Starts every match knowing nothing of the earlier ones. */
export interface FreshBotDefinition<G extends GameTypes = GameTypes, Options = object>
  extends BotTraits<Options> {
  create(context: BotContext<G>, options: Options): Bot<G>;
  readonly learner?: undefined;
}

export interface LearnerDefinition<G extends GameTypes, Options> extends BotTraits<Options> {
  /** Is called once for each entrant, and its result for each match. The closure is the memory. */
  learner(options: Options): Player<G>['create'];
  readonly create?: undefined;
}

/** A named bot, ready to be seated. */
export interface Player<G extends GameTypes = GameTypes> {
  readonly name: string;
  /** Whether it carries anything from match to match. Its matches are then played in order. */
  readonly learns?: boolean;
  /**
   * Promises to answer at once, with a well-formed action, not to change that afterwards, not to
   * change or keep a view, and to have no `end`. A tournament plays most matches among such bots with `playByReflex`.
   */
  readonly reflex?: boolean;
  create(context: BotContext<G>): Bot<G>;
}
