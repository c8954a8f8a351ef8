import { createHash } from 'node:crypto';
import { Results } from '@agon/analytics';
import type { Fault, Scenario, Seed, ThinkTime } from '@agon/engine';
import type { MatchSummary } from './match-runner.ts';

/** A match as the tournament's user sees it. */
export interface MatchResult {
  /** From 1, in the order of the schedule. */
  readonly match: number;
  /** By seat. */
  readonly players: readonly string[];
  /** Seat 0's: 1 for a win, a half for a draw. */
  readonly points: number;
  readonly scenario: string;
  readonly seed: Seed;
  readonly turns: number;
  readonly reason: string;
  readonly faults: readonly Fault[];
  /** Matches of two bots that share this are rated as one observation. */
  readonly sampleId: string;
}

/** Adds up a tournament's matches in the order of the schedule, whatever order they end in. */
export class Scoreboard {
  readonly results: Results;
  readonly thinkTimes = new Map<string, ThinkTime>();
  /** By name: how many matches had a fault of that bot's, and the first of them. */
  readonly faults = new Map<string, { matches: number; first: MatchResult }>();
  /** Matches that replayed earlier ones move for move, and so told nothing new. */
  repeats = 0;
  private readonly hash = createHash('sha256');
  private readonly waiting = new Map<number, MatchSummary>();
  private counted = 0;
  /** By pairing and scenario: the first round and its digests, until some round goes otherwise. */
  private readonly alwaysPlayed = new Map<number, { round: number; digests: string[] } | null>();

  constructor(
    private readonly names: readonly string[],
    private readonly scenarios: readonly Scenario[],
    private readonly matches: number,
    private readonly onMatch?: (result: MatchResult) => void,
  ) {
    this.results = new Results(names);
  }

  add(summary: MatchSummary): void {
    this.waiting.set(summary.match, summary);
    while (this.counted < this.matches) {
      const numbers = [this.counted, this.counted + 1].filter((match) => match < this.matches);
      const pair = numbers.flatMap((match) => this.waiting.get(match) ?? []);
      if (pair.length < numbers.length) return;
      const sampleId = String(this.roundFirstPlayed(pair) + 1);
      for (const match of pair) this.count(match, sampleId);
    }
  }

  /** Of every match's actions and outcome. */
  digest(): string {
    return this.hash.copy().digest('hex');
  }

  /** Bots with no chance in them play a map the same way each time, which is no new evidence. */
  private roundFirstPlayed(pair: readonly MatchSummary[]): number {
    const [{ pairing, scenario, round }] = pair;
    const key = pairing * this.scenarios.length + scenario;
    const digests = pair.map((match) => match.digest);
    const first = this.alwaysPlayed.get(key);
    if (first && digests.every((digest, at) => digest === first.digests[at])) {
      this.repeats += pair.length;
      return first.round;
    }
    this.alwaysPlayed.set(key, first === undefined ? { round, digests } : null);
    return round;
  }

  private count(summary: MatchSummary, sampleId: string): void {
    const { match, seating, seed, turns, outcome, faults } = summary;
    const players = seating.map((player) => this.names[player]);
    const points = (1 + Math.sign(outcome.ranks[1] - outcome.ranks[0])) / 2;
    const scenario = this.scenarios[summary.scenario].name;
    const { reason } = outcome;
    const result = {
      match: match + 1,
      players,
      points,
      scenario,
      seed,
      turns,
      reason,
      faults,
      sampleId,
    };

    this.waiting.delete(match);
    this.counted++;
    this.hash.update(summary.digest);
    this.results.add(players[0], players[1], points, sampleId);
    for (const [seat, { decisions, totalMs, maxMs }] of summary.thinkTimes.entries()) {
      const sum = this.thinkTimes.get(players[seat]) ?? { decisions: 0, totalMs: 0, maxMs: 0 };
      sum.decisions += decisions;
      sum.totalMs += totalMs;
      sum.maxMs = Math.max(sum.maxMs, maxMs);
      this.thinkTimes.set(players[seat], sum);
    }
    for (const { seat } of faults) {
      const record = this.faults.get(players[seat]) ?? { matches: 0, first: result };
      record.matches++;
      this.faults.set(players[seat], record);
    }
    this.onMatch?.(result);
  }
}
