import { MAX_SEATS, type Move, type Seat } from '@agon/engine';

enum Table {
  Bits = 12,
  Size = 1 << Bits,
}

/**
 * The moves that each seat has played in one iteration. A move may push out another with the same
 * hash, which only costs RAVE a sample.
 */
export class MoveSet {
  private readonly moves = new Int32Array(Table.Size);
  /** Says which seat an entry is of, and whether it was added since the last `clear`. */
  private readonly stamps = new Float64Array(Table.Size);
  private stamp = MAX_SEATS;

  clear(): void {
    this.stamp += MAX_SEATS;
  }

  add(seat: Seat, move: Move): void {
    const slot = slotOf(seat, move);
    this.moves[slot] = move;
    this.stamps[slot] = this.stamp + seat;
  }

  has(seat: Seat, move: Move): boolean {
    const slot = slotOf(seat, move);
    return this.stamps[slot] === this.stamp + seat && this.moves[slot] === move;
  }
}

function slotOf(seat: Seat, move: Move): number {
  return Math.imul(move + (seat << 27), 0x9e3779b1) >>> (32 - Table.Bits);
}
