export * from './reading/match-record.ts';
export { type RecordOptions, recordMatch } from './reading/record-match.ts';
