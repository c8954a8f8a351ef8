import { trueDistance } from './galaxy.ts';
import { ENEMY, ME, NEUTRAL, type Site, type View } from './types.ts';

const BUCKETS = 10;
const bucketNames = (end: string) => Array.from({ length: BUCKETS }, (_, n) => `${end}Inbound${n}`);

/** The features of an order's source and destination, from the Dagstuhl 2015 one-neuron bots. */
export const FEATURE_NAMES: readonly string[] = [
  'sourceShips',
  'destinationShips',
  'myShips',
  'enemyShips',
  'neutralShips',
  'myGrowth',
  'enemyGrowth',
  'distance',
  'destinationIsMine',
  'destinationIsEnemy',
  'destinationIsNeutral',
  'sourceGrowth',
  'destinationGrowth',
  ...bucketNames('source'),
  ...bucketNames('destination'),
];

const SOURCE_SHIPS = 0;
const DESTINATION_SHIPS = 1;
const TOTALS = 2;
export const DISTANCE_FEATURE = 7;
const DESTINATION_OWNER = 8;
const SOURCE_GROWTH = 11;
const DESTINATION_GROWTH = 12;
const SOURCE_INBOUND = 13;
const DESTINATION_INBOUND = 23;

/** Works out the 33 features of any pair of planets in the latest view. */
export class PairFeatures {
  private readonly sites: readonly Site[];
  private readonly longestDistance: number;
  /** Ships on my, the enemy's and neutral planets, then my growth and the enemy's. */
  private readonly totals = new Float64Array(5);
  /** By planet and bucket of distance still to fly: my ships less the enemy's. */
  private readonly inbound: Float64Array;
  private planets: View['planets'] = [];

  constructor(sites: readonly Site[]) {
    this.sites = sites;
    this.inbound = new Float64Array(sites.length * BUCKETS);
    let longest = Number.MIN_VALUE;
    for (const [index, site] of sites.entries()) {
      for (let other = 0; other < index; other++) {
        longest = Math.max(longest, trueDistance(site, sites[other]));
      }
    }
    this.longestDistance = longest;
  }

  observe({ planets, fleets }: Pick<View, 'planets' | 'fleets'>): void {
    const { sites, totals, inbound } = this;
    this.planets = planets;
    totals.fill(0);
    for (const { owner, ships, growth } of planets) {
      totals[owner === NEUTRAL ? 2 : owner - 1] += ships;
      if (owner !== NEUTRAL) totals[2 + owner] += growth;
    }
    inbound.fill(0);
    for (const { owner, ships, source, destination, tripLength, turnsRemaining } of fleets) {
      const toFly = trueDistance(sites[source], sites[destination]) * (turnsRemaining / tripLength);
      const bucket = Math.min(BUCKETS - 1, Math.floor((toFly / this.longestDistance) * BUCKETS));
      inbound[destination * BUCKETS + bucket] += owner === ME ? ships : -ships;
    }
  }

  /** Writes all the features of a pair, in the order of `FEATURE_NAMES`, from `offset` on. */
  write(source: number, destination: number, into: Float32Array | Float64Array, offset = 0): void {
    into.set(this.totals, offset + TOTALS);
    into[offset + DISTANCE_FEATURE] = trueDistance(this.sites[source], this.sites[destination]);
    this.writeSource(source, into, offset);
    this.writeDestination(destination, into, offset);
  }

  /** Writes only the features that depend on the source alone. */
  writeSource(planet: number, into: Float32Array | Float64Array, offset = 0): void {
    const { ships, growth } = this.planets[planet];
    into[offset + SOURCE_SHIPS] = ships;
    into[offset + SOURCE_GROWTH] = growth;
    this.writeInbound(planet, into, offset + SOURCE_INBOUND);
  }

  /** Writes only the features that depend on the destination alone. */
  writeDestination(planet: number, into: Float32Array | Float64Array, offset = 0): void {
    const { owner, ships, growth } = this.planets[planet];
    into[offset + DESTINATION_SHIPS] = ships;
    into[offset + DESTINATION_OWNER] = Number(owner === ME);
    into[offset + DESTINATION_OWNER + 1] = Number(owner === ENEMY);
    into[offset + DESTINATION_OWNER + 2] = Number(owner === NEUTRAL);
    into[offset + DESTINATION_GROWTH] = growth;
    this.writeInbound(planet, into, offset + DESTINATION_INBOUND);
  }

  private writeInbound(planet: number, into: Float32Array | Float64Array, offset: number): void {
    for (let bucket = 0; bucket < BUCKETS; bucket++) {
      into[offset + bucket] = this.inbound[planet * BUCKETS + bucket];
    }
  }
}
