import { deriveSeed, Random, type Seed } from '@agon/engine';

export const FORMATS = ['round-robin', 'gauntlet'] as const;
export type Format = (typeof FORMATS)[number];

/**
 * In place of a format, for tables of any size: players 0 and 1 take the same seat in turn, and the
 * rest, or else player 1, fill the other seats.
 */
export interface SameSeat {
  readonly seats: number;
}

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
 * twice in a row, with its two players changing places.
 */
export class Schedule {
  readonly matchesPerRound: number;
  private readonly pairings: [number, number][];
  private readonly scenarioOrder: number[];

  constructor(
    private readonly format: Format | SameSeat,
    private readonly players: number,
    scenarios: number,
    private readonly seed: Seed,
  ) {
    this.pairings =
      format === 'round-robin'
        ? roundRobin(players)
        : gauntlet(format === 'gauntlet' ? players : 2);
    this.matchesPerRound = 2 * this.pairings.length;
    // A tournament too short for all the scenarios then plays a fair sample of them.
    const inOrder = Array.from({ length: scenarios }, (_, index) => index);
    this.scenarioOrder = new Random(seed, 'scenarios').shuffle(inOrder);
  }

  seating(match: number): number[] {
    const { format, players } = this;
    if (typeof format === 'string') {
      const [a, b] = this.pairings[(match % this.matchesPerRound) >> 1];
      return match % 2 === 0 ? [a, b] : [b, a];
    }
    const round = Math.floor(match / 2);
    const others = Array.from({ length: format.seats - 1 }, (_, at) =>
      players > 2 ? 2 + (at % (players - 2)) : 1,
    );
    // The seat moves on after each pass through the scenarios, so that each is played from all.
    const { length } = this.scenarioOrder;
    return others.toSpliced(
      (Math.floor(round / length) + (round % length)) % format.seats,
      0,
      match % 2,
    );
  }

  fixture(match: number): Fixture {
    const round = Math.floor(match / this.matchesPerRound);
    return {
      round,
      pairing: (match % this.matchesPerRound) >> 1,
      seating: this.seating(match),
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
