// Live matches, over a socket of their own.
import type { MatchView } from '@agon/arena/client';
import { fillSides, type Scenario } from '@agon/engine';
import { Socket } from '../arena/socket.ts';
import type { GameModule } from './game-module.ts';
import { LiveFilm } from './live-film.ts';

type Message =
  | { readonly type: 'watching'; readonly match: MatchView }
  | { readonly type: 'frame'; readonly turn: number; readonly view: unknown }
  | { readonly type: 'over' | 'error' | 'event' };

export interface Broadcast {
  readonly match: MatchView;
  readonly film: LiveFilm;
}

/** Watches one match, or one of a contest after another. `onFrame` hears of each frame that is added. */
export function watch(
  what: { readonly match: number } | { readonly contest: string },
  { drawing }: GameModule,
  onFrame: (broadcast: Broadcast) => void,
) {
  let current: Broadcast | undefined;
  const end = () => {
    current?.film.end();
    current = undefined;
  };
  const request = () => current !== undefined || socket.send({ type: 'watch', ...what });
  const socket: Socket<Message> = new Socket('/live', {
    onOpen: request,
    onClose: end,
    onMessage(message) {
      if (message.type === 'over' || message.type === 'watching') end();
      if (message.type === 'watching')
        current = { match: message.match, film: new LiveFilm(drawing) };
      if (message.type !== 'frame' || !current) return;
      const { match, film } = current;
      // A match that the host spoilt starts again.
      if (message.turn < film.turnOf(film.last)) {
        end();
        current = { match, film: new LiveFilm(drawing) };
      }
      current.film.add(message.turn, message.view);
      onFrame(current);
    },
  });
  return { request, close: () => socket.close() };
}

export const linksOf = (players: MatchView['players']) => players.map(({ bot }) => `/bots/${bot}`);

/** Until it is played, a match lists its players by side. */
export function castOf({ game }: GameModule, scenario: Scenario, match: MatchView) {
  const players = [...fillSides(game, scenario, match.players)];
  return { names: players.map(({ label }) => label), links: linksOf(players) };
}
