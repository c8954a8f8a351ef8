// A starter bot for general video game playing, on every track. Change `act` to make it better.
import type { Bot, BotContext, Gvgp } from 'agon';
import { ACTIONS, type Act, ForwardModel, Result, State } from 'agon/gvgp';

// How far it looks ahead. Try another number, and compare the two bots.
const TICKS = 10;

// Called once for each match. The briefing has the board's size, and rules with no names in them.
export default function createBot({ briefing, seat, random, note }: BotContext<Gvgp>): Bot<Gvgp> {
  // The learning track has no rules, and so no model.
  const model = briefing.rules && new ForwardModel(briefing);
  const state = new State();
  const actions = new Int32Array(briefing.sides.length);

  /** Plays an action and then at random, in one of the futures that the view allows. */
  function rollOut(model: ForwardModel, first: Act): number {
    model.sample(state, random);
    for (let tick = 0; tick < TICKS && !state.isOver; tick++) {
      for (let player = 0; player < actions.length; player++) {
        actions[player] = random.pick(state.actions(player));
      }
      if (tick === 0) actions[seat] = first;
      state.advance(actions);
    }
    if (!state.isOver) return state.score(seat);
    return state.score(seat) + (state.result(seat) === Result.Win ? 100 : -100);
  }

  return {
    // Called each tick. Return one of the avatar's actions: 'UP', 'USE', 'NIL' and so on.
    act(view, budget) {
      const names = random.shuffle([...view.players[seat].actions]);
      if (!model) return names[0];

      // The budget is in simulated ticks, or under --time in milliseconds.
      const deadline = performance.now() + ('ms' in budget ? 0.9 * budget.ms : 0);
      const rounds = 'steps' in budget ? budget.steps / (TICKS * names.length) : 0;
      model.observe(view);
      const totals = names.map(() => 0);
      let round = 0;
      do {
        for (const [at, name] of names.entries())
          totals[at] += rollOut(model, ACTIONS.indexOf(name));
      } while (++round < rounds || performance.now() < deadline);

      // A note is kept in the replay. What you print goes to your log.
      const best = Math.max(...totals);
      note({ expected: best / round });
      return names[totals.indexOf(best)];
    },
  };
}
