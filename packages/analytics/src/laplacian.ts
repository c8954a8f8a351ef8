// The information matrix of a Bradley-Terry fit is the Laplacian of the graph of pairings, each
// weighted by the variance of its total score. It is singular, since only differences are known.

export interface Laplacian {
  readonly size: number;
  /** By edge. */
  readonly first: Int32Array;
  readonly second: Int32Array;
  readonly weights: Float64Array;
}

function degreesOf({ size, first, second, weights }: Laplacian): Float64Array {
  const degrees = new Float64Array(size);
  for (let edge = 0; edge < weights.length; edge++) {
    degrees[first[edge]] += weights[edge];
    degrees[second[edge]] += weights[edge];
  }
  return degrees;
}

function multiply(
  { first, second, weights }: Laplacian,
  vector: Float64Array,
  into: Float64Array,
): void {
  into.fill(0);
  for (let edge = 0; edge < weights.length; edge++) {
    const flow = weights[edge] * (vector[first[edge]] - vector[second[edge]]);
    into[first[edge]] += flow;
    into[second[edge]] -= flow;
  }
}

/** Of `length` entries from the given offsets. Four sums at once keep the processor busy. */
function dot(a: Float64Array, b: Float64Array, length = a.length, fromA = 0, fromB = 0): number {
  let sum0 = 0;
  let sum1 = 0;
  let sum2 = 0;
  let sum3 = 0;
  let at = 0;
  for (; at + 3 < length; at += 4) {
    sum0 += a[fromA + at] * b[fromB + at];
    sum1 += a[fromA + at + 1] * b[fromB + at + 1];
    sum2 += a[fromA + at + 2] * b[fromB + at + 2];
    sum3 += a[fromA + at + 3] * b[fromB + at + 3];
  }
  for (; at < length; at++) sum0 += a[fromA + at] * b[fromB + at];
  return sum0 + sum1 + sum2 + sum3;
}

export function centre(vector: Float64Array): Float64Array {
  const mean = vector.reduce((sum, value) => sum + value, 0) / vector.length;
  return vector.map((value) => value - mean);
}

/** Solves L x = target, to within a constant, by conjugate gradients scaled by the diagonal. */
export function solve(laplacian: Laplacian, target: Float64Array): Float64Array {
  const { size } = laplacian;
  const degrees = degreesOf(laplacian);
  const solution = new Float64Array(size);
  const residual = centre(target);
  const scaled = residual.map((value, at) => value / degrees[at]);
  const direction = scaled.slice();
  const product = new Float64Array(size);
  let error = dot(residual, scaled);
  const goal = error * 1e-10;

  for (let round = 0; round < 4 * size && error > goal; round++) {
    multiply(laplacian, direction, product);
    const stride = error / dot(direction, product);
    for (let at = 0; at < size; at++) {
      solution[at] += stride * direction[at];
      residual[at] -= stride * product[at];
      scaled[at] = residual[at] / degrees[at];
    }
    const previous = error;
    error = dot(residual, scaled);
    for (let at = 0; at < size; at++)
      direction[at] = scaled[at] + (error / previous) * direction[at];
  }
  return solution;
}

const rowAt = (row: number) => (row * (row + 1)) / 2;

/** Cholesky's lower factor, row after row, of the Laplacian with `constant` added to every entry. */
function factorise(laplacian: Laplacian, constant: number): Float64Array {
  const { size, first, second, weights } = laplacian;
  const degrees = degreesOf(laplacian);
  const lower = new Float64Array(rowAt(size)).fill(constant);
  for (let edge = 0; edge < weights.length; edge++) {
    lower[rowAt(Math.max(first[edge], second[edge])) + Math.min(first[edge], second[edge])] -=
      weights[edge];
  }
  for (let row = 0; row < size; row++) {
    const start = rowAt(row);
    for (let column = 0; column < row; column++) {
      const other = rowAt(column);
      const rest = lower[start + column] - dot(lower, lower, column, start, other);
      lower[start + column] = rest / lower[other + column];
    }
    lower[start + row] = Math.sqrt(
      lower[start + row] + degrees[row] - dot(lower, lower, row, start, start),
    );
  }
  return lower;
}

/**
 * Each rating's variance relative to the mean of all, when each edge's score varies `inflation`
 * times as much as its weight says: the diagonal of the sandwich estimator.
 */
export function variances(laplacian: Laplacian, inflation: Float64Array): Float64Array {
  const { size, first, second, weights } = laplacian;
  // Adding a constant to every entry makes the matrix regular, and adds a known one to its inverse.
  const constant = (2 * weights.reduce((sum, weight) => sum + weight, 0)) / size ** 2;
  const lower = factorise(laplacian, constant);
  const isEven = inflation.every((factor) => factor === inflation[0]);
  const column = new Float64Array(size);

  return new Float64Array(size).map((_, top) => {
    column.fill(0, 0, top);
    for (let row = top; row < size; row++) {
      const known = dot(lower, column, row - top, rowAt(row) + top, top);
      column[row] = (Number(row === top) - known) / lower[rowAt(row) + row];
    }
    // The sandwich is then a multiple of the inverse, whose diagonal needs only this first half.
    if (isEven) return inflation[0] * (dot(column, column) - 1 / (constant * size ** 2));

    for (let row = size - 1; row >= 0; row--) {
      const start = rowAt(row);
      column[row] /= lower[start + row];
      for (let above = 0; above < row; above++) column[above] -= lower[start + above] * column[row];
    }
    let variance = 0;
    for (let edge = 0; edge < weights.length; edge++) {
      variance +=
        inflation[edge] * weights[edge] * (column[first[edge]] - column[second[edge]]) ** 2;
    }
    return variance;
  });
}
