import type { TableView } from '@agon/arena/tables';
import type { Control } from '@agon/engine/drawing';
import { useMemo } from 'preact/hooks';
import { Loading } from '../parts/notice.tsx';
import type { GameModule } from '../viewer/game-module.ts';
import { Stage } from '../viewer/stage.tsx';
import type { Visit } from './visit.ts';

const LONGEST_GLIDE_MS = 350;

interface BoardProps {
  readonly visit: Visit;
  readonly table: TableView;
  readonly module: GameModule;
}

/** The game's own board, with this person's sight and hold on the seat. */
export function Board({ visit, table, module: { game, drawing } }: BoardProps) {
  const { seat, briefing, scene, status, arrival } = visit;
  const picture = useMemo(() => {
    if (!briefing || !scene) return undefined;
    const { view, publicView } = scene;
    if (seat === null) return drawing.live(publicView);
    return drawing.seen({ seat, briefing: briefing.briefing, view, publicView });
  }, [scene]);
  const names = useMemo(
    () => table.places.slice(0, table.isSolo ? 1 : undefined).map(({ name }) => name ?? ''),
    [table],
  );
  if (!briefing || !scene || !status)
    return (
      <div class="stage">
        <Loading>Setting up the game…</Loading>
      </div>
    );

  const control: Control = {
    isAsked: visit.isAsked,
    isOver: scene.isOver || visit.hasEnded,
    turn: scene.turn,
    awaited: status.awaited,
    people: table.places.flatMap(({ bot }, at) => (bot === null ? at : [])),
    chat: status.chat,
    act: (action) => visit.act(action),
    say: (text) => visit.request({ type: 'say', text }),
  };
  const tickMs = game.people?.realTime?.tickMs;
  const ms = tickMs ? tickMs / table.speed : Math.min(LONGEST_GLIDE_MS, arrival.gapMs);
  return (
    <Stage
      {...{ drawing, names, picture }}
      {...(seat === null ? {} : { seat, control })}
      scenario={briefing.scenario}
      notes={[]}
      glide={{ sinceMs: arrival.atMs, ms }}
    />
  );
}
