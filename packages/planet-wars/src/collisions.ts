import type { State } from './state.ts';
import { NO_FLEET } from './state-layout.ts';

const NONE = -1;

/** Where the fleets are, in a hashed grid of unit squares. Fleets are numbered oldest first. */
class FleetGrid {
  readonly fleets: Int32Array;
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly hit: Uint8Array;
  readonly nextInBucket: Int32Array;
  private readonly buckets: Int32Array;
  private bucketMask = 0;

  /** `room` is a power of two. */
  constructor(room: number) {
    this.fleets = new Int32Array(room);
    this.x = new Float64Array(room);
    this.y = new Float64Array(room);
    this.hit = new Uint8Array(room);
    this.nextInBucket = new Int32Array(room);
    this.buckets = new Int32Array(4 * room);
  }

  fill(state: State, room: number): void {
    const { sites } = state.galaxy;
    this.bucketMask = 4 * room - 1;
    this.buckets.fill(NONE, 0, 4 * room);
    let index = 0;
    for (let fleet = state.firstFleet(); fleet !== NO_FLEET; fleet = state.nextFleet(fleet)) {
      const from = sites[state.fleetSource(fleet)];
      const to = sites[state.fleetDestination(fleet)];
      const flown = 1 - state.turnsRemaining(fleet) / state.tripLength(fleet);
      this.x[index] = from.x + flown * (to.x - from.x);
      this.y[index] = from.y + flown * (to.y - from.y);
      this.fleets[index] = fleet;
      this.hit[index] = 0;
      const bucket = this.bucketNear(index, 0, 0);
      this.nextInBucket[index] = this.buckets[bucket];
      this.buckets[bucket] = index++;
    }
  }

  /** Marks the fleet and every younger one that is less than 1 away, if there is any. */
  scan(older: number): void {
    const { x, y, hit, buckets, nextInBucket } = this;
    for (let across = -1; across <= 1; across++) {
      for (let down = -1; down <= 1; down++) {
        // A bucket lists the youngest first.
        let younger = buckets[this.bucketNear(older, across, down)];
        for (; younger > older; younger = nextInBucket[younger]) {
          const dx = x[older] - x[younger];
          const dy = y[older] - y[younger];
          if (dx * dx + dy * dy < 1) {
            hit[older] = 1;
            hit[younger] = 1;
          }
        }
      }
    }
  }

  private bucketNear(index: number, across: number, down: number): number {
    const column = Math.floor(this.x[index]) + across;
    const row = Math.floor(this.y[index]) + down;
    return ((Math.imul(column, 0x9e3779b1) + Math.imul(row, 0x85ebca77)) >>> 8) & this.bucketMask;
  }
}

let grid = new FleetGrid(64);

/**
 * The Dagstuhl variant: fleets less than 1 apart are destroyed, whatever their sizes and owners.
 * Each fleet, oldest first, is tried against all younger ones, unless it has been hit already.
 */
export function destroyCollidingFleets(state: State): void {
  const count = state.fleetCount(1) + state.fleetCount(2);
  if (count < 2) return;
  const room = 1 << (32 - Math.clz32(count - 1));
  if (grid.fleets.length < room) grid = new FleetGrid(room);
  grid.fill(state, room);
  for (let index = 0; index < count; index++) {
    if (!grid.hit[index]) grid.scan(index);
    if (grid.hit[index]) state.setFleetShips(grid.fleets[index], 0);
  }
}
