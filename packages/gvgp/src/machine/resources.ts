import { ints, kindOf } from './memory.ts';
import { awake } from './records.ts';

/** Something that sprites can hold. */
export interface Resource {
  /** The type that it is named after. */
  readonly type: number;
  /** Its place among a record's resources. */
  readonly slot: number;
  readonly limit: number;
}

export function amountOf(sprite: number, { slot }: Resource): number {
  return ints[sprite + kindOf(sprite).resourcesAt + slot];
}

export function setAmount(sprite: number, { slot }: Resource, amount: number): void {
  ints[awake(sprite) + kindOf(sprite).resourcesAt + slot] = amount;
}

/** Never takes the amount below 0. */
export function addAmount(sprite: number, resource: Resource, change: number): void {
  setAmount(sprite, resource, Math.max(0, amountOf(sprite, resource) + change));
}
