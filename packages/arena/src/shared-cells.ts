/** The cells of the memory that a tournament's threads share. */
export enum Shared {
  NextMatch,
  Stopped,
  /** Two for each player: how many of its matches have had only late answers, and a worse fault. */
  Faults,
}

export function createShared(players: number): Int32Array {
  return new Int32Array(new SharedArrayBuffer(4 * (Shared.Faults + 2 * players)));
}
