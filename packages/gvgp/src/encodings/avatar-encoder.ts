// What both encodings say of the avatar and of its actions, and the rewards.
import type { Encoder, Layout, Seat, Tensors } from '@agon/engine';
import { Act, STEP_X, STEP_Y } from '../actions.ts';
import { LAST_TICK } from '../limits.ts';
import type { AvatarView, Briefing, Gvgp, View } from '../types.ts';
import { cellAt, Footsteps } from './footsteps.ts';
import { modelFor, type ViewingModel } from './models.ts';
import { Motions } from './motions.ts';

/** A position's first features. For each type follow `Stock`, and then a mark for each seat. */
export enum Own {
  Time,
  Lead,
  Health,
  Speed,
  Count,
}

export enum Stock {
  IsOwn,
  Held,
  IsThere,
  Scarcity,
  Count,
}

/** A move's first features. */
export enum Gait {
  IsStep,
  IsUse,
  Right,
  Down,
  Facing,
  Onward,
  Sideways,
  Freshness,
  IsOffBoard,
  Count,
}

const DISCOUNT = 0.95;
/** The reward for a tick on a fresh cell. A network that has learnt to like them gets out of loops. */
const NOVELTY_REWARD = 0.05;

/** From -1 to 1, and halfway there at `half`. */
const soften = (value: number, half: number) => value / (Math.abs(value) + half);

/** A seat's position, with an avatar that it can see. */
export interface Scene {
  readonly view: View;
  readonly seat: Seat;
  readonly avatar: AvatarView;
  readonly footsteps: Footsteps;
  /** The avatar's, in cells a tick. */
  readonly velocity: readonly [right: number, down: number];
  /** The step that is nearest to where the avatar faces, or up if it faces nowhere. */
  readonly facing: Act;
}

export const isStep = (act: Act) => act >= Act.Up && act <= Act.Right;

/** The way that an action looks: where it steps, or else where the avatar faces. */
export const headingOf = (act: Act, { facing }: Scene) => (isStep(act) ? act : facing);

function facingOf({ direction: [x, y] }: AvatarView): Act {
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? Act.Right : Act.Left;
  return y > 0 ? Act.Down : Act.Up;
}

export abstract class AvatarEncoder implements Encoder<Gvgp> {
  abstract readonly layout: Layout;
  readonly task: string;
  readonly model: ViewingModel;
  readonly rewards: NonNullable<Encoder<Gvgp>['rewards']>;
  protected readonly types: number;
  /** How many of a position's features are written here. */
  protected readonly ownFeatures: number;
  protected readonly motions: Motions;
  private readonly footsteps: readonly Footsteps[];

  constructor(
    protected readonly briefing: Briefing,
    seat: Seat,
  ) {
    const { task, start, sides, blockSize } = briefing;
    this.task = task;
    this.types = start.sprites.length;
    this.ownFeatures = Own.Count + this.types * Stock.Count + sides.length;
    this.motions = new Motions(blockSize);
    this.footsteps = sides.map((_, it) => new Footsteps(briefing, it, this.types));
    this.model = modelFor(briefing, (view) => {
      this.motions.observe(view);
      for (const footsteps of this.footsteps) footsteps.observe(view);
    });
    this.rewards = {
      discount: DISCOUNT,
      // As in the forward model, opponents' points count half.
      total: (view) => this.leadOf(view, seat, 0.5) + NOVELTY_REWARD * this.footsteps[seat].novelty,
    };
  }

  protected abstract writeScene(scene: Scene, moves: Int32Array, into: Tensors): void;

  write(state: unknown, seat: Seat, moves: Int32Array, count: number, into: Tensors): number {
    const view = this.model.viewOf(state, seat);
    const { avatar } = view.players[seat];
    into.moves.fill(0, 0, count * this.layout.move);
    into.position.fill(0);
    this.writePosition(view, seat, into.position);
    if (!avatar?.alive) {
      into.planes.fill(0);
      into.links.fill(-1);
      return 0;
    }
    const footsteps = this.footsteps[seat];
    const velocity = footsteps.velocityOf(avatar, view.tick);
    const scene = { view, seat, avatar, footsteps, velocity, facing: facingOf(avatar) };
    into.position[Own.Speed] = Math.sqrt(velocity[0] * velocity[0] + velocity[1] * velocity[1]);
    for (let at = 0; at < count; at++)
      this.writeGait(scene, moves[at], into.moves, at * this.layout.move);
    this.writeScene(scene, moves.subarray(0, count), into);
    return 0;
  }

  private leadOf({ players }: View, seat: Seat, opponentsShare: number): number {
    const { sides } = this.briefing;
    let lead = 0;
    for (let other = 0; other < sides.length; other++)
      lead += players[other].score * (sides[other] === sides[seat] ? 1 : -opponentsShare);
    return lead;
  }

  /** A lone player's score is left out: it would only tell the training levels apart. */
  private writePosition(view: View, seat: Seat, into: Float32Array): void {
    const { tick, sprites, players } = view;
    const { avatar } = players[seat];
    const stockOf = (type: number) => Own.Count + type * Stock.Count;
    into[Own.Time] = tick / LAST_TICK;
    if (players.length > 1) into[Own.Lead] = soften(this.leadOf(view, seat, 1), 4);
    into[stockOf(this.types) + seat] = 1;
    for (let type = 0; type < this.types; type++) {
      if (sprites[type].length === 0) continue;
      into[stockOf(type) + Stock.IsThere] = 1;
      into[stockOf(type) + Stock.Scarcity] = 1 / sprites[type].length;
    }
    if (!avatar?.alive) return;
    if (avatar.maxHealth > 0) into[Own.Health] = avatar.health / avatar.maxHealth;
    into[stockOf(avatar.type) + Stock.IsOwn] = 1;
    for (const [type, amount] of avatar.resources)
      into[stockOf(type) + Stock.Held] = soften(amount, 1);
  }

  private writeGait(scene: Scene, act: Act, into: Float32Array, at: number): void {
    const { avatar, velocity, footsteps } = scene;
    const { briefing } = this;
    const { blockSize } = briefing;
    const right = STEP_X[headingOf(act, scene)];
    const down = STEP_Y[headingOf(act, scene)];
    const cell = cellAt(
      briefing,
      avatar.x + STEP_X[act] * blockSize,
      avatar.y + STEP_Y[act] * blockSize,
    );
    into[at + Gait.IsStep] = Number(isStep(act));
    into[at + Gait.IsUse] = Number(act === Act.Use);
    into[at + Gait.Right] = right;
    into[at + Gait.Down] = down;
    into[at + Gait.Facing] = avatar.direction[0] * right + avatar.direction[1] * down;
    into[at + Gait.Onward] = 2 * soften(velocity[0] * right + velocity[1] * down, 0.5);
    into[at + Gait.Sideways] = 2 * soften(Math.abs(velocity[0] * down - velocity[1] * right), 0.5);
    into[at + Gait.Freshness] = footsteps.freshnessOf(cell);
    into[at + Gait.IsOffBoard] = Number(cell < 0);
  }
}
