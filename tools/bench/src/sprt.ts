import { logLikelihoodRatio, stoppingBounds } from '@agon/analytics';
import { Random } from '@agon/engine';
import type { Figures, Settings } from './measure.ts';

/** Equal bots under the default test of `agon compare`: how often each pair of matches has each score. */
const EQUAL_BOTS = {
  independent: [1, 0, 2, 0, 1],
  drawish: [1, 4, 10, 4, 1],
  sameBothSeats: [1, 0, 0, 0, 1],
};

export function benchSprt({ scale }: Settings): Figures {
  const { lower, upper } = stoppingBounds(0.05, 0.05);
  const runs = Math.ceil(2000 * scale);
  const figures: Figures = { runs };
  for (const [name, weights] of Object.entries(EQUAL_BOTS)) {
    const random = new Random('bench', name);
    const scores = weights.flatMap((weight, score) => new Array<number>(weight).fill(score));
    let passes = 0;
    let matches = 0;
    for (let run = 0; run < runs; run++) {
      const counts = weights.map(() => 0);
      let llr = 0;
      for (; llr > lower && llr < upper; matches += 2) {
        counts[random.pick(scores)]++;
        llr = logLikelihoodRatio(counts, { elo0: 0, elo1: 20 });
      }
      passes += Number(llr > 0);
    }
    figures[`${name}PassPercent`] = (100 * passes) / runs;
    figures[`${name}Matches`] = Math.round(matches / runs);
  }
  return figures;
}
