import { NEUTRAL, type Owner } from './types.ts';

/**
 * Fights the battle on a planet, between its garrison and the ships that each player lands. The
 * largest force keeps its lead over the second largest, and a third has no effect. After a tie the
 * planet stays with its owner, even a neutral that was the smallest of three.
 *
 * Returns the survivors, negated if they have captured the planet. Only the player who lands more
 * can capture it: see `captor`.
 */
export function fight(owner: Owner, garrison: number, first: number, second: number): number {
  if (owner !== NEUTRAL) return garrison + Math.imul(3 - 2 * owner, first - second);
  const stronger = Math.max(first, second);
  if (garrison >= stronger) return garrison - stronger;
  return Math.max(garrison, Math.min(first, second)) - stronger;
}

/** Who has taken a planet, given that someone has. */
export function captor(first: number, second: number): Owner {
  return first > second ? 1 : 2;
}
