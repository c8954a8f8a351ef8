// One HTML file that holds a replay, its game and the viewer.
import { encodeReplay, type Replay } from '@agon/engine';
import { bundleForBrowser } from '../site.ts';
import { lonePage, packed } from './lone-page.ts';

/** With a `turn`, it opens paused there. */
export async function replayPage(replay: Replay, gameSpec: string, turn?: number): Promise<string> {
  return lonePage({
    kind: 'replay',
    title: `${replay.game.id}: ${[...new Set(replay.players)].join(', ')}`,
    code: await bundleForBrowser(gameSpec, 'alone'),
    data: [packed('replay', encodeReplay(replay), { turn: String(turn ?? '') })],
  });
}
