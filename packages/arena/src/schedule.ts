import { deriveSeed, Random, type Seed } from '@agon/engine';

export const FORMATS = ['round-robin', 'gauntlet'] as const;
export type Format = (typeof FORMATS)[number];

export interface Fixture {
  /** From 0. All matches of a round have the same scenario and seed. */
  readonly round: number;
  readonly pairing: number;
  /** The players' indices, by seat. */
  readonly seating: readonly number[];
  readonly scenario: number;
  readonly seed: Seed;
}

/**
 * Says what each match of a tournament is, from its number alone. In a round every pairing plays
 * twice in a row, once from each seat.
 */
export class Schedule {
  readonly matchesPerRound: number;
  private readonly pairings: [number, number][];
  private readonly scenarioOrder: number[];

  constructor(
    format: Format,
    players: number,
    scenarios: number,
    private readonly seed: Seed,
  ) {
    this.pairings = format === 'gauntlet' ? gauntlet(players) : roundRobin(players);
    this.matchesPerRound = 2 * this.pairings.length;
    // A tournament too short for all the scenarios then plays a fair sample of them.
    const inOrder = Array.from({ length: scenarios }, (_, index) => index);
    this.scenarioOrder = new Random(seed, 'scenarios').shuffle(inOrder);
  }

  fixture(match: number): Fixture {
    const round = Math.floor(match / this.matchesPerRound);
    const pairing = (match % this.matchesPerRound) >> 1;
    const [a, b] = this.pairings[pairing];
    return {
      round,
      pairing,
      seating: match % 2 === 0 ? [a, b] : [b, a],
      scenario: this.scenarioOrder[round % this.scenarioOrder.length],
      seed: deriveSeed(this.seed, 'round', round),
    };
  }
}

/** The first player against each of the others. */
function gauntlet(players: number): [number, number][] {
  return Array.from({ length: players - 1 }, (_, index) => [0, index + 1]);
}

/** By the circle method, so that a round that is cut short still gives all about as many matches. */
function roundRobin(players: number): [number, number][] {
  const circle = players % 2 === 0 ? players - 1 : players;
  const pairings: [number, number][] = [];
  for (let turn = 0; turn < circle; turn++) {
    if (circle < players) pairings.push([turn, circle]);
    for (let gap = 1; 2 * gap < circle; gap++) {
      pairings.push([(turn + gap) % circle, (turn - gap + circle) % circle]);
    }
  }
  return pairings;
}
