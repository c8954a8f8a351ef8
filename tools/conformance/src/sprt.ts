// Head-to-head statistics as fastchess works them out. An episode is a row of a CSV file.
import { headToHead, logLikelihoodRatio } from '@agon/analytics';
import * as z from 'zod';
import { Difference, type Suite } from './suite.ts';

const TOLERANCE = 0.01;

export const sprtSuite: Suite = (data) => {
  const row = z.record(z.string(), z.string()).parse(data);
  const counts = z.string().parse(row.counts).split(' ').map(Number);
  const hypotheses = { elo0: Number(row.elo0), elo1: Number(row.elo1) };
  const { elo, low, high, normalisedElo, normalisedError, superiority } = headToHead(counts);
  const ours = {
    llr_logistic: logLikelihoodRatio(counts, hypotheses),
    llr_normalized: logLikelihoodRatio(counts, { ...hypotheses, scale: 'normalised' }),
    elo,
    elo_error95: (high - low) / 2,
    nelo: normalisedElo,
    nelo_error95: normalisedError,
    los_percent: 100 * superiority,
  };
  for (const [column, value] of Object.entries(ours)) {
    if (!(Math.abs(value - Number(row[column])) <= TOLERANCE)) {
      throw new Difference(`${column}: recorded ${row[column]}, ours ${value}`);
    }
  }
  return 'passed';
};
