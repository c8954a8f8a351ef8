export {
  type Booking,
  book,
  getMatches,
  getReplay,
  packReplay,
  pagesOfStage,
  type Result,
  record,
  type StoredMatch,
} from './matches.ts';
export { isPostgresUrl, Store } from './store.ts';
