import type { Referee, Seat } from '@agon/engine';
import type { GameModule } from './game-module.ts';

/** Makes the pictures of one match: of everything, or from a seat's point of view. */
export function painterFor({ game, drawing }: GameModule, start: Referee, seat?: Seat) {
  if (seat === undefined) return (referee: Referee) => drawing.whole(referee) ?? null;
  const briefing = start.briefing(seat);
  return (referee: Referee) => {
    const publicView = game.people?.realTime ? null : (referee.publicView?.() ?? null);
    return drawing.seen({ seat, briefing, view: referee.view(seat), publicView }) ?? null;
  };
}
