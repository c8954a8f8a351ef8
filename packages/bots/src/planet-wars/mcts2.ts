import type { Move, Random, Seat } from '@agon/engine';
import { loadPosition, ME, makeMove, PASS, Share, State, toOrders } from '@agon/planet-wars';
import { ruleBot } from './rule-bot.ts';

/**
 * Draws evenly from MCTS2's moves: half a planet's ships to another's planet that now has fewer
 * than that. It passes only if there is no such move. This is a rollout policy.
 */
export function prunedMove(state: State, seat: Seat, random: Random): Move {
  const player = seat + 1;
  let move = PASS;
  let seen = 0;
  for (let index = 0; index < state.planetCount(player); index++) {
    const source = state.planetOf(player, index);
    const half = state.ships(source) >> 1;
    for (let target = 0; target < state.galaxy.size; target++) {
      if (
        state.owner(target) !== player &&
        state.ships(target) < half &&
        random.below(++seen) === 0
      ) {
        move = makeMove(Share.Half, source, target);
      }
    }
  }
  return move;
}

/** As it played the seminar's last tournament: with one iteration, so the pruning alone decides. */
export const mcts2 = ruleBot(
  'mcts2',
  'Dagstuhl: a random order among those that could take a planet',
  () => {
    let state: State | undefined;
    return (view, { galaxy, random }) => {
      state ??= new State(galaxy);
      loadPosition(state, view);
      return toOrders(state, ME, prunedMove(state, 0, random));
    };
  },
);
