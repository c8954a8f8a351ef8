export { type CrosstableRow, crosstable } from './crosstable.ts';
export { DEFAULT_PRIOR, type Rating, rate } from './ratings.ts';
export { gamesOf, pointsOf, Results, type Tally } from './results.ts';
export { formatCsvRow, parseResults } from './results-file.ts';
