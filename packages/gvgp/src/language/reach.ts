import { SPRITE_CLASSES } from '../classes/index.ts';
import { EFFECTS } from '../effects/index.ts';
import type { Parameters } from '../parameters.ts';
import type { Rules, Values } from '../rules.ts';

function createdBy(parameters: Parameters | undefined, values: Values): number[] {
  return Object.keys(values).flatMap((name) =>
    parameters?.[name]?.creates ? (values[name] as number | number[]) : [],
  );
}

/** The types that a level starts with, and those that they and their rules go on to create. */
export function reachableTypes({ types, interactions }: Rules, placed: Iterable<number>) {
  const reached = new Set(placed);
  const isPresent = (type: number) => type < 0 || types[type].family.some((it) => reached.has(it));
  let waiting = interactions;
  for (let known = 0; known < reached.size; ) {
    for (const type of reached) {
      const { className, values } = types[type];
      const { parameters } = SPRITE_CLASSES.get(className ?? '') ?? {};
      for (const created of createdBy(parameters, values)) reached.add(created);
    }
    known = reached.size;
    waiting = waiting.filter(({ effect, values, pairs }) => {
      if (!pairs.some((pair) => pair.every(isPresent))) return true;
      const { parameters } = EFFECTS.get(effect === 'addTimer' ? `${values.ftype}` : effect) ?? {};
      for (const created of createdBy(parameters, values)) reached.add(created);
      return false;
    });
  }
  return reached;
}
