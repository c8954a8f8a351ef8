export { askSuspicions, believerBot } from '../resistance/believer.ts';
export {
  createNetworkBot,
  guidedSearch,
  type NetworkOptions,
  networkBot,
  networkOptions,
} from './bot.ts';
export { type Card, readCard } from './card.ts';
export type { Batch, Evaluator } from './evaluator.ts';
export { type Field, inputsOf } from './fields.ts';
export { describeLayout } from './fit.ts';
export { type Guidance, GuidedSearch } from './guided-search.ts';
export { encodingsOf, Network } from './network.ts';
export type { NamedTensors, Port, Runtime, Session, Tensor } from './session.ts';
export { Viewpoint } from './viewpoint.ts';
