// What users import. Its declarations must not need Node's types, which users may not have.

export type { FormulaOneReport } from '../championship.ts';
export { type ComparisonPlan, type ComparisonReport, runComparison } from '../comparison.ts';
export { readFiles } from '../files.ts';
export type { Bracket, Placing, Round, Tie, TieSide } from '../formats/bracket.ts';
export type { Cast } from '../match-runner.ts';
export type { Adapter } from '../programs/adapter-type.ts';
export type { RoleRecord, RoleReport } from '../role-book.ts';
export type { Format } from '../schedule.ts';
export type { KnockoutStage, TableReport } from '../table-tournament.ts';
export { serveMatches, type Workers } from '../threads.ts';
export {
  type MatchResult,
  runTournament,
  type Standing,
  type TournamentPlan,
  type TournamentReport,
} from '../tournament.ts';
export type { LearnerReport } from '../training.ts';
