import type { Budget, Player } from './bot.ts';
import type { Game, GameTypes, Referee, Scenario } from './game.ts';
import { deriveKeys, Random, type Seed } from './random.ts';

function ignoreNote(): void {}

/**
 * Plays the match that `playMatch` would among `reflex` players, but reads no clock, parses no action
 * and keeps no replay, since all that takes longer than they do. At any fault it gives up, and
 * returns undefined.
 */
export function playByReflex<G extends GameTypes>(
  game: Game<G>,
  players: readonly Player<G>[],
  scenario: Scenario<G['options']>,
  seed: Seed,
  budget: Budget,
): { referee: Referee<G>; actions: G['action'][][] } | undefined {
  const seats = players.length;
  const referee = game.start({
    scenario,
    seats,
    seed,
    names: players.map(({ name }) => name),
    isTrusted: true,
  });
  const keys = deriveKeys(seed, seats);
  const actions: G['action'][][] = [];
  try {
    const bots = players.map((player, seat) => {
      const [briefing, random] = [referee.briefing(seat), new Random(keys[seat])];
      return player.create({ game, briefing, seat, seats, random, note: ignoreNote });
    });
    for (let toAct = referee.toAct(); toAct.length > 0; toAct = referee.toAct()) {
      const played = new Array<G['action']>(toAct.length);
      for (let at = 0; at < toAct.length; at++) {
        played[at] = bots[toAct[at]].act(referee.view(toAct[at]), budget);
        if (referee.objection(toAct[at], played[at]) !== null) return undefined;
      }
      referee.play(played);
      if (actions.push(played) > referee.turnLimit) return undefined;
    }
  } catch {
    return undefined;
  }
  return { referee, actions };
}
