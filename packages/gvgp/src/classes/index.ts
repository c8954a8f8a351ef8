import * as avatars from './avatars.ts';
import * as chasers from './chasers.ts';
import * as inertialAvatars from './inertial-avatars.ts';
import * as pathChasers from './path-chasers.ts';
import * as spawners from './spawners.ts';
import type { SpriteClass } from './sprite-class.ts';
import * as things from './things.ts';
import * as wanderers from './wanderers.ts';

/** Every sprite class and avatar class, by its VGDL name. */
export const SPRITE_CLASSES: ReadonlyMap<string, SpriteClass> = new Map(
  [things, spawners, wanderers, chasers, pathChasers, avatars, inertialAvatars].flatMap(
    ({ CLASSES }) => Object.entries<SpriteClass>(CLASSES),
  ),
);
