// Q-learning (Watkins 1989) in tables. An action's value is the sum of its entries in several small
// ones, since a single table of whole situations would know none of those on an unseen level.
import type { BotDefinition } from '@agon/engine';
import type { Gvgp } from '@agon/gvgp';
import * as z from 'zod';
import { Surroundings } from './surroundings.ts';

const share = (value: number, meaning: string) =>
  z.number().min(0).max(1).default(value).describe(meaning);

const options = z.object({
  rate: share(0.2, 'How far an entry moves toward each new estimate'),
  discount: share(0.85, 'What a reward is worth for each tick of waiting'),
  explore: share(0.05, 'The share of random actions, which get it out of loops too'),
});

/** A change of score counts as 1 or -1, whatever its size. */
const END_REWARD = 3;
/** When it is scored, it tries only actions that are within this of the best. */
const SAFE_MARGIN = 0.3;

/** An action's entries. */
type Entries = readonly { value: number }[];

interface Step {
  readonly choices: readonly Entries[];
  readonly chosen: Entries;
  readonly score: number;
}

const worthOf = (entries: Entries) => entries.reduce((sum, { value }) => sum + value, 0);

export const qLearnerBot: BotDefinition<Gvgp, z.infer<typeof options>> = {
  id: 'q-learner',
  summary: 'Tabular Q-learning on what is around its avatar; needs no forward model',
  options,
  learner({ rate, discount, explore }) {
    const tablesByTask = new Map<string, Map<number, Entries[number]>>();
    const longestByTask = new Map<string, number>();

    function learn({ chosen, score }: Step, nextScore: number, future: number): void {
      const error = Math.sign(nextScore - score) + future - worthOf(chosen);
      for (const entry of chosen) entry.value += (rate * error) / chosen.length;
    }

    function learnBetween(step: Step, next: Step): void {
      learn(step, next.score, discount * Math.max(...next.choices.map(worthOf)));
    }

    return ({ briefing, seat, random }) => {
      const { task, training } = briefing;
      const tables = tablesByTask.get(task) ?? new Map();
      tablesByTask.set(task, tables);
      const surroundings = new Surroundings(briefing);
      const steps: Step[] = [];

      function entryOf(key: number): Entries[number] {
        if (!tables.has(key)) tables.set(key, { value: 0 });
        return tables.get(key);
      }

      return {
        act(view) {
          const { score, actions } = view.players[seat];
          const choices = surroundings.keysOf(view).map((keys) => keys.map(entryOf));
          const worths = choices.map(worthOf);
          const margin = training ? Number.POSITIVE_INFINITY : SAFE_MARGIN;
          const least = Math.max(...worths) - (random.chance(explore) ? margin : 0);
          const at = random.pick([...worths.keys()].filter((it) => worths[it] >= least));
          if (training) steps.push({ choices, chosen: choices[at], score });
          if (steps.length > 1) learnBetween(steps[steps.length - 2], steps[steps.length - 1]);
          return actions[at];
        },
        end(_outcome, view) {
          const last = steps.at(-1);
          if (!last) return;
          const { won, score, avatar } = view.players[seat];
          // No episode outlasts the time limit, and running into that is no fault of the last action.
          const isLongest = view.tick >= (longestByTask.get(task) ?? 0);
          if (isLongest) longestByTask.set(task, view.tick);
          if (won) learn(last, score, END_REWARD);
          else if (!avatar?.alive || !isLongest) learn(last, score, -END_REWARD);
          else learnBetween(last, { ...last, score });
          // Going backward carries the ending through the whole episode in one pass.
          for (let at = steps.length - 2; at >= 0; at--) learnBetween(steps[at], steps[at + 1]);
        },
      };
    };
  },
};
