// Team-mates tell each other their plans. Each then plans around what the other will do, and so
// leaves it the targets that it will reach first.
import type { BotDefinition } from '@agon/engine';
import { ACTIONS, type ActionName, type Gvgp } from '@agon/gvgp';
import * as z from 'zod';
import { modelOf } from '../look-ahead.ts';
import { RollingHorizon, rollingHorizonOptions } from '../rolling-horizon.ts';

/** So many of the longest names fit in a message of the usual length. */
const MOST_MOVES_TOLD = 60;

const options = rollingHorizonOptions.extend({
  talk: z.boolean().default(true).describe('Tell the team-mate its plan'),
});

export const teamBot: BotDefinition<Gvgp, z.infer<typeof options>> = {
  id: 'team',
  summary: 'Rolling-horizon evolution that shares its plan with its team-mate',
  options,
  searches: true,
  create(context, { talk, ...settings }) {
    const search = new RollingHorizon(modelOf(context), context.seat, context.random, settings);
    const talks = talk && context.briefing.track === 'team';
    return {
      act(view, budget) {
        // A word that is no action gives -1, for which the search draws a move.
        const heard = view.messages.map(({ seat, text }): [number, number[]] => [
          seat,
          text.split(' ').map((word) => ACTIONS.indexOf(word as ActionName)),
        ]);
        const { action, plan, value } = search.decide(view, budget, new Map(heard));
        context.note({ value });
        if (!talks) return action;
        const told = plan.slice(0, MOST_MOVES_TOLD).map((move) => ACTIONS[move]);
        while (told.join(' ').length > context.briefing.maxCharacters) told.pop();
        return told.length > 0 ? { action: action as ActionName, say: told.join(' ') } : action;
      },
    };
  },
};
