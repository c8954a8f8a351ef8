export {
  type Bout,
  findTurningPoint,
  type MatchRecord,
  Miner,
  measureSkillDepth,
  playBout,
  type RecordOptions,
  type ReportOptions,
  recordMatch,
  withDepth,
} from '@agon/analytics/mining';
export * from '@agon/analytics/report';
