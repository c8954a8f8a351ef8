// Every effect by its VGDL name, the two that act on other effects, and how a line becomes rules.
import { Head, ints, Sprite, world } from '../machine/memory.ts';
import { Reward, Rule } from '../machine/rule.ts';
import type { Rulebook } from '../machine/rulebook.ts';
import { queueTimer } from '../machine/timers.ts';
import { effectName, spread, type, withDefaults } from '../parameters.ts';
import type { InteractionRule, Values } from '../rules.ts';
import * as bouncing from './bouncing.ts';
import { COMMON, type Effect, effect, Party, TIMING } from './effect.ts';
import * as holdings from './holdings.ts';
import * as killing from './killing.ts';
import * as moving from './moving.ts';
import * as spawning from './spawning.ts';
import * as transforming from './transforming.ts';

const CONTROL = {
  /** For the rest of the tick, stops one effect between the subject's very type and `stype`. */
  shieldFrom: effect(
    Party.Subject,
    { stype: type, ftype: effectName },
    ({ stype, ftype }, book) => {
      // Found at first use, since the rules may stand further down the file.
      const shieldedByType: Rule[][] = [];
      const find = (type: number) =>
        book.pairs
          .filter(({ subject, partner }) => subject.type === type && partner.type === stype)
          .flatMap(({ rules }) => rules.filter(({ effect }) => effect === ftype));
      return (subject) => {
        const type = ints[subject + Sprite.Type];
        shieldedByType[type] ??= find(type);
        for (const rule of shieldedByType[type]) rule.shieldedIn = world.stamp;
      };
    },
  ),

  /** The line's other parameters are those of the effect that it queues. */
  addTimer: effect(Party.Nobody, { ...TIMING, ftype: effectName }, (values, book, line) => {
    const rule = buildRule({ ...line, effect: values.ftype }, book)(Party.Nobody);
    const index = book.timedRules.push({ rule, subjects: null, ...timingOf(line.values) }) - 1;
    return () => queueTimer(index, ints[Head.Tick] + values.timer);
  }),
};

export const EFFECTS: ReadonlyMap<string, Effect> = new Map(
  [killing, transforming, spawning, holdings, moving, bouncing, { EFFECTS: CONTROL }].flatMap(
    ({ EFFECTS }) => Object.entries<Effect>(EFFECTS),
  ),
);

/** The reference ignores the value of `nextExecution`, and without one begins at once. */
export function timingOf(given: Values): { firstDue: number; period: number } {
  const { timer, nextExecution, repeating } = withDefaults(TIMING, given);
  return { firstDue: nextExecution === -1 ? 0 : timer, period: repeating ? timer : 0 };
}

/** Builds a line's effect, and returns what makes its rule for each of the line's pairs. */
export function buildRule(line: InteractionRule, book: Rulebook): (present: Party) => Rule {
  const { parameters, needs, isBatch, build } = EFFECTS.get(line.effect) as Effect;
  const common = withDefaults(COMMON, line.values);
  const { enabled, applyScore, repeat } = common;
  const prize = (list: readonly number[], length: number) =>
    enabled && list.some((change) => change !== 0) ? spread(list, length) : [];
  const prizes = {
    scores: prize(common.scoreChange, book.players),
    killScores: prize((line.values.scoreChangeIfKilled ?? []) as number[], book.players),
    counters: prize(common.counter, book.rules.counters),
    countersElse: prize(common.counterElse, book.rules.counters),
  };
  const apply = build(withDefaults(parameters, line.values) as typeof common, book, line);
  return (present) =>
    new Rule(
      line.effect,
      enabled && (needs & ~present) === 0 ? apply : () => {},
      isBatch,
      enabled ? repeat : 0,
      prizes,
      applyScore ? Reward.All : Reward.NoScore,
    );
}
