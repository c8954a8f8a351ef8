export type InTurn = <T>(work: () => Promise<T>) => Promise<T>;

/** Runs pieces of work in the order in which they come, and no more than so many at once. */
export function atMost(places: number): InTurn {
  const waiting: (() => void)[] = [];
  let free = places;
  return async (work) => {
    if (free-- <= 0) await new Promise<void>((resolve) => waiting.push(resolve));
    try {
      return await work();
    } finally {
      free++;
      waiting.shift()?.();
    }
  };
}

/** Each piece then sees all that the earlier ones wrote. */
export const oneAtATime = () => atMost(1);
