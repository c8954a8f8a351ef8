/** A sum over a weight, both gathered game by game, with the error that follows from how games vary. */
export class Ratio {
  games = 0;
  sum = 0;
  weight = 0;
  private sumSquares = 0;
  private products = 0;
  private weightSquares = 0;

  static of(parts: Iterable<Ratio | undefined>): Ratio {
    const whole = new Ratio();
    for (const part of parts) {
      if (!part) continue;
      whole.games += part.games;
      whole.sum += part.sum;
      whole.weight += part.weight;
      whole.sumSquares += part.sumSquares;
      whole.products += part.products;
      whole.weightSquares += part.weightSquares;
    }
    return whole;
  }

  add(sum: number, weight: number): void {
    this.games++;
    this.sum += sum;
    this.weight += weight;
    this.sumSquares += sum * sum;
    this.products += sum * weight;
    this.weightSquares += weight * weight;
  }

  get value(): number {
    return this.sum / this.weight;
  }

  /** How much one game's value varies, squared. It has a floor, or rounding could tell constants apart. */
  get spread(): number {
    const { value, games, weight } = this;
    const errors = this.sumSquares - 2 * value * this.products + value ** 2 * this.weightSquares;
    const spread = (errors / weight ** 2) * (games ** 2 / Math.max(1, games - 1));
    return Math.max(spread, (value / 1000) ** 2, 1e-12);
  }

  /** Of `value`. It is doubled, since the two games of a map go alike. */
  get variance(): number {
    return (2 * this.spread) / this.games;
  }
}
