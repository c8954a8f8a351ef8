// A starter bot for The Resistance. Change `act` to make it better.
import type { Bot, BotContext, Resistance } from 'agon';
import { Beliefs, listOf, setOf } from 'agon/resistance';

// It approves a team that is at least this likely to be safe. Try another number, and compare the two bots.
const NERVE = 0.25;

// Called once for each match. The briefing has your role, and if you are a spy, who the spies are.
export default function createBot({
  briefing,
  seat,
  random,
  note,
}: BotContext<Resistance>): Bot<Resistance> {
  const beliefs = new Beliefs(briefing);
  const { posterior } = beliefs;
  const self = setOf([seat]);

  return {
    // Called at each decision. A spy does well to act as it would if it were innocent.
    act(view) {
      beliefs.observe(view);
      if (view.phase === 'propose')
        return listOf(posterior.safestTeam(view.teamSize, self, random));
      if (view.phase === 'mission') return briefing.role === 'spy' ? 'sabotage' : 'support';

      const suspicions = beliefs.suspicions();
      if (view.phase === 'talk') {
        // Any move can come with talk: opinions such as this one, or plain English.
        const suspects = [...suspicions.keys()].filter((other) => suspicions[other] > 0.8);
        return {
          move: null,
          say: suspects.length > 0 ? [{ kind: 'accuse', seats: suspects }] : [],
        };
      }

      // A note is kept in the replay. What you print goes to your log.
      note({ suspicions });
      const { failsAt } = briefing.missions[view.mission - 1];
      const safety = posterior.chanceOfSafety(setOf(view.team ?? []), failsAt, self);
      // A fifth rejection loses the game for the resistance.
      return view.attempt === 5 || view.leader === seat || safety >= NERVE;
    },
  };
}
