// Statistics of one bot against another. `counts` says how often each score came, from the worst to
// the best: three counts for single games, five for pairs of games.
import { normalBelow } from './normal.ts';
import { Z_95 } from './ratings.ts';

/** Logistic Elo is the usual kind. Normalised Elo is in units of the scores' standard deviation. */
export type EloScale = 'logistic' | 'normalised';

export interface Hypotheses {
  readonly elo0: number;
  readonly elo1: number;
  readonly scale?: EloScale;
}

export interface HeadToHead {
  /** The mean score, from 0 to 1. */
  readonly score: number;
  readonly elo: number;
  /** The 95% interval of `elo`. An end may be infinite. */
  readonly low: number;
  readonly high: number;
  readonly normalisedElo: number;
  readonly normalisedError: number;
  /** The likelihood of superiority, from 0 to 1. */
  readonly superiority: number;
}

/** A score that has not been seen counts as this, so that it is unlikely but not impossible. */
const UNSEEN = 0.001;

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);
const scoresOf = ({ length }: readonly number[]) =>
  Array.from({ length }, (_, at) => at / (length - 1));
const sharesOf = (counts: readonly number[]) => counts.map((count) => count / sum(counts));
const toElo = (score: number) => -400 * Math.log10(1 / Math.min(1, Math.max(0, score)) - 1);
/** Normalised Elo is per game, and the mean of a pair varies less than a game does. */
const normalisedUnit = ({ length }: readonly number[]) =>
  800 / Math.LN10 / Math.sqrt((length - 1) / 2);

function momentsOf(shares: readonly number[]): { mean: number; deviation: number } {
  const scores = scoresOf(shares);
  const mean = sum(shares.map((share, at) => share * scores[at]));
  return {
    mean,
    deviation: Math.sqrt(sum(shares.map((share, at) => share * (scores[at] - mean) ** 2))),
  };
}

export function headToHead(counts: readonly number[]): HeadToHead {
  const { mean, deviation } = momentsOf(sharesOf(counts));
  const error = deviation / Math.sqrt(sum(counts));
  const lead = mean - 0.5;
  return {
    score: mean,
    elo: toElo(mean) + 0,
    low: toElo(mean - Z_95 * error) + 0,
    high: toElo(mean + Z_95 * error) + 0,
    normalisedElo: lead && (lead / deviation) * normalisedUnit(counts),
    normalisedError: (Z_95 / Math.sqrt(sum(counts))) * normalisedUnit(counts),
    superiority: normalBelow(lead && lead / error),
  };
}

/**
 * The generalised log-likelihood ratio of `elo1` against `elo0`: under each, the scores have the
 * likeliest distribution of that strength. After Michel Van den Bergh's notes for Fishtest.
 */
export function logLikelihoodRatio(
  counts: readonly number[],
  { elo0, elo1, scale }: Hypotheses,
): number {
  const seen = counts.map((count) => count || UNSEEN);
  const likeliest = scale === 'normalised' ? withNormalisedElo : withElo;
  const [under0, under1] = [elo0, elo1].map((elo) => likeliest(sharesOf(seen), elo));
  return sum(seen.map((count, at) => count * Math.log(under1[at] / under0[at])));
}

/** Wald's bounds: at or past one of them, the test stops. */
export function stoppingBounds(alpha: number, beta: number): { lower: number; upper: number } {
  return { lower: Math.log(beta / (1 - alpha)), upper: Math.log((1 - beta) / alpha) };
}

function withElo(shares: readonly number[], elo: number): number[] {
  const expected = 1 / (1 + 10 ** (-elo / 400));
  return withZeroMean(
    shares,
    scoresOf(shares).map((score) => score - expected),
  );
}

/** The constraint is not linear, so it is linearised about each solution in turn. */
function withNormalisedElo(shares: readonly number[], elo: number): number[] {
  const ratio = elo / normalisedUnit(shares);
  let solution = shares.map(() => 1 / shares.length);
  for (let round = 0; round < 10; round++) {
    const { mean, deviation } = momentsOf(solution);
    const gap = (score: number) =>
      score - 0.5 - (ratio * (deviation + (score - mean) ** 2 / deviation)) / 2;
    solution = withZeroMean(shares, scoresOf(shares).map(gap));
  }
  return solution;
}

/** The distribution that makes the seen shares likeliest, among those in which `gaps` has mean 0. */
function withZeroMean(shares: readonly number[], gaps: readonly number[]): number[] {
  let low = -1 / Math.max(...gaps);
  let high = -1 / Math.min(...gaps);
  for (let round = 0; round < 50; round++) {
    const middle = (low + high) / 2;
    let mean = 0;
    for (let at = 0; at < gaps.length; at++)
      mean += (shares[at] * gaps[at]) / (1 + middle * gaps[at]);
    if (mean > 0) low = middle;
    else high = middle;
  }
  return shares.map((share, at) => share / (1 + ((low + high) / 2) * gaps[at]));
}
