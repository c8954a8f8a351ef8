// A starter bot. It plays legal actions at random: change `act` to make it better.
import type { Bot, BotContext } from 'agon';

// Called once for each match. The briefing holds what stays the same all match.
export default function createBot({ game, briefing, random, note }: BotContext): Bot {
  return {
    // Called for each decision, with all that your seat can see. Return your action.
    act(view) {
      // Draw from `random` rather than Math.random, and the same seed plays the same match.
      const action = game.randomAction(briefing, view, random);

      // A note is kept in the replay. What you print goes to your log.
      note({ chose: action });
      return action;
    },
  };
}
