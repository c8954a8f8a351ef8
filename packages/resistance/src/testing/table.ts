// Plays a game move by move, for tests.
import { loadScenarios, type Seat } from '@agon/engine';
import { resistance } from '../game.ts';
import type { Action } from '../types.ts';

export function sitDown(seats = 5, settings: Record<string, unknown> = {}, seed = '1') {
  const [scenario] = loadScenarios(resistance, {
    leader: 0,
    talk: 0,
    anonymous: true,
    ...settings,
  });
  const referee = resistance.start({ scenario, seats, seed });
  const play = (actionOf: (seat: Seat) => Action) => {
    for (const seat of referee.toAct()) {
      const objection = referee.objection(seat, actionOf(seat));
      if (objection) throw new Error(objection);
    }
    referee.play(referee.toAct().map(actionOf));
    return referee.view(0);
  };
  const first = (count: number) => Array.from({ length: count }, (_, seat) => seat);
  /** Puts a team to the vote: by default the first seats, with all in favour. */
  const vote = (ayes = first(seats), team = first(referee.view(0).teamSize)) => {
    play(() => team);
    while (referee.view(0).phase === 'talk') play(() => null);
    return play((seat) => ayes.includes(seat));
  };
  const mission = (saboteurs: readonly Seat[], team?: Seat[]) => {
    vote(undefined, team);
    return play((seat) => (saboteurs.includes(seat) ? 'sabotage' : 'support'));
  };
  return { referee, scenario, play, vote, mission, first };
}
