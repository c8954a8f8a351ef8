export { type CrosstableRow, crosstable } from './crosstable.ts';
export { formatCsvRow, formatCsvRows } from './csv-file.ts';
export {
  comparePerformance,
  type EventTotal,
  EventTotals,
  type FormulaOneStanding,
  type FormulaOneTable,
  formulaOne,
  type Performance,
  type Placed,
} from './formula-one.ts';
export {
  type EloScale,
  type HeadToHead,
  type Hypotheses,
  headToHead,
  logLikelihoodRatio,
  stoppingBounds,
} from './head-to-head.ts';
export { LadderBook } from './ladder/book.ts';
export { type Candidate, Matchmaker, PLACEMENT_GAMES } from './ladder/matchmaker.ts';
export { LadderRecords } from './ladder/records.ts';
export type { LadderComparison, LadderFit, LadderGame, LadderRating } from './ladder/types.ts';
export { Proportion, type Share } from './proportion.ts';
export { DEFAULT_PRIOR, type Rating, rate } from './ratings.ts';
export { Results } from './results.ts';
export { parseAnyResults, parseResults } from './results-file.ts';
export { type SoloEntry, SoloResults } from './solo-results.ts';
export { rateTables, type TableRating, type TableRatings } from './table-ratings.ts';
export { pointsOfRank, type TableMatch, TableResults } from './table-results.ts';
export { gamesOf, pointsOf, type Tally } from './tally.ts';
