import type { BotDefinition, GameTypes } from '@agon/engine';
import * as z from 'zod';
import { Allowance, modelOf, usualRollout } from './look-ahead.ts';

const options = z.object({
  samples: z
    .int()
    .min(1)
    .default(4)
    .describe('How often each move is tried, against chance and the other seats'),
});

export const oneStepBot: BotDefinition<GameTypes, z.infer<typeof options>> = {
  id: 'one-step',
  summary: 'Plays the move that looks best one turn later',
  options,
  searches: true,
  create(context, { samples }) {
    const { seat, random } = context;
    const model = modelOf(context);
    const guess = usualRollout(model);
    const state = model.createState();
    const listed = new Int32Array(model.maxMoves);
    const moves = new Int32Array(model.seats);
    const values = new Float64Array(model.seats);

    function valueAfter(move: number): number {
      model.sample(state, random);
      const toAct = model.toAct(state);
      for (let other = 0; other < model.seats; other++) {
        if (toAct & (1 << other))
          moves[other] = other === seat ? move : guess(state, other, random);
      }
      model.step(state, moves, random);
      model.evaluate(state, values);
      return values[seat];
    }

    return {
      act(view, budget) {
        const allowance = new Allowance(budget);
        model.observe(view);
        model.sample(state, random);
        // The first of the best is played, so the shuffle breaks ties.
        const order = random.shuffle([...listed.subarray(0, model.listMoves(state, seat, listed))]);
        let best = { move: order[0], value: -1 };
        for (const move of order) {
          let [total, tries] = [0, 0];
          for (; tries < samples && !allowance.isSpent; tries++, allowance.steps++) {
            total += valueAfter(move);
          }
          if (total / tries > best.value) best = { move, value: total / tries };
        }
        model.sample(state, random);
        return model.toAction(state, seat, best.move);
      },
    };
  },
};
