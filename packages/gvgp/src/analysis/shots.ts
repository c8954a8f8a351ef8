import type { PlayLog, Seat } from '@agon/engine';
import { countAlive } from '../machine/lifecycle.ts';
import { Flag, has, idOf, ints, kindOf, Sprite } from '../machine/memory.ts';
import type { Survey } from './survey.ts';
import type { Target, Targets } from './targets.ts';

interface Shot {
  readonly id: number;
  readonly targets: Targets;
  readonly struck: Target[];
}

/** Each of a seat's shots is one chance to hit each target. It is logged at the hit, or else once it is spent. */
export class Shots {
  /** By their records. */
  private readonly flying = new Map<number, Shot>();
  /** Whether each atom that is open in this turn is taken. */
  private readonly chances = new Map<string, boolean>();

  constructor(
    private readonly seat: Seat,
    private readonly survey: Survey,
    private readonly log: PlayLog,
  ) {}

  fired(sprite: number): void {
    const targets = this.survey.targetsOf(kindOf(sprite));
    this.flying.set(sprite, { id: idOf(sprite), targets, struck: [] });
  }

  /** The sprite may be anybody's shot. */
  met(sprite: number, other: number): void {
    const shot = this.flying.get(sprite);
    const target = shot?.targets.byType[ints[other + Sprite.Type]];
    if (!shot || !target?.hit || shot.struck.includes(target)) return;
    shot.struck.push(target);
    this.chances.set(target.hit, true);
  }

  /** Says whether it has hit anything. */
  afterTurn(): boolean {
    const { flying, chances } = this;
    if (flying.size === 0) return false;
    const hasHit = chances.size > 0;
    for (const [sprite, { id, targets, struck }] of flying) {
      // A record keeps its flags until it is given to another sprite.
      if (idOf(sprite) === id && !has(sprite, Flag.Doomed | Flag.Dead)) continue;
      flying.delete(sprite);
      for (const target of targets.all) {
        const { hit, kinds } = target;
        if (!hit || chances.has(hit) || struck.includes(target)) continue;
        if (countAlive(kinds) > 0) chances.set(hit, false);
      }
    }
    for (const [name, isTaken] of chances) this.log.atom(this.seat, name, isTaken);
    if (chances.size > 0) chances.clear();
    return hasHit;
  }
}
