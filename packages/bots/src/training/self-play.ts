// The courses in which a network learns from its own games.
import { deriveSeed, InputError, type Seed } from '@agon/engine';
import { Positions } from '../neural/positions.ts';
import type { Course } from './course.ts';
import type { designFor } from './design.ts';
import { exampleFieldsOf } from './examples.ts';
import type { Harvest, Practice } from './practice.ts';
import { isPowerOfTwo, type Recipe } from './recipe.ts';
import { MONTE_CARLO, Q_LEARNING } from './trial.ts';

export const SELF_PLAY_METHODS = ['search', 'q-learning', 'monte-carlo'] as const;
export type SelfPlayMethod = (typeof SELF_PLAY_METHODS)[number];

export interface SelfPlayPlan extends ReturnType<typeof designFor> {
  readonly method: SelfPlayMethod;
  /** In each generation. */
  readonly games?: number;
  readonly rate?: number;
  /** Has them played, on any threads. This one is busy until `isFree` settles. */
  practise(practices: readonly Practice[], isFree: Promise<unknown>): Promise<Harvest[]>;
  judge: Course['judge'];
}

const SEARCH: Recipe = {
  games: 128,
  together: 16,
  uses: 8,
  traits: {
    objective: 'choice',
    card: {},
    pace: { rate: 2e-3, longestAverage: 1000 },
    batch: 128,
    memoryAt: (generation) => 2 + generation / 3,
    isJudged: (generation) => (generation < 16 ? isPowerOfTwo(generation) : generation % 8 === 0),
  },
  drillAt: (generation) => ({
    keptShare: 0.15,
    // At first the model's own evaluation knows more than the network's.
    teacher: generation < 3 ? { value: 0, batch: 8 } : { batch: 8, priors: 3, softness: 2.2 },
    temperature: 0.5,
    randomShare: 0.01,
    valueTrace: generation < 3 ? 1 : 0.95,
  }),
};

const RECIPES: Record<SelfPlayMethod, Recipe> = {
  search: SEARCH,
  'q-learning': Q_LEARNING,
  'monte-carlo': MONTE_CARLO,
};

const meanOf = (values: readonly number[]) => values.reduce((a, b) => a + b, 0) / values.length;

export function selfPlayCourse(plan: SelfPlayPlan): Course {
  const { design, method } = plan;
  if (method === 'search' && !plan.canSearch)
    throw new InputError('These settings give a teacher no search model. Use --method q-learning.');
  const recipe = RECIPES[method];
  const { traits, together, uses } = recipe;
  const { games = recipe.games, rate = traits.pace.rate } = plan;
  const practicesOf = (generation: number, model: Uint8Array, seed: Seed) =>
    Array.from({ length: Math.ceil(games / together) }, (_, group) => ({
      design,
      model,
      drill: recipe.drillAt(generation),
      seed: deriveSeed(seed, group),
      games: Math.min(together, games - group * together),
    }));
  return {
    ...traits,
    design,
    markName: 'against the best so far',
    card: { ...plan.card, ...traits.card },
    pace: { ...traits.pace, rate },
    stepsFor: (fresh) => Math.ceil((uses * fresh) / traits.batch),
    judge: plan.judge,
    async gather(generation, model, seed, isFree) {
      const harvests = await plan.practise(practicesOf(generation, model, seed), isFree);
      return {
        games,
        examples: harvests.map(({ examples }) => new Positions(exampleFieldsOf(design), examples)),
        result: meanOf(harvests.flatMap(({ results }) => results)),
        score: meanOf(harvests.flatMap(({ scores }) => scores)),
      };
    },
  };
}
