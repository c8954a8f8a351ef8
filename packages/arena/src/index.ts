export { parseSettings, resolvePlayers } from './bot-spec.ts';
export { onFile, readBytes, readFiles, readText } from './files.ts';
export type { Cast } from './match-runner.ts';
export { FORMATS, type Format } from './schedule.ts';
export type { MatchResult } from './scoreboard.ts';
export { serveMatches, type Workers } from './threads.ts';
export {
  MAX_MATCHES,
  runTournament,
  type Standing,
  type TournamentPlan,
  type TournamentReport,
} from './tournament.ts';
