import { standardNormal } from '@agon/engine';
import type { Point } from './dials.ts';
import { bestFirst, type Optimiser } from './optimiser.ts';

export interface ClimbState {
  readonly best: Point;
  readonly step: number;
  /** The last generation's winner. The fittest of many was partly lucky, so it must win again. */
  readonly challenger?: Point;
}

/** Noise would mislead a rule that adapts the step, so each mutation draws its own, between these multiples. */
const SHORTEST = 0.1;
const LONGEST = 2;

/** The holder is judged afresh in every generation, and then any challenger, and then mutants. */
export const hillClimbing: Optimiser<ClimbState> = {
  start: (best, step) => ({ best, step }),

  propose({ best, step, challenger }, count, random) {
    const points = challenger ? [best, challenger] : [best];
    while (points.length < count) {
      const length = step * SHORTEST * (LONGEST / SHORTEST) ** random.fraction();
      const surely = random.below(best.length);
      const share = best.length ** -random.fraction();
      const mutate = (it: number, at: number) =>
        at === surely || random.chance(share) ? it + length * standardNormal(random) : it;
      points.push((challenger && random.chance(0.5) ? challenger : best).map(mutate));
    }
    return points;
  },

  learn({ step, challenger }, points, fitness) {
    const holder = challenger && fitness[1] > fitness[0] ? 1 : 0;
    const [winner] = bestFirst(fitness);
    const best = points[holder];
    return winner === holder ? { best, step } : { best, step, challenger: points[winner] };
  },
};
