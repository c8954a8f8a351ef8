import { drawDouble } from '../machine/generator.ts';
import type { Kind } from '../machine/kind.ts';
import type { Apply } from '../machine/rule.ts';
import type { Rulebook } from '../machine/rulebook.ts';
import {
  flag,
  integer,
  integers,
  type Parameters,
  real,
  scores,
  type ValuesOf,
} from '../parameters.ts';
import type { InteractionRule } from '../rules.ts';

/** The parameters of every effect. */
export const COMMON = {
  scoreChange: scores,
  counter: integers,
  counterElse: integers,
  prob: real(1),
  repeat: integer(1),
  enabled: flag(true),
  applyScore: flag(true),
};

/** Those of a `TIME` rule, and of `addTimer`. */
export const TIMING = { timer: integer(-1), nextExecution: integer(-1), repeating: flag(false) };

/** Edge rules and `TIME` rules have no partner, and what `addTimer` queues has no subject either. */
export enum Party {
  Nobody = 0,
  Subject = 1,
  Partner = 2,
  Both = Subject | Partner,
}

export interface Effect<Values = ValuesOf<typeof COMMON>> {
  readonly parameters: Parameters;
  /** Without them it does nothing, but still scores. */
  readonly needs: Party;
  /** Whether it is applied once to all of a subject's partners. */
  readonly isBatch: boolean;
  /** Called once for each line. */
  build(values: Values, book: Rulebook, line: InteractionRule): Apply;
}

export function effect<P extends Parameters>(
  needs: Party,
  parameters: P,
  build: Effect<ValuesOf<typeof COMMON> & ValuesOf<P>>['build'],
): Effect {
  return { parameters: { ...COMMON, ...parameters }, needs, isBatch: false, build } as Effect;
}

/** An effect with no parameters of its own. */
export const plain = (needs: Party, apply: Apply) => effect(needs, {}, () => apply);

/** The draw is made even when `prob` is 1. */
export const roll = (prob: number) => drawDouble() < prob;

export function subjectsOf({ pairs }: InteractionRule, book: Rulebook): Kind[] {
  return pairs.flatMap(([subject]) => book.kinds[subject].family);
}
