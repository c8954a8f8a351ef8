import { drawBelow, drawDirection, drawFloat } from '../machine/generator.ts';
import type { Kind } from '../machine/kind.ts';
import { create, kill } from '../machine/lifecycle.ts';
import {
  dirXOf,
  dirYOf,
  Head,
  ints,
  memoryOf,
  setDirection,
  world,
  xOf,
  yOf,
} from '../machine/memory.ts';
import { pushTo } from '../machine/physics.ts';
import {
  createdType,
  createdTypes,
  direction,
  ignored,
  integer,
  real,
  type ValuesOf,
} from '../parameters.ts';
import { FACING_RIGHT, NPC, STATIC, spriteClass, UNIT_SPEED } from './sprite-class.ts';
import { driftAndAge } from './things.ts';

enum Spawner {
  /** One more than the tick of its first update. */
  Start,
  Spawned,
  /** The types that it spawns run from here to its resources. `updateSpawnType` changes them. */
  Types,
}

const SPAWNING = { prob: real(1), total: integer(0), spawnorientation: direction() };
const SPAWN_POINT = { ...SPAWNING, ...STATIC, stype: createdType };
const BOMBER = { ...SPAWNING, ...NPC, ...FACING_RIGHT, stype: createdType };

/** Makes the update of a spawner, which is given the range of its `Spawner.Types` to spawn. */
function spawning({ prob, total, spawnorientation }: ValuesOf<typeof SPAWNING>, kind: Kind) {
  const [turnX, turnY] = spawnorientation;
  const spawn = (sprite: number, type: number) => {
    const child = create(world.book.kinds[type], xOf(sprite), yOf(sprite));
    if (child === 0) return;
    // Counted only where it matters, so that it does not tell equal positions apart.
    if (total > 0) ints[memoryOf(sprite) + Spawner.Spawned]++;
    if (turnX !== 0 || turnY !== 0) setDirection(child, turnX, turnY);
    else if (dirXOf(child) === 0 && dirYOf(child) === 0) {
      setDirection(child, dirXOf(sprite), dirYOf(sprite));
    }
  };
  return (sprite: number, first: number, count: number) => {
    const tick = ints[Head.Tick];
    if (ints[memoryOf(sprite) + Spawner.Start] === 0)
      ints[memoryOf(sprite) + Spawner.Start] = tick + 1;
    // The reference adds the start where it meant to subtract it.
    if (
      drawFloat() < prob &&
      (ints[memoryOf(sprite) + Spawner.Start] - 1 + tick) % kind.cooldown === 0
    ) {
      for (let at = 0; at < count; at++)
        spawn(sprite, ints[memoryOf(sprite) + Spawner.Types + first + at]);
    }
    driftAndAge(sprite, kind);
    if (total > 0 && ints[memoryOf(sprite) + Spawner.Spawned] >= total) kill(sprite);
  };
}

const spawnerOfOne = (parameters: typeof SPAWNING & { stype: typeof createdType }) =>
  spriteClass(parameters, {
    memory: ({ stype }) => [0, 0, stype],
    behave(values, kind) {
      const update = spawning(values, kind);
      return (sprite) => update(sprite, 0, 1);
    },
  });

export const CLASSES = {
  SpawnPoint: spawnerOfOne(SPAWN_POINT),
  Bomber: spawnerOfOne(BOMBER),

  RandomBomber: spriteClass(
    { ...BOMBER, ...UNIT_SPEED },
    {
      memory: ({ stype }) => [0, 0, stype],
      behave(values, kind) {
        const update = spawning(values, kind);
        return (sprite) => {
          pushTo(sprite, kind, drawDirection());
          update(sprite, 0, 1);
        };
      },
    },
  ),

  BomberRandomMissile: spriteClass(
    { ...BOMBER, stype: ignored, stypeMissile: createdTypes },
    {
      memory: ({ stypeMissile }) => [0, 0, ...stypeMissile],
      behave(values, kind) {
        const update = spawning(values, kind);
        const { length } = values.stypeMissile;
        return (sprite) => update(sprite, drawBelow(length), 1);
      },
    },
  ),

  SpawnPointMultiSprite: spriteClass(
    { ...SPAWNING, ...STATIC, ...NPC, ...FACING_RIGHT, stypes: createdTypes },
    {
      memory: ({ stypes }) => [0, 0, ...stypes],
      behave(values, kind) {
        const update = spawning(values, kind);
        const { length } = values.stypes;
        return (sprite) => update(sprite, 0, length);
      },
    },
  ),
};

/** For `updateSpawnType`. Sprites of other classes are left as they are. */
export function changeSpawnedType(sprite: number, kind: Kind, from: number, to: number): void {
  const { className, resourcesAt } = kind;
  if (className === 'SpawnPoint' || className === 'Bomber' || className === 'RandomBomber') {
    ints[memoryOf(sprite) + Spawner.Types] = to;
  } else if (className === 'BomberRandomMissile') {
    let at = memoryOf(sprite) + Spawner.Types;
    while (at < sprite + resourcesAt && ints[at] !== from) at++;
    if (at < sprite + resourcesAt) ints[at] = to;
  }
}
