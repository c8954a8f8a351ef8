import { type Budget, DEFAULT_BUDGET, type Game, type TimeLimit } from '@agon/engine';

export const MIB = 2 ** 20;
export const MAX_MESSAGE_BYTES = 4 * MIB;
export const MAX_MESSAGE_DEPTH = 32;
/** Lists and maps. */
export const MAX_MESSAGE_PARTS = 100_000;
/** What each of those counts for in a match, which is about the memory that it takes. */
export const PART_BYTES = 64;
/** The host keeps every action and note of a match in memory. */
export const MAX_MATCH_BYTES = 32 * MIB;
export const LOG_KIB = 1024;
export const SANDBOX_TASKS = 32;
export const SANDBOX_SCRATCH_MIB = 16;
export const SANDBOX_MEMORY_MIB = 512;
const START_MS = 5000;

/** What a bot in a process of its own may use. Times are CPU time of its whole process tree. */
export interface Limits {
  readonly decisionMs: number;
  /** Takes the place of `decisionMs` for a bot's first decisions in a match. */
  readonly openingMs: readonly number[];
  /** For starting the process, and for ending a match. */
  readonly startMs: number;
  /** For setting up a match. */
  readonly setupMs: number;
  /** An answer that is past its limit and the bank by no more than this is only late. */
  readonly lateMarginMs: number;
  /** For one match. Whatever a decision takes beyond its own limit comes out of this. */
  readonly bankMs: number;
  readonly memoryMiB: number;
  /** Threads and processes. */
  readonly tasks: number;
  /** What is kept of its log in each match. */
  readonly logKiB: number;
  /** This much of each request's time is not charged, as when it has to cross a network. */
  readonly slackMs: number;
}

export interface LimitSettings {
  /** That of a recorded match, which takes the place of all but `startMs` and `bankMs`. */
  readonly timeLimit?: TimeLimit;
  readonly decisionMs?: number;
  readonly startMs?: number;
  readonly bankMs?: number;
  readonly memoryMiB?: number;
  readonly tasks?: number;
  readonly logKiB?: number;
  readonly slackMs?: number;
  readonly sandboxed?: boolean;
}

/** From the flags of those names, or the keys of an event's clock. */
export function budgetOf(
  { budget, time }: { budget?: number; time?: number },
  otherwise = DEFAULT_BUDGET,
): Budget {
  if (time !== undefined) return { ms: time };
  return budget === undefined ? otherwise : { steps: budget };
}

/** Without a limit or a budget in milliseconds, the game's official limit applies. */
export function limitsFor(game: Game, budget: Budget, settings: LimitSettings = {}): Limits {
  const chosenMs = settings.decisionMs ?? ('ms' in budget ? budget.ms : undefined);
  const official = game.timeLimit ?? { decisionMs: 1000 };
  const time =
    settings.timeLimit ?? (chosenMs === undefined ? official : rescale(official, chosenMs));
  return {
    decisionMs: time.decisionMs,
    openingMs: time.openingMs ?? [],
    startMs: settings.startMs ?? START_MS,
    setupMs: settings.startMs ?? time.setupMs ?? START_MS,
    lateMarginMs: Math.max(0, (time.lateMs ?? 0) - time.decisionMs),
    bankMs: settings.bankMs ?? time.bankMs ?? 0,
    // Outside the sandbox these only keep a runaway bot from harming the machine.
    memoryMiB: settings.memoryMiB ?? (settings.sandboxed ? SANDBOX_MEMORY_MIB : 2048),
    tasks: settings.tasks ?? (settings.sandboxed ? SANDBOX_TASKS : 256),
    logKiB: settings.logKiB ?? LOG_KIB,
    slackMs: settings.slackMs ?? 0,
  };
}

/** The official opening and bank do not carry over to another limit. The late margin does, in proportion. */
function rescale({ decisionMs, lateMs, setupMs }: TimeLimit, chosenMs: number): TimeLimit {
  return { decisionMs: chosenMs, lateMs: lateMs && (lateMs * chosenMs) / decisionMs, setupMs };
}

/** What a replay records, from which `limitsFor` gives these times again. */
export function timeLimitOf(limits: Limits): TimeLimit {
  const { decisionMs, openingMs, bankMs, lateMarginMs, setupMs } = limits;
  const margin = lateMarginMs > 0 ? { lateMs: decisionMs + lateMarginMs } : {};
  return { decisionMs, openingMs, bankMs, setupMs, ...margin };
}
