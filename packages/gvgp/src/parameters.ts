// How sprite classes, effects and terminations declare their parameters.
import type { Values } from './rules.ts';

export type ParameterForm =
  | 'integer'
  | 'real'
  | 'boolean'
  | 'direction'
  | 'type'
  | 'types'
  | 'resource'
  | 'resources'
  | 'scores'
  | 'integers'
  | 'booleans'
  | 'effect'
  /** Accepted, with no effect on play. */
  | 'ignored';

export interface Parameter<T = unknown> {
  readonly form: ParameterForm;
  /** A parameter without one is required. */
  readonly fallback?: T;
  /** Whether sprites of the types that it names get created. */
  readonly creates?: boolean;
  /** Whether the reference plays on without a type that it does not know. */
  readonly isLenient?: boolean;
}

export type Parameters = Readonly<Record<string, Parameter>>;

export type ValuesOf<P extends Parameters> = {
  readonly [Name in keyof P]: P[Name] extends Parameter<infer T> ? T : never;
};

/** In place of a type that is not given. */
export const NO_TYPE = -1;
/** In place of a resource that is named but not declared. Nobody can hold any. */
export const UNKNOWN_RESOURCE = -2;

type Numbers = readonly number[];

export const integer = (fallback: number): Parameter<number> => ({ form: 'integer', fallback });
export const real = (fallback: number): Parameter<number> => ({ form: 'real', fallback });
export const flag = (fallback: boolean): Parameter<boolean> => ({ form: 'boolean', fallback });
export const direction = (x = 0, y = 0): Parameter<Numbers> => ({
  form: 'direction',
  fallback: [x, y],
});

export const type: Parameter<number> = { form: 'type' };
export const optionalType: Parameter<number> = { form: 'type', fallback: NO_TYPE };
export const createdType: Parameter<number> = { form: 'type', creates: true };
export const optionalCreatedType: Parameter<number> = { ...optionalType, creates: true };
export const types: Parameter<Numbers> = { form: 'types', fallback: [] };
export const createdTypes: Parameter<Numbers> = { form: 'types', creates: true };
export const resource: Parameter<number> = { form: 'resource', fallback: NO_TYPE };
export const resources: Parameter<Numbers> = { form: 'resources', fallback: [] };
export const scores: Parameter<Numbers> = { form: 'scores', fallback: [0] };
export const integers: Parameter<Numbers> = { form: 'integers', fallback: [0] };
export const flags: Parameter<readonly boolean[]> = { form: 'booleans', fallback: [] };
export const effectName: Parameter<string> = { form: 'effect' };
export const ignored: Parameter<null> = { form: 'ignored', fallback: null };

export const lenient = <T>(parameter: Parameter<T>): Parameter<T> => ({
  ...parameter,
  isLenient: true,
});

export function withDefaults<P extends Parameters>(parameters: P, given: Values): ValuesOf<P> {
  const values: Record<string, unknown> = {};
  for (const name in parameters) values[name] = given[name] ?? parameters[name].fallback;
  return values as ValuesOf<P>;
}

/** One entry for each player or counter. Those beyond the list get its first. */
export function spread(list: Numbers, length: number): number[] {
  return Array.from({ length }, (_, at) => list[at] ?? list[0]);
}
