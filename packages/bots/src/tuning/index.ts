// An entry of its own, so that only those who tune load the linear algebra.
export { type CmaState, cmaEs } from './cma-es.ts';
export {
  chooseDials,
  type Dial,
  type DialChoice,
  type Point,
  startAtRandom,
  startOf,
  type Values,
} from './dials.ts';
export type { SideOutcome } from './fitness.ts';
export { type ClimbState, hillClimbing } from './hill-climbing.ts';
export type { Optimiser } from './optimiser.ts';
export {
  type Bout,
  type Contender,
  type Method,
  nextGeneration,
  type PlayBouts,
  startTuning,
  type TuningPlan,
  type TuningState,
  tunedValues,
} from './tuner.ts';
