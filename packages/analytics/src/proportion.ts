import { Z_95 } from './ratings.ts';

export interface Share {
  readonly count: number;
  readonly chances: number;
  /** Null with no chances. */
  readonly share: number | null;
  /** The 95% interval of `share`. */
  readonly low: number;
  readonly high: number;
}

/** How often something happens, counted match by match. */
export class Proportion {
  private count = 0;
  private chances = 0;
  private countSquares = 0;
  private products = 0;
  private chanceSquares = 0;

  add(count: number, chances = 1): void {
    this.count += count;
    this.chances += chances;
    this.countSquares += count * count;
    this.products += count * chances;
    this.chanceSquares += chances * chances;
  }

  /**
   * The interval is Agresti and Coull's (1998). The chances within one match tend to go alike, so
   * they count for less by the design effect (Kish 1965), which is 1 if each match has one.
   */
  summary(): Share {
    const { count, chances } = this;
    const share = count / chances;
    const squaredErrors =
      this.countSquares - 2 * share * this.products + share ** 2 * this.chanceSquares;
    const designEffect = Math.max(1, squaredErrors / (chances * share * (1 - share)) || 1);
    const size = chances / designEffect + Z_95 ** 2;
    const centre = (count / designEffect + Z_95 ** 2 / 2) / size;
    const error = Z_95 * Math.sqrt((centre * (1 - centre)) / size);
    return {
      count,
      chances,
      share: chances > 0 ? share : null,
      low: Math.max(0, centre - error),
      high: Math.min(1, centre + error),
    };
  }
}
