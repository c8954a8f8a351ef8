// Learning by trial: a move's score is what playing it has turned out to be worth.
import { isPowerOfTwo, type Recipe } from './recipe.ts';

/** A difference in worth of this much makes one move e times as likely as another. */
const WORTH_SCALE = 0.05;

const byTrial = (worthTrace: number): Recipe => ({
  games: 64,
  together: 32,
  uses: 2,
  traits: {
    objective: 'worth',
    card: { scale: String(WORTH_SCALE) },
    pace: { rate: 1e-3, longestAverage: 200 },
    batch: 128,
    memoryAt: () => 4,
    isJudged: (generation) => (generation < 64 ? isPowerOfTwo(generation) : generation % 32 === 0),
  },
  drillAt: (generation) => ({
    keptShare: 0.5,
    temperature: 0.2,
    randomShare: 0.03 + 0.5 / (1 + generation / 4),
    valueTrace: 0.95,
    worthTrace,
  }),
});

export const Q_LEARNING = byTrial(0.7);
export const MONTE_CARLO = byTrial(1);
