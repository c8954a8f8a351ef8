import { draw24, drawBelow, drawDirection } from '../machine/generator.ts';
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
import { copyDirection, pushTo } from '../machine/physics.ts';
import { each, nextInTurn } from '../machine/turns.ts';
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

class Spawning {
  /** `prob` as a bound on 24 bits, which spares turning each draw into a fraction. */
  private readonly odds: number;
  private readonly total: number;
  private readonly turn: readonly number[];
  /** Whether it can drift or grow old, which most spawners cannot. */
  private readonly changes: boolean;

  constructor(
    values: ValuesOf<typeof SPAWNING>,
    private readonly kind: Kind,
  ) {
    this.odds = Math.ceil(Math.max(0, Math.min(values.prob, 1)) * 2 ** 24) | 0;
    this.total = values.total;
    this.turn = values.spawnorientation;
    this.changes = kind.drifts || kind.timeToLive >= 0;
  }

  /** Is given the range of its `Spawner.Types` to spawn. */
  update(sprite: number, first: number, count: number): void {
    const { kind, total } = this;
    const memory = memoryOf(sprite);
    if (ints[memory + Spawner.Start] === 0) ints[memory + Spawner.Start] = ints[Head.Tick] + 1;
    // The reference adds the start where it meant to subtract it.
    if (
      draw24() < this.odds &&
      (ints[memory + Spawner.Start] - 1 + ints[Head.Tick]) % kind.cooldown === 0
    ) {
      for (let at = 0; at < count; at++)
        this.spawn(sprite, ints[memory + Spawner.Types + first + at]);
    }
    if (this.changes) driftAndAge(sprite, kind);
    if (total > 0 && ints[memory + Spawner.Spawned] >= total) kill(sprite);
  }

  private spawn(sprite: number, type: number): void {
    const child = create(world.book.kinds[type], xOf(sprite), yOf(sprite));
    if (child === 0) return;
    // Counted only where it matters, so that it does not tell equal positions apart.
    if (this.total > 0) ints[memoryOf(sprite) + Spawner.Spawned]++;
    if (this.turn[0] !== 0 || this.turn[1] !== 0) setDirection(child, this.turn[0], this.turn[1]);
    else if (dirXOf(child) === 0 && dirYOf(child) === 0) copyDirection(child, sprite);
  }
}

const spawnerOfOne = (parameters: typeof SPAWNING & { stype: typeof createdType }) =>
  spriteClass(parameters, {
    onlyDrifts: true,
    memory: ({ stype }) => [0, 0, stype],
    behave(values, kind) {
      const spawning = new Spawning(values, kind);
      return (first) => {
        for (let sprite = first; sprite !== 0; sprite = nextInTurn(sprite, kind))
          spawning.update(sprite, 0, 1);
      };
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
        const spawning = new Spawning(values, kind);
        return each(kind, (sprite) => {
          pushTo(sprite, kind, drawDirection());
          spawning.update(sprite, 0, 1);
        });
      },
    },
  ),

  BomberRandomMissile: spriteClass(
    { ...BOMBER, stype: ignored, stypeMissile: createdTypes },
    {
      onlyDrifts: true,
      memory: ({ stypeMissile }) => [0, 0, ...stypeMissile],
      behave(values, kind) {
        const spawning = new Spawning(values, kind);
        const { length } = values.stypeMissile;
        return each(kind, (sprite) => spawning.update(sprite, drawBelow(length), 1));
      },
    },
  ),

  SpawnPointMultiSprite: spriteClass(
    { ...SPAWNING, ...STATIC, ...NPC, ...FACING_RIGHT, stypes: createdTypes },
    {
      onlyDrifts: true,
      memory: ({ stypes }) => [0, 0, ...stypes],
      behave(values, kind) {
        const spawning = new Spawning(values, kind);
        const { length } = values.stypes;
        return each(kind, (sprite) => spawning.update(sprite, 0, length));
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
