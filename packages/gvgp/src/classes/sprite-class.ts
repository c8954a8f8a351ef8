import type { Act } from '../actions.ts';
import type { Behaviour, Kind } from '../machine/kind.ts';
import type { Rulebook } from '../machine/rulebook.ts';
import {
  direction,
  flag,
  flags,
  ignored,
  integer,
  type Parameters,
  real,
  type ValuesOf,
} from '../parameters.ts';

/** The parameters of every sprite. A class overrides one to give it another default. */
export const TRAITS = {
  speed: real(0),
  cooldown: integer(1),
  orientation: direction(),
  physicstype: integer(0),
  mass: real(1),
  gravity: real(0),
  friction: real(0),
  max_speed: real(-1),
  rotateInPlace: flag(false),
  stationary: flag(false),
  is_static: flag(false),
  only_active: flag(false),
  healthPoints: integer(0),
  maxHealthPoints: integer(0),
  limitHealthPoints: integer(1000),
  timeToLive: integer(-1),
  wMult: real(1),
  hMult: real(1),
  solid: flag(false),
  jump_strength: real(0),
  rotation: real(0),
  is_oriented: flag(false),
  is_npc: flag(false),
  is_resource: flag(false),
  portal: flag(false),
  hidden: flags,
  invisible: flags,
  singleton: ignored,
  img: ignored,
  orientedImg: ignored,
  color: ignored,
  shrinkfactor: ignored,
  autotiling: ignored,
  randomtiling: ignored,
  frameRate: ignored,
  draw_arrow: ignored,
  is_stochastic: ignored,
};

export type Traits = ValuesOf<typeof TRAITS>;

export interface SpriteClass<Values = Traits> {
  readonly parameters: Parameters;
  /** Called once for each type of the class. */
  behave(values: Values, kind: Kind, book: Rulebook): Behaviour;
  /** What a new instance has from `Sprite.Memory` on. */
  memory?(values: Values): number[];
  /** For an avatar, in the order in which bots see them. `Act.Nil` is always allowed too. */
  readonly actions?: readonly Act[];
  /** Whether it moves only by drifting. */
  readonly onlyDrifts?: boolean;
  /** Whether its update is only drifting and ageing. */
  readonly isBasic?: boolean;
  readonly sensesGround?: boolean;
  readonly needsPaths?: boolean;
  /** Whether its memory says where another sprite is. */
  readonly remembersOthers?: boolean;
}

export function spriteClass<P extends Parameters>(
  parameters: P,
  rest: Omit<SpriteClass<Traits & ValuesOf<P>>, 'parameters'>,
): SpriteClass {
  return { ...rest, parameters: { ...TRAITS, ...parameters } } as SpriteClass;
}

export const STATIC = { is_static: flag(true) };
export const ORIENTED = { is_oriented: flag(true) };
export const FACING_RIGHT = { ...ORIENTED, orientation: direction(1, 0) };
export const NPC = { is_npc: flag(true) };
export const UNIT_SPEED = { speed: real(1) };
