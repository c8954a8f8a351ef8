// For games whose episodes cannot be replayed: random play must look like the reference's.
import { join } from 'node:path';
import { readFiles } from '@agon/arena';
import { Random } from '@agon/engine';
import { Result, State } from '@agon/gvgp';
import * as z from 'zod';
import { censusOf, loadReferenceLevel } from './gvgp-games.ts';
import { Difference } from './suite.ts';

const EPISODES = 3000;
const CUT_OFF = 500;
const CENSUS_TICK = 50;
/** Of the few dozen figures of a game, one is this far off by chance in about 1 run in 500. */
const MAX_STANDARD_ERRORS = 4;

const moments = z.object({ mean: z.number(), sd: z.number() });
const statisticsSchema = z.object({
  level: z.int(),
  episodes: z.int(),
  score: z.array(moments),
  winRate: z.array(z.number()),
  length: moments,
  overRate: z.number(),
  countsAt50: z.record(z.string(), moments),
});

type Statistics = z.infer<typeof statisticsSchema>;

const verdicts = new Map<string, string>();

/** Says how well they agree, or throws `Difference`. */
export function compareStatistics(name: string, dataFolder: string): string {
  const known = verdicts.get(name);
  if (known) return known;
  const [file] = readFiles(join(dataFolder, 'stats.json'));
  const statistics = statisticsSchema.parse(JSON.parse(file.text)[name]);
  const recorded = figuresOf(statistics);
  const ours = playRandomly(name, dataFolder, statistics.level);
  let worst = 0;
  const figures = new Set([...recorded.keys(), ...ours.keys()]);
  for (const figure of figures) {
    const { mean, sd } = recorded.get(figure) ?? { mean: 0, sd: 0 };
    const { sum, squares } = ours.get(figure) ?? { sum: 0, squares: 0 };
    const ourMean = sum / EPISODES;
    const ourVariance = Math.max(0, squares / EPISODES - ourMean ** 2);
    // A rare outcome may be missing from the shorter sample, so the larger variance stands for both.
    const variance = Math.max(ourVariance, sd ** 2);
    const error = Math.sqrt(variance * (1 / statistics.episodes + 1 / EPISODES));
    const gap = Math.abs(ourMean - mean) / Math.max(error, 1e-4);
    if (gap > MAX_STANDARD_ERRORS) {
      throw new Difference(`${name}, mean ${figure}: stats.json has ${mean}, ours is ${ourMean}`);
    }
    worst = Math.max(worst, gap);
  }
  const verdict = `Its ${figures.size} figures in stats.json agree within ${worst.toFixed(1)} standard errors`;
  verdicts.set(name, verdict);
  return verdict;
}

function figuresOf({ score, winRate, length, overRate, countsAt50 }: Statistics) {
  const share = (mean: number) => ({ mean, sd: Math.sqrt(mean * (1 - mean)) });
  return new Map([
    ...score.map((it, player) => [`score ${player}`, it] as const),
    ...winRate.map((it, player) => [`wins ${player}`, share(it)] as const),
    ...Object.entries(countsAt50).map(([type, it]) => [`count of ${type}`, it] as const),
    ['length', length],
    ['ended', share(overRate)],
  ]);
}

function playRandomly(name: string, dataFolder: string, number: number) {
  const { game, level } = loadReferenceLevel(dataFolder, name, number);
  const start = State.start(game.rules, level);
  const state = new State();
  const players = Array.from({ length: start.players }, (_, player) => player);
  const random = new Random(name);
  const totals = new Map<string, { sum: number; squares: number }>();
  const add = (figure: string, value: number) => {
    const { sum, squares } = totals.get(figure) ?? { sum: 0, squares: 0 };
    totals.set(figure, { sum: sum + value, squares: squares + value ** 2 });
  };
  const playUntil = (tick: number) => {
    while (!state.isOver && state.tick < tick) {
      state.advance(players.map((player) => random.pick(state.actions(player))));
    }
  };
  for (let episode = 0; episode < EPISODES; episode++) {
    state.copyFrom(start).reseed(random.bits(), random.bits());
    playUntil(CENSUS_TICK);
    for (const [type, rows] of censusOf(state, game)) add(`count of ${type}`, rows.length);
    playUntil(CUT_OFF);
    for (const player of players) {
      add(`score ${player}`, state.score(player));
      add(`wins ${player}`, Number(state.result(player) === Result.Win));
    }
    add('length', state.tick);
    add('ended', Number(state.isOver));
  }
  return totals;
}
