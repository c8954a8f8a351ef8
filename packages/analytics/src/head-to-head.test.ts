import { Random } from '@agon/engine';
import { expect, test } from '@jest/globals';
import { headToHead, logLikelihoodRatio, stoppingBounds } from './head-to-head.ts';

test('with only wins and losses, the ratio is that of two coins', () => {
  const win = 1 / (1 + 10 ** (-50 / 400));
  const coins = 600 * Math.log(2 * win) + 400 * Math.log(2 * (1 - win));
  expect(logLikelihoodRatio([400, 0, 600], { elo0: 0, elo1: 50 })).toBeCloseTo(coins, 2);
  expect(logLikelihoodRatio([400, 0, 0, 0, 600], { elo0: 0, elo1: 50 })).toBeCloseTo(coins, 2);
});

test("on the normalised scale, it is close to the normal distribution's", () => {
  const counts = [1000, 4000, 6000, 4100, 1100];
  const { normalisedElo } = headToHead(counts);
  const unit = 800 / Math.LN10;
  const normal = (16_200 * (normalisedElo ** 2 - (normalisedElo - 3) ** 2)) / unit ** 2;
  expect(logLikelihoodRatio(counts, { elo0: 0, elo1: 3, scale: 'normalised' })).toBeCloseTo(
    normal,
    1,
  );
});

test('the estimate is the mean score as Elo', () => {
  const { score, elo, low, high, superiority } = headToHead([25, 0, 75]);
  expect([score, elo]).toEqual(
    [0.75, 400 * Math.log10(3)].map((value) => expect.closeTo(value, 6)),
  );
  expect(1 / (1 + 10 ** (-high / 400)) - 1 / (1 + 10 ** (-low / 400))).toBeCloseTo(
    2 * 1.96 * Math.sqrt(0.1875 / 100),
    4,
  );
  expect(superiority).toBeGreaterThan(0.999);
  expect(headToHead([0, 0, 9, 0, 0])).toMatchObject({
    elo: 0,
    normalisedElo: 0,
    superiority: expect.closeTo(0.5),
  });
});

/** How often the test passes a bot whose pairs score with these chances. */
function passRate(chances, runs) {
  const random = new Random('sprt', ...chances);
  const { lower, upper } = stoppingBounds(0.05, 0.05);
  const thresholds = chances.map((_, at) => chances.slice(0, at + 1).reduce((a, b) => a + b));
  let passes = 0;
  for (let run = 0; run < runs; run++) {
    const counts = chances.map(() => 0);
    let llr = 0;
    while (llr > lower && llr < upper) {
      const ticket = random.fraction();
      counts[thresholds.findIndex((threshold) => ticket < threshold)]++;
      llr = logLikelihoodRatio(counts, { elo0: 0, elo1: 100 });
    }
    passes += Number(llr > 0);
  }
  return passes / runs;
}

test.each([[[0.5, 0, 0, 0, 0.5]], [[0.1, 0.2, 0.4, 0.2, 0.1]], [[0.3, 0.4, 0.3]]])(
  'equal bots with the chances %j pass at most about 5% of the time',
  (chances) => expect(passRate(chances, 600)).toBeLessThan(0.05 + 2 * Math.sqrt(0.0475 / 600)),
);

test('a bot that is as much stronger as the test looks for passes about 95% of the time', () => {
  expect(passRate([0.11, 0, 0.5, 0, 0.39], 300)).toBeGreaterThan(0.925);
});
