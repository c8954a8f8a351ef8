// Tries a drawing without a browser, for `agon check`.
import { type Replay, resimulate, type Seat } from '@agon/engine';
import type { Control } from '@agon/engine/drawing';
import { renderToString } from 'preact-render-to-string';
import type { GameModule } from './viewer/game-module.ts';
import { painterFor } from './viewer/painter.ts';

/** Of a long match, about this many turns are drawn. */
const MOST_TURNS = 50;

/** Draws a replay as every kind of viewer would see it, and throws what the drawing throws. */
export function rehearse(module: GameModule, replay: Replay): void {
  const { game, drawing } = module;
  const { scenario, players: names, actions } = replay;
  const stride = Math.ceil(actions.length / MOST_TURNS);
  const show = (picture: unknown, seat?: Seat, control?: Control) =>
    renderToString(
      <drawing.Board {...{ scenario, names, picture, seat, control }} progress={1} notes={[]} />,
    );
  if (drawing.Rules) renderToString(<drawing.Rules scenario={scenario} />);
  let painters: ReturnType<typeof painterFor>[] | undefined;
  let turn = -1;
  for (const referee of resimulate(game, replay)) {
    const toAct = referee.toAct();
    const isOver = toAct.length === 0;
    painters ??= names.map((_, seat) => painterFor(module, referee, seat));
    if (++turn % stride !== 0 && !isOver) continue;
    show(painterFor(module, referee)(referee));
    const live = drawing.live(referee.publicView?.() ?? null);
    drawing.scoresIn?.(live);
    show(live);
    for (const [seat, paint] of painters.entries()) {
      const company = { people: [seat], awaited: [], chat: [], act() {}, say: () => true };
      show(paint(referee), seat);
      show(paint(referee), seat, { isAsked: toAct.includes(seat), isOver, turn, ...company });
    }
  }
}
