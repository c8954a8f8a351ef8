import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { formatNumber } from '../parts/format.ts';

interface FewProps<Item> {
  readonly items: readonly Item[];
  readonly most: number;
  /** In the plural. */
  readonly noun: string;
  children(shown: readonly Item[]): ComponentChildren;
}

/** The first of many, and a button for the rest. */
export function Few<Item>({ items, most, noun, children }: FewProps<Item>) {
  const [isAll, setAll] = useState(false);
  // The button takes as much room as one more would.
  const isLong = items.length > most + 1;
  return (
    <div class="few">
      {children(isLong && !isAll ? items.slice(0, most) : items)}
      {isLong && (
        <button type="button" class="quiet" aria-expanded={isAll} onClick={() => setAll(!isAll)}>
          {isAll ? 'Show fewer' : `Show all ${formatNumber(items.length)} ${noun}`}
        </button>
      )}
    </div>
  );
}
