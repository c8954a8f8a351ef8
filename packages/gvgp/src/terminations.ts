// The ways in which a game ends.
import { countAlive, countKinds } from './machine/lifecycle.ts';
import { Head, ints, Player, playerAt, Result, reals, scoreAt } from './machine/memory.ts';
import type { Rulebook } from './machine/rulebook.ts';
import {
  flag,
  flags,
  integer,
  integers,
  optionalType,
  type Parameters,
  type,
  type ValuesOf,
  withDefaults,
} from './parameters.ts';
import type { TerminationRule } from './rules.ts';

const COMMON = { limit: integer(0), win: flags, count_score: flag(false) };
const SEVERAL = {
  stype1: optionalType,
  stype2: optionalType,
  stype3: optionalType,
  min: flag(false),
};
const BY_COUNTERS = { use_counter: flag(false), compare: flag(false), limits: integers };

interface TerminationClass<Values = ValuesOf<typeof COMMON>> {
  readonly parameters: Parameters;
  /** Returns the test of whether it fires. */
  build(values: Values, book: Rulebook): () => boolean;
}

function terminationClass<P extends Parameters>(
  parameters: P,
  build: TerminationClass<ValuesOf<typeof COMMON> & ValuesOf<P>>['build'],
): TerminationClass {
  return { parameters: { ...COMMON, ...parameters }, build } as TerminationClass;
}

const isGateOpen = (book: Rulebook) => ints[book.gateClosedAt] === 0;

const familiesOf = ({ stype1, stype2, stype3 }: ValuesOf<typeof SEVERAL>, book: Rulebook) =>
  [stype1, stype2, stype3].flatMap((type) => book.familyOf(type));

const CLASSES = {
  SpriteCounter: terminationClass({ stype: type }, ({ stype, limit }, book) => {
    const counted = book.familyOf(stype);
    return () => countAlive(counted) <= limit && isGateOpen(book);
  }),

  SpriteCounterMore: terminationClass({ stype: type }, ({ stype, limit }, book) => {
    const counted = book.familyOf(stype);
    return () => countAlive(counted) >= limit && isGateOpen(book);
  }),

  MultiSpriteCounter: terminationClass(SEVERAL, (values, book) => {
    const { limit, min } = values;
    const counted = familiesOf(values, book);
    return () => {
      const alive = countAlive(counted);
      return (min ? alive >= limit : alive === limit) && isGateOpen(book);
    };
  }),

  MultiSpriteCounterSubTypes: terminationClass(
    { stype1: type, subTypesNum: integer(-1) },
    ({ stype1, limit, subTypesNum }, book) => {
      const counted = book.familyOf(stype1);
      return () =>
        countAlive(counted) === limit && countKinds(counted) === subTypesNum && isGateOpen(book);
    },
  ),

  /** Never fires. It closes the gate that holds back the other counters. */
  StopCounter: terminationClass(SEVERAL, (values, book) => {
    const { limit, min } = values;
    const counted = familiesOf(values, book);
    return () => {
      const alive = countAlive(counted);
      const isOpen = min ? alive <= limit : alive !== limit;
      // The counters above it learn of a change only in the next tick.
      if (isOpen !== isGateOpen(book)) ints[Head.CheckAt] = 0;
      ints[book.gateClosedAt] = isOpen ? 0 : 1;
      return false;
    };
  }),

  Timeout: terminationClass(BY_COUNTERS, ({ limit }) => () => {
    ints[Head.CheckAt] = Math.min(ints[Head.CheckAt], limit);
    return ints[Head.Tick] >= limit;
  }),
};

export const TERMINATION_CLASSES: ReadonlyMap<string, TerminationClass> = new Map(
  Object.entries(CLASSES),
);

/** The reference passes over a zero of any player but the first. */
function hasBestScore(player: number, book: Rulebook): boolean {
  let best = reals[scoreAt(0)];
  let anyScored = best !== 0;
  for (let other = 1; other < book.players; other++) {
    if (reals[scoreAt(other)] === 0) continue;
    anyScored = true;
    best = Math.max(best, reals[scoreAt(other)]);
  }
  return anyScored && reals[scoreAt(player)] === best;
}

function winsByCounters(player: number, values: ValuesOf<typeof BY_COUNTERS>, book: Rulebook) {
  const counters = ints.subarray(book.countersAt, book.countersAt + book.rules.counters);
  if (values.compare) return counters.every((count) => count === counters[0]) === player > 0;
  const last = counters.length - 1;
  return player === 0 && last + 1 === book.players && counters[last] === values.limits[last];
}

export interface Termination {
  /** A word that, when set, keeps it from firing. */
  readonly mutedAt: number;
  fires(): boolean;
  /** Gives each player its result. */
  decide(): void;
}

export function buildTermination(rule: TerminationRule, book: Rulebook): Termination {
  const { parameters, build } = TERMINATION_CLASSES.get(rule.className) as TerminationClass;
  const values = withDefaults({ ...COMMON, ...BY_COUNTERS, ...parameters }, rule.values);
  const wins = (player: number) => {
    if (values.use_counter) return winsByCounters(player, values, book);
    return values.count_score ? hasBestScore(player, book) : values.win[player] === true;
  };
  return {
    mutedAt: book.reserve(),
    fires: build(values, book),
    decide() {
      for (let player = 0; player < book.players; player++) {
        ints[playerAt(player) + Player.Result] = wins(player) ? Result.Win : Result.Loss;
      }
    },
  };
}
