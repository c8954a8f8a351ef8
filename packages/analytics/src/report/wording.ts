// How findings and pages write a report's numbers. It imports no code, so that a page can load it alone.
import type { Feature } from './types.ts';

type Named = Pick<Feature, 'name' | 'kind'>;

/** Below this, a bot or a field gets no findings. */
export const ENOUGH_GAMES = 30;

const threeDigits = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

export const formatAmount = (value: number) => threeDigits.format(value + 0);

/** A rare thing keeps a decimal, so that it does not pass for never. */
export function formatShare(share: number): string {
  if (share > 0 && share < 0.0005) return 'under 0.1%';
  return `${share > 0 && share < 0.0095 ? (100 * share).toFixed(1) : Math.round(100 * share)}%`;
}

export function formatFeature({ kind }: Named, value: number): string {
  return kind === 'mean' ? formatAmount(value) : formatShare(value);
}

/** A noun phrase that can follow "its". */
export function titleOf({ name, kind }: Named): string {
  if (kind === 'atom') return `tendency to ${name}`;
  return kind === 'share' ? `share of ${name}` : name;
}

export const inWords = (items: readonly string[]) => new Intl.ListFormat('en-GB').format(items);
