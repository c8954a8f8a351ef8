import { Act, STEP_X, STEP_Y } from '../actions.ts';
import { changeSpawnedType } from '../classes/spawners.ts';
import { overlapsPrev } from '../machine/boxes.ts';
import type { Kind } from '../machine/kind.ts';
import { countAlive, countKinds, create } from '../machine/lifecycle.ts';
import { kindOf, nextOf, prevXOf, prevYOf, xOf, yOf } from '../machine/memory.ts';
import { firstOf } from '../machine/records.ts';
import { addAmount, amountOf } from '../machine/resources.ts';
import { Reward } from '../machine/rule.ts';
import { createdType, flag, integer, resource, type } from '../parameters.ts';
import { effect, Party, plain, roll } from './effect.ts';

const SPAWNED = { stype: createdType };
const IF_HAS = { ...SPAWNED, resource, limit: integer(0) };

function createAt(kind: Kind, sprite: number): void {
  create(kind, xOf(sprite), yOf(sprite));
}

/** Creates a sprite one block from the partner. */
const spawnBeside = (side: Act) =>
  effect(Party.Partner, { ...SPAWNED, stepBack: flag(false) }, (values, book) => {
    const { stype, stepBack, prob } = values;
    const [gapX, gapY] = [STEP_X[side] * book.blockSize, STEP_Y[side] * book.blockSize];
    return (_, partner) => {
      if (!roll(prob) || (stepBack && overlapsPrev(partner))) return;
      const x = stepBack ? prevXOf(partner) : xOf(partner);
      const y = stepBack ? prevYOf(partner) : yOf(partner);
      create(book.kinds[stype], x + gapX, y + gapY);
    };
  });

export const EFFECTS = {
  cloneSprite: plain(Party.Subject, (subject) => createAt(kindOf(subject), subject)),

  spawn: effect(Party.Subject, SPAWNED, ({ stype, prob }, book) => (subject) => {
    if (roll(prob)) createAt(book.kinds[stype], subject);
  }),

  spawnIfHasMore: effect(Party.Subject, { ...IF_HAS, spend: integer(0) }, (values, book) => {
    const { stype, limit, spend, prob } = values;
    const held = book.resource(values.resource);
    return (subject) => {
      if (!roll(prob) || amountOf(subject, held) < limit) return Reward.NoScore;
      createAt(book.kinds[stype], subject);
      addAmount(subject, held, -spend);
      return Reward.All;
    };
  }),

  spawnIfHasLess: effect(Party.Subject, IF_HAS, ({ stype, resource, limit, prob }, book) => {
    const held = book.resource(resource);
    return (subject) => {
      if (!roll(prob) || amountOf(subject, held) > limit) return Reward.NoScore;
      createAt(book.kinds[stype], subject);
      return Reward.All;
    };
  }),

  spawnBehind: effect(Party.Partner, SPAWNED, ({ stype, prob }, book) => (_, partner) => {
    if (!roll(prob) || overlapsPrev(partner)) return;
    create(book.kinds[stype], prevXOf(partner), prevYOf(partner));
  }),

  spawnAbove: spawnBeside(Act.Up),
  spawnBelow: spawnBeside(Act.Down),
  spawnLeft: spawnBeside(Act.Left),
  spawnRight: spawnBeside(Act.Right),

  spawnIfCounterSubTypes: effect(
    Party.Subject,
    {
      ...SPAWNED,
      estype: createdType,
      stypeCount: type,
      limit: integer(0),
      subTypesNum: integer(-1),
    },
    ({ stype, estype, stypeCount, limit, subTypesNum }, book) => {
      const counted = book.familyOf(stypeCount);
      return (subject) => {
        const matches = countAlive(counted) === limit && countKinds(counted) >> 1 === subTypesNum;
        createAt(book.kinds[matches ? stype : estype], subject);
        return matches ? Reward.All : Reward.CounterElse;
      };
    },
  ),

  updateSpawnType: effect(
    Party.Partner,
    { ...SPAWNED, spawnPoint: type },
    ({ spawnPoint, stype }, book) =>
      (_, partner) => {
        const from = kindOf(partner).type;
        for (const kind of book.familyOf(spawnPoint)) {
          for (let spawner = firstOf(kind); spawner !== 0; spawner = nextOf(spawner)) {
            changeSpawnedType(spawner, kind, from, stype);
          }
        }
      },
  ),
};
