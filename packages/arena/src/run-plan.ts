import {
  type Budget,
  checkSeats,
  checkSeedAndBudget,
  DEFAULT_BUDGET,
  type Entrant,
  type Game,
  type GameTypes,
  InputError,
  loadScenarios,
  quote,
  type Scenario,
  type Seed,
} from '@agon/engine';
import { prepareReplayFolder } from './keep-replays.ts';
import type { FaultRecord } from './ledger.ts';
import type { Workers } from './threads.ts';

/** The intervals need about 50 bytes for each. */
export const MAX_MATCHES = 1e7;

/** What tournaments and comparisons have in common. Hosted players are closed at the end. */
export interface RunPlan<G extends GameTypes = GameTypes> {
  readonly game: Game<G>;
  readonly players: readonly Entrant<G>[];
  readonly seed: Seed;
  /** Without them, the game's default options apply. */
  readonly scenarios?: readonly Scenario<G['options']>[];
  readonly matches?: number;
  readonly budget?: Budget;
  readonly workers?: Workers;
  /** Every match's replay is saved here, under the match's number. */
  readonly replayFolder?: string;
  /** Without `replayFolder`, the replays and logs of matches with a fault are saved here. */
  readonly faultFolder?: string;
  /** Called at each bot's first fault. */
  onFault?(record: FaultRecord): void;
}

/** Refuses a plan that cannot be played, and fills in its defaults. */
export function checkPlan<G extends GameTypes>(
  plan: RunPlan<G>,
  seatsOf: (scenario: Scenario<G['options']>) => number,
) {
  const { game, players, seed, matches, budget = DEFAULT_BUDGET, replayFolder, faultFolder } = plan;
  const scenarios = plan.scenarios ?? loadScenarios(game);
  checkSeedAndBudget(seed, budget);
  const names = players.map((player) => player.name);
  if (names.length < 2) throw new InputError('A tournament needs at least two bots.');
  const twice = names.find((name, index) => names.indexOf(name) !== index);
  if (twice !== undefined) throw new InputError(`Two bots are named ${quote(twice)}. Rename one.`);
  if (scenarios.length === 0) throw new InputError('A tournament needs at least one scenario.');
  const seats = seatsOf(scenarios[0]);
  for (const scenario of scenarios) checkSeats(game, scenario, seats);
  if (
    matches !== undefined &&
    !(Number.isInteger(matches) && matches >= 1 && matches <= MAX_MATCHES)
  ) {
    throw new InputError(`A tournament has from 1 to 10,000,000 matches, not ${matches}.`);
  }
  if (replayFolder !== undefined) prepareReplayFolder(replayFolder);
  return { names, seats, settings: { scenarios, seed, budget, replayFolder, faultFolder } };
}
