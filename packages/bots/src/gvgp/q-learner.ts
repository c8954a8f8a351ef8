// Q-learning (Watkins 1989) in tables. An action's value is the sum of its entries in several small
// ones, since a single table of whole situations would know none of those on an unseen level.
import type { BotDefinition } from '@agon/engine';
import { ACTIONS, type Gvgp, type View } from '@agon/gvgp';
import * as z from 'zod';
import { keysOf } from './surroundings.ts';

const share = (value: number, meaning: string) =>
  z.number().min(0).max(1).default(value).describe(meaning);

const options = z.object({
  rate: share(0.2, 'How far an entry moves toward each new estimate'),
  discount: share(0.9, 'What a reward is worth for each tick of waiting'),
  explore: share(0.2, 'The share of random actions in training; a quarter of it when scored'),
});

/** A change of score counts as 1 or -1, whatever its size. */
const END_REWARD = 3;

/** One entry of each table, with a value for every action. */
type Rows = readonly Float64Array[];

interface Step {
  readonly rows: Rows;
  readonly actions: readonly number[];
  readonly action: number;
  readonly score: number;
}

function worthOf(rows: Rows, action: number): number {
  let sum = 0;
  for (const row of rows) sum += row[action];
  return sum;
}

const bestWorth = ({ rows, actions }: Step) => Math.max(...actions.map((it) => worthOf(rows, it)));

export const qLearnerBot: BotDefinition<Gvgp, z.infer<typeof options>> = {
  id: 'q-learner',
  summary: 'Tabular Q-learning on what is around its avatar; needs no forward model',
  options,
  learner({ rate, discount, explore }) {
    const tablesByTask = new Map<string, Map<number, Float64Array>>();

    return ({ briefing, seat, random }) => {
      const tables = tablesByTask.get(briefing.task) ?? new Map<number, Float64Array>();
      tablesByTask.set(briefing.task, tables);
      const steps: Step[] = [];

      function rowsOf(view: View): Rows {
        return keysOf(view, briefing).map((key) => {
          const row = tables.get(key) ?? new Float64Array(ACTIONS.length);
          if (briefing.training) tables.set(key, row);
          return row;
        });
      }

      function learn({ rows, action, score }: Step, nextScore: number, future: number): void {
        const error = Math.sign(nextScore - score) + future - worthOf(rows, action);
        for (const row of rows) row[action] += (rate * error) / rows.length;
      }

      function learnFrom(at: number): void {
        learn(steps[at], steps[at + 1].score, discount * bestWorth(steps[at + 1]));
      }

      return {
        act(view) {
          const { score, actions: names } = view.players[seat];
          const rows = rowsOf(view);
          const actions = random.shuffle(names.map((name) => ACTIONS.indexOf(name)));
          const action = random.chance(briefing.training ? explore : explore / 4)
            ? actions[0]
            : actions.reduce((best, it) => (worthOf(rows, it) > worthOf(rows, best) ? it : best));
          if (briefing.training) steps.push({ rows, actions, action, score });
          if (steps.length > 1) learnFrom(steps.length - 2);
          return ACTIONS[action];
        },
        end(_outcome, view) {
          const last = steps.at(-1);
          if (!last) return;
          const { won, score, avatar } = view.players[seat];
          // Running out of time is no fault of the last action.
          if (won || !avatar?.alive) learn(last, score, won ? END_REWARD : -END_REWARD);
          // Going backward carries the ending through the whole episode in one pass.
          for (let at = steps.length - 2; at >= 0; at--) learnFrom(at);
        },
      };
    };
  },
};
