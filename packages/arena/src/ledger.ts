import { createHash } from 'node:crypto';
import {
  chiefFault,
  type Fault,
  type Scenario,
  type Seed,
  type ThinkTime,
  type Timing,
} from '@agon/engine';
import type { MatchSummary } from './match-runner.ts';

/** A match as the user of a tournament or comparison sees it. */
export interface PlayedMatch {
  /** From 1, in the order of the schedule. */
  readonly match: number;
  /** By seat. */
  readonly players: readonly string[];
  readonly scenario: string;
  readonly seed: Seed;
  readonly turns: number;
  readonly reason: string;
  /** The first of each seat that had any, or its first that was worse than late. */
  readonly faults: readonly Fault[];
  /** Where its replay was saved. */
  readonly replay?: string;
}

export interface FaultRecord {
  readonly name: string;
  /** How many of the bot's matches had a fault of its own. */
  readonly matches: number;
  /** A late answer gives way here to the first fault of another kind. */
  readonly first: Fault;
  readonly firstMatch: PlayedMatch;
}

/** What is kept of any run of matches: its digest, and each bot's times and faults. */
export class Ledger {
  readonly thinkTimes = new Map<string, ThinkTime>();
  readonly timing = new Map<string, Timing>();
  readonly faults = new Map<string, FaultRecord>();
  private readonly hash = createHash('sha256');

  constructor(
    private readonly names: readonly string[],
    private readonly scenarios: readonly Scenario[],
    private readonly onFirstFault?: (record: FaultRecord) => void,
  ) {}

  /** Matches must come in the order of the schedule. */
  enter(summary: MatchSummary): PlayedMatch {
    const { match, seated, seed, turns, reason, faults, replay } = summary;
    const players = seated.map((player) => this.names[player]);
    const scenario = this.scenarios[summary.scenario].name;
    const played = { match: match + 1, players, scenario, seed, turns, reason, faults, replay };
    this.hash.update(summary.digest);
    for (const [seat, { decisions, totalMs, maxMs }] of summary.thinkTimes.entries()) {
      const sum = this.thinkTimes.get(players[seat]) ?? { decisions: 0, totalMs: 0, maxMs: 0 };
      sum.decisions += decisions;
      sum.totalMs += totalMs;
      sum.maxMs = Math.max(sum.maxMs, maxMs);
      this.thinkTimes.set(players[seat], sum);
      this.timing.set(players[seat], summary.timing[seat]);
    }
    for (const fault of faults) {
      const name = players[fault.seat];
      // A bot may have several seats in one match.
      if (chiefFault(faults.filter(({ seat }) => players[seat] === name)) !== fault) continue;
      const known = this.faults.get(name);
      const matches = (known?.matches ?? 0) + 1;
      const isNews = !known || chiefFault([known.first, fault]) === fault;
      const record = isNews
        ? { name, matches, first: fault, firstMatch: played }
        : { ...known, matches };
      this.faults.set(name, record);
      if (isNews) this.onFirstFault?.(record);
    }
    return played;
  }

  /** Of every match's actions and outcome. */
  digest(): string {
    return this.hash.copy().digest('hex');
  }
}
