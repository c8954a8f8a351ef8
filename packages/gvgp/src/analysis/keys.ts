import type { PlayLog, Seat } from '@agon/engine';
import { Act } from '../actions.ts';
import type { Kind } from '../machine/kind.ts';
import { hasAction } from './avatars.ts';

export const isArrow = (action: Act) => action >= Act.Up && action <= Act.Right;

/** The four arrows are numbered anticlockwise. */
const quarterTurns = (from: Act, to: Act) => (to - from) & 3;
const oppositeOf = (arrow: Act): Act => Act.Up + ((arrow - Act.Up + 2) & 3);

/** What one seat presses, whatever comes of it. */
export class Keys {
  private lastArrow = Act.Nil;
  private lastAction = Act.Nil;
  private run = 0;

  constructor(
    private readonly seat: Seat,
    private readonly log: PlayLog,
  ) {}

  press(action: Act, avatar: Kind): void {
    const { seat, log, lastArrow } = this;
    log.choices(seat, avatar.actionList.length);
    if (avatar.actionList.length === 1) return;
    log.atom(seat, 'do nothing', action === Act.Nil);
    if (hasAction(avatar, Act.Use)) log.atom(seat, 'press USE', action === Act.Use);
    if (lastArrow !== Act.Nil) {
      const back = oppositeOf(lastArrow);
      if (hasAction(avatar, lastArrow)) log.atom(seat, 'keep its direction', action === lastArrow);
      if (hasAction(avatar, back)) log.atom(seat, 'turn back', action === back);
      if (isArrow(action)) log.quirk(seat, 'turn', quarterTurns(lastArrow, action));
    }
    log.quirk(seat, 'action', action);
    if (action !== this.lastAction) {
      if (this.run > 0) log.quirk(seat, 'run', Math.min(this.run, 15));
      this.run = 0;
    }
    this.run++;
    this.lastAction = action;
    if (isArrow(action)) this.lastArrow = action;
  }
}
