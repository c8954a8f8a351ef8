// biome-ignore-all lint/style/useLiteralEnumMembers: each part starts where the last one ends.

// The cells of a state: the header, the wheel, the planets, the roster and the fleets, in this
// order. Offsets are enums because esbuild writes their values into the code that uses them. It
// does that for a constant only at the top of a file with no imports.

/** Ends a list of fleets. */
export const NO_FLEET = 0;

export enum FleetCell {
  /** The fleets in flight form a ring by age, closed through `NO_FLEET`. */
  Younger,
  Older,
  /** In the list of its slot of the wheel, or in the list of spare places. */
  Next,
  Owner,
  Ships,
  Source,
  Destination,
  TripLength,
  Arrival,
  Size,
}

export enum Header {
  OldestFleet = FleetCell.Younger,
  YoungestFleet = FleetCell.Older,
  SpareFleet = 2,
  /** The first cell that no fleet has used yet. */
  FleetsEnd = 3,
  Turn = 4,
  /** This and the next are pairs of cells: add the player, 1 or 2. */
  PlanetCount = Turn,
  FleetCount = PlanetCount + 2,
  Size = FleetCount + 3,
}

/**
 * Each slot of the wheel heads a list of the fleets whose arrival turn is its index, modulo the
 * size. A turn therefore touches little more than the fleets that land in it.
 */
export enum Wheel {
  Start = Header.Size,
  Size = 32,
  End = Start + Size,
}

export enum PlanetCell {
  Owner,
  /** The garrison is `Base + Rate * turn`, so growth costs nothing. */
  Base,
  Rate,
  /** Player 1's ships on their way here, less player 2's. */
  NetInbound,
  /** Where the roster lists this planet. It has player 1's from its front, player 2's from its back. */
  InRoster,
  Size,
}

export function planetAt(planet: number): number {
  return Wheel.End + planet * PlanetCell.Size;
}

export function slotOf(turn: number): number {
  return Wheel.Start + (turn & (Wheel.Size - 1));
}
