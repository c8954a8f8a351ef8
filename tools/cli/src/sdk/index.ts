export * from '@agon/analytics';
export {
  type Cast,
  type ComparisonPlan,
  type ComparisonReport,
  type Format,
  type MatchResult,
  readFiles,
  runComparison,
  runTournament,
  type Standing,
  serveMatches,
  type TournamentPlan,
  type TournamentReport,
  type Workers,
} from '@agon/arena';
export * from '@agon/bots';
export * from '@agon/engine';
export { type PlanetWars, planetWars } from '@agon/planet-wars';
export * as z from 'zod';
export { builtInPlayers } from '../catalog.ts';
