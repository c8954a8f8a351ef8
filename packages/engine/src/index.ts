export type { Bot, BotContext, BotDefinition, Budget, Player } from './bot.ts';
export { countOf, errorAtLine, InputError, messageOf, quote, unknownName } from './errors.ts';
export {
  type FaultKind,
  type Game,
  type GameTypes,
  MAX_SEATS,
  type Outcome,
  type ReadFiles,
  type Referee,
  rankByScore,
  type Scenario,
  type Seat,
  type Setup,
  type TextFile,
} from './game.ts';
export { DEFAULT_BUDGET, type MatchPlan, playMatch } from './match.ts';
export { encode } from './msgpack.ts';
export { describeMismatch, describeOptions, type OptionInfo, parseOptions } from './options.ts';
export { deriveSeed, Random, type Seed } from './random.ts';
export { type Fault, type Note, type Replay, sumThinkTime, type ThinkTime } from './record.ts';
export { decodeReplay, encodeReplay, MAX_REPLAY_BYTES } from './replay-file.ts';
export { ReplayMismatch, resimulate, verifyReplay } from './resimulate.ts';
export { checkSeats, loadScenarios } from './scenario.ts';
export { type Move, mixHash, type SearchModel } from './search-model.ts';
export { type Clock, wallClock } from './seated-bot.ts';
