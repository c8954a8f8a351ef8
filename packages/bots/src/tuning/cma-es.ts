// The evolution strategy with covariance matrix adaptation, with the usual constants and no
// negative weights (Hansen, "The CMA Evolution Strategy: A Tutorial").
import { standardNormal } from '@agon/engine';
import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import type { Point } from './dials.ts';
import { bestFirst, type Optimiser, sum } from './optimiser.ts';

export interface CmaState {
  /** The mean of the distribution. Unlike the fittest sample, it owes nothing to one lucky result. */
  readonly best: Point;
  readonly step: number;
  readonly covariance: readonly Point[];
  /** Fading sums of the mean's moves: as they were, and as if the covariance were the identity. */
  readonly path: Point;
  readonly evenPath: Point;
}

/** Coordinates go from 0 to 1, and where fitness is flat the step would wander without end. */
const MAX_DEVIATION = 0.5;
const MIN_DEVIATION = 1e-12;
/** Of the shortest axis to the longest, squared. */
const MIN_CONDITION = 1e-14;

function axesOf({ covariance }: CmaState) {
  const { eigenvectorMatrix, realEigenvalues } = new EigenvalueDecomposition(
    covariance as number[][],
    { assumeSymmetric: true },
  );
  const least = MIN_CONDITION * Math.max(...realEigenvalues);
  const lengths = realEigenvalues.map((variance) => Math.sqrt(Math.max(least, variance)));
  return { directions: eigenvectorMatrix, lengths };
}

function constantsFor(size: number, population: number) {
  const raw = Array.from(
    { length: population >> 1 },
    (_, place) => Math.log((population + 1) / 2) - Math.log(place + 1),
  );
  const weights = raw.map((weight) => weight / sum(raw));
  // How many parents of equal weight these amount to.
  const parents = 1 / sum(weights.map((weight) => weight * weight));
  const evenRate = (parents + 2) / (size + parents + 5);
  const rankOneRate = 2 / ((size + 1.3) ** 2 + parents);
  return {
    weights,
    parents,
    evenRate,
    pathRate: (4 + parents / size) / (size + 4 + (2 * parents) / size),
    rankOneRate,
    rankManyRate: Math.min(
      1 - rankOneRate,
      (2 * (parents - 2 + 1 / parents)) / ((size + 2) ** 2 + parents),
    ),
    damping: 1 + evenRate + 2 * Math.max(0, Math.sqrt((parents - 1) / (size + 1)) - 1),
    usualLength: Math.sqrt(size) * (1 - 1 / (4 * size) + 1 / (21 * size * size)),
  };
}

export const cmaEs: Optimiser<CmaState> = {
  start(best, step) {
    const still = best.map(() => 0);
    const covariance = Matrix.eye(best.length).to2DArray();
    return { best, step, covariance, path: still, evenPath: still };
  },

  propose(state, count, random) {
    const { directions, lengths } = axesOf(state);
    const draws = Array.from({ length: count }, () =>
      lengths.map((length) => state.step * length * standardNormal(random)),
    );
    return new Matrix(draws)
      .mmul(directions.transpose())
      .addRowVector([...state.best])
      .to2DArray();
  },

  learn(state, points, fitness) {
    const { best, step } = state;
    const { weights, parents, evenRate, pathRate, rankOneRate, rankManyRate, ...pace } =
      constantsFor(best.length, points.length);
    const chosen = bestFirst(fitness).slice(0, weights.length);
    const moves = new Matrix(chosen.map((index) => [...points[index]]))
      .subRowVector([...best])
      .div(step);
    const move = Matrix.rowVector(weights).mmul(moves);
    const { directions, lengths } = axesOf(state);
    const evenMove = move.mmul(directions).divRowVector(lengths).mmul(directions.transpose());

    const extend = (path: Point, rate: number, by: Matrix, share = 1) =>
      path.map(
        (it, at) =>
          (1 - rate) * it + share * Math.sqrt(rate * (2 - rate) * parents) * by.get(0, at),
      );
    const evenPath = extend(state.evenPath, evenRate, evenMove);
    const stride = Math.hypot(...evenPath) / pace.usualLength;
    // While the step is far too short, the path would stretch the covariance in its place.
    const isSteady = stride < 1.4 + 2 / (best.length + 1);
    const path = extend(state.path, pathRate, move, Number(isSteady));

    const missed = isSteady ? 0 : pathRate * (2 - pathRate);
    const kept = 1 - rankOneRate * (1 - missed) - rankManyRate;
    const spread = moves.transpose().mulRowVector(weights).mmul(moves);
    const covariance = state.covariance.map((row, i) =>
      row.map(
        (it, j) => kept * it + rankOneRate * path[i] * path[j] + rankManyRate * spread.get(i, j),
      ),
    );
    const wanted = step * Math.exp((evenRate / pace.damping) * (stride - 1));
    const widest = Math.max(...covariance.map((row, at) => row[at]));
    const deviation = Math.sqrt(widest);
    // The scale is kept in the step alone, so that no long run can overflow either.
    return {
      best: best.map((it, at) => it + step * move.get(0, at)),
      step: Math.min(MAX_DEVIATION, Math.max(MIN_DEVIATION, wanted * deviation)),
      covariance: covariance.map((row) => row.map((it) => it / widest)),
      path: path.map((it) => it / deviation),
      evenPath,
    };
  },
};
