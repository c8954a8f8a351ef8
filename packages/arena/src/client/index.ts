export { hashFiles, packBot } from '../programs/archive.ts';
export type { ResultMessage } from '../remote/wire.ts';
export type {
  BotView,
  ContestView,
  EventView,
  FinalsView,
  LeaderboardView,
  MatchView,
  ReportView,
  TeamView,
} from '../server/api/shapes.ts';
export { ArenaClient, findContest, serverUrl, Unreachable } from './arena-client.ts';
export { Connector, NO_LIMIT_MS } from './connect.ts';
