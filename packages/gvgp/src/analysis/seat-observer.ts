import type { PlayLog, Seat } from '@agon/engine';
import type { Act } from '../actions.ts';
import type { Kind } from '../machine/kind.ts';
import {
  Ending,
  Head,
  ints,
  kindOf,
  Player,
  playerAt,
  reals,
  scoreAt,
  xOf,
  yOf,
} from '../machine/memory.ts';
import { avatarOf, isAlive } from './avatars.ts';
import { isArrow, Keys } from './keys.ts';
import { Shots } from './shots.ts';
import type { Survey } from './survey.ts';
import { Touches } from './touches.ts';
import { Trail } from './trail.ts';

/** Logs the turns in which one seat acts. Its match's state has to be in the workspace. */
export class SeatObserver {
  isActing = false;
  readonly touches: Touches;
  readonly shots: Shots;
  private readonly keys: Keys;
  private readonly trail: Trail;
  /** As they were before the turn. */
  private kind = undefined as unknown as Kind;
  private x = 0;
  private y = 0;
  private score = 0;
  private quietTicks = 0;

  constructor(
    private readonly seat: Seat,
    survey: Survey,
    private readonly log: PlayLog,
  ) {
    this.touches = new Touches(seat, survey, log);
    this.shots = new Shots(seat, survey, log);
    this.keys = new Keys(seat, log);
    this.trail = new Trail(seat, survey, log);
  }

  beforeTurn(): void {
    const avatar = avatarOf(this.seat);
    this.isActing = true;
    this.kind = kindOf(avatar);
    this.x = xOf(avatar);
    this.y = yOf(avatar);
    this.score = reals[scoreAt(this.seat)];
    this.touches.beforeTurn();
  }

  afterTurn(): void {
    const { seat, log, trail } = this;
    const action: Act = ints[playerAt(seat) + Player.LastAction];
    this.isActing = false;
    this.keys.press(action, this.kind);
    trail.afterTurn();
    this.logBump(action);
    this.logInteractions();
    const gain = reals[scoreAt(seat)] - this.score;
    if (gain > 0) log.visit(seat, 'Points scored', trail.column, trail.row, gain);
    if (!isAlive(seat)) log.visit(seat, 'Deaths', trail.column, trail.row);
    if (!isAlive(seat) || ints[Head.Ending] !== Ending.None) trail.finish();
  }

  /** An avatar with momentum rests on floors and slides along walls, which is no bump. */
  private logBump(action: Act): void {
    if (this.kind.isContinuous) return;
    const { isNextToBlock, wasBlocked } = this.touches;
    const avatar = avatarOf(this.seat);
    const hasStayed = xOf(avatar) === this.x && yOf(avatar) === this.y;
    const hasBumped = isArrow(action) && wasBlocked && hasStayed;
    if (isNextToBlock || hasBumped) this.log.atom(this.seat, 'bump into something', hasBumped);
  }

  private logInteractions(): void {
    const hasTouched = this.touches.afterTurn();
    const hasHit = this.shots.afterTurn();
    this.quietTicks++;
    if (!hasTouched && !hasHit) return;
    this.log.measure(this.seat, 'number of ticks between interactions', this.quietTicks);
    this.quietTicks = 0;
  }
}
