// Nash averaging (Balduzzi and others 2018): bots are ranked against the mixture of them that none
// beats. Unlike Elo, it is not swayed by copies of a bot, or by how badly the weak lose.
import { Matrix, solve } from 'ml-matrix';

const LAST_TEMPERATURE = 1e-6;
const COOLING = 0.6;
const MOST_STEPS = 30;

function softmax(logits: Matrix): Matrix {
  const odds = Matrix.sub(logits, logits.max()).exp();
  return odds.div(odds.sum());
}

/**
 * The equilibrium of greatest entropy. `advantages[a][b]` is a's score against b less a half. It is
 * the limit of logit responses as they cool, followed by Newton's method.
 */
export function nashMixture(advantages: readonly number[][]): number[] {
  const payoffs = new Matrix(advantages as number[][]);
  const size = payoffs.rows;
  let logits = Matrix.zeros(size, 1);
  for (let temperature = 1; temperature > LAST_TEMPERATURE; temperature *= COOLING) {
    const errorAt = (point: Matrix) => payoffs.mmul(softmax(point)).div(temperature).sub(point);
    for (let step = 0; step < MOST_STEPS; step++) {
      const error = errorAt(logits);
      if (error.norm() < 1e-6) break;
      const weights = softmax(logits);
      const slopes = payoffs
        .clone()
        .subColumnVector(payoffs.mmul(weights))
        .mulRowVector(weights.to1DArray());
      const move = solve(Matrix.eye(size).sub(slopes.div(temperature)), error);
      for (
        let halvings = 0;
        halvings < 20 && errorAt(Matrix.add(logits, move)).norm() > error.norm();
        halvings++
      )
        move.div(2);
      logits = logits.add(move);
    }
  }
  return softmax(logits).to1DArray();
}
