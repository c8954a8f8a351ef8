// Resources, health and score.
import type { RESOURCE } from '../classes/things.ts';
import { discard, kill } from '../machine/lifecycle.ts';
import { ints, kindOf, List, nextOf, playerOf, reals, Sprite, scoreAt } from '../machine/memory.ts';
import { firstOf } from '../machine/records.ts';
import { addAmount, amountOf, type Resource, setAmount } from '../machine/resources.ts';
import { type Apply, Reward } from '../machine/rule.ts';
import type { Rulebook } from '../machine/rulebook.ts';
import {
  flag,
  integer,
  lenient,
  NO_TYPE,
  optionalType,
  resource,
  scores,
  type ValuesOf,
} from '../parameters.ts';
import type { InteractionRule } from '../rules.ts';
import { effect, Party, subjectsOf } from './effect.ts';

const HEALING = { value: integer(1), killSecond: flag(false) };

/** What collecting a sprite gives. */
interface Worth {
  readonly resource: Resource;
  readonly value: number;
}

/**
 * `collect` says whether the partner has gained anything. A subject that is no `Resource` scores as
 * the line's last one did.
 */
function collecting(
  book: Rulebook,
  line: InteractionRule,
  collect: (subject: number, partner: number, worth: Worth) => boolean,
): Apply {
  const worths = book.kinds.map((): Worth | undefined => undefined);
  const subjects = subjectsOf(line, book).filter(({ className }) => className !== null);
  for (const { type, traits } of subjects) {
    if (!('resource_name' in traits && traits.is_resource)) continue;
    const { resource_name: name, value } = traits as unknown as ValuesOf<typeof RESOURCE>;
    worths[type] = { resource: book.resource(name === NO_TYPE ? type : name), value };
  }
  const remembers = subjects.some(({ type }) => !worths[type]);
  const refusedAt = book.reserve();
  return (subject, partner) => {
    const worth = worths[ints[subject + Sprite.Type]];
    const hasGained = worth ? collect(subject, partner, worth) : ints[refusedAt] === 0;
    if (remembers) ints[refusedAt] = hasGained ? 0 : 1;
    return hasGained ? Reward.All : Reward.NoScore;
  };
}

function heal(sprite: number, health: number, victim: number): void {
  ints[sprite + Sprite.Health] = health;
  if (health > ints[sprite + Sprite.MaxHealth]) ints[sprite + Sprite.MaxHealth] = health;
  if (victim !== 0) kill(victim);
}

function zeroScore(sprite: number): boolean {
  if (playerOf(sprite) < 0) return false;
  reals[scoreAt(playerOf(sprite))] = 0;
  return true;
}

export const EFFECTS = {
  collectResource: effect(Party.Both, { killResource: flag(true) }, (values, book, line) =>
    collecting(book, line, (subject, partner, { resource, value }) => {
      const amount = amountOf(partner, resource);
      if (amount >= resource.limit) return false;
      setAmount(partner, resource, Math.max(0, Math.min(amount + value, resource.limit)));
      if (values.killResource) discard(subject);
      return true;
    }),
  ),

  collectResourceIfHeld: effect(
    Party.Both,
    { heldResource: resource, value: integer(1), killResource: flag(true) },
    (values, book, line) => {
      const held = book.resource(values.heldResource);
      return collecting(book, line, (subject, partner, { resource, value }) => {
        if (amountOf(partner, held) < values.value) return false;
        const fits = amountOf(partner, resource) + value <= resource.limit;
        if (fits) addAmount(partner, resource, value);
        if (values.killResource) kill(subject);
        return fits;
      });
    },
  ),

  changeResource: effect(
    Party.Both,
    { resource, value: integer(1), killResource: flag(false) },
    ({ resource, value, killResource }, book) => {
      const held = book.resource(resource);
      return (subject, partner) => {
        if (amountOf(subject, held) + value > held.limit) return Reward.NoScore;
        addAmount(subject, held, value);
        if (killResource) discard(partner);
        return Reward.All;
      };
    },
  ),

  addHealthPoints: effect(Party.Subject, HEALING, ({ value, killSecond }) => (subject, partner) => {
    const health = ints[subject + Sprite.Health] + value;
    if (health >= kindOf(subject).traits.limitHealthPoints) return Reward.NoScore;
    heal(subject, health, killSecond ? partner : 0);
    return Reward.All;
  }),

  addHealthPointsToMax: effect(
    Party.Subject,
    HEALING,
    ({ value, killSecond }) =>
      (subject, partner) => {
        const health = ints[subject + Sprite.Health] + value;
        const { limitHealthPoints } = kindOf(subject).traits;
        heal(subject, Math.min(health, limitHealthPoints), killSecond ? partner : 0);
      },
  ),

  subtractHealthPoints: effect(
    Party.Nobody,
    { value: integer(1), limit: integer(0), stype: optionalType, scoreChangeIfKilled: scores },
    ({ value, limit, stype }, book) => {
      const victims = book.familyOf(stype);
      return (subject) => {
        let last = victims.length - 1;
        while (last >= 0 && ints[victims[last].list + List.Count] === 0) last--;
        const victim = last < 0 ? subject : firstOf(victims[last]);
        if (victim === 0) return;
        ints[victim + Sprite.Health] -= value;
        if (ints[victim + Sprite.Health] > limit) return;
        kill(victim);
        return Reward.KillScore | Reward.NoScore;
      };
    },
  ),

  removeScore: effect(
    Party.Subject,
    { stype: lenient(optionalType), killSecond: flag(false) },
    ({ stype, killSecond }, book) => {
      const losers = book.optionalKind(stype);
      return (subject, partner) => {
        let anyLost = !losers && zeroScore(subject);
        for (let loser = losers ? firstOf(losers) : 0; loser !== 0; loser = nextOf(loser)) {
          if (zeroScore(loser)) anyLost = true;
        }
        if (anyLost && killSecond && partner !== 0) discard(partner);
      };
    },
  ),
};
