// What players are called at the table.

/** For a table whose names are kept secret. */
export const ALIASES = ['Ann', 'Bob', 'Cy', 'Dee', 'Eve', 'Fay', 'Gus', 'Hal', 'Ivy', 'Joe'];

const LONGEST = 24;

/**
 * Short names that tell the seats apart: `bots/rock.py:depth=2` is `rock`, an arena's
 * `Owls/main@3` is `Owls`, and where two would be alike, each has its seat added.
 */
export function callNames(names: readonly string[]): string[] {
  const short = names.map((name) => {
    const bare = name
      .replace(/#\d+$/, '')
      .replace(/^([^/]+)\/[^/]+@\d+$/, '$1')
      .replace(/^cmd:(\S+ )?/, '')
      .replace(/:.*/s, '')
      .replace(/.*\/(?=.)/s, '')
      .replace(/\.(ts|js|py)\b.*/s, '');
    return [...bare].slice(0, LONGEST).join('').trim() || 'player';
  });
  const key = (name: string) => name.toLowerCase();
  const isAlone = (name: string) => short.filter((it) => key(it) === key(name)).length === 1;
  const called = short.map((name, seat) => (isAlone(name) ? name : `${name}-${seat}`));
  const areDistinct = new Set(called.map(key)).size === called.length;
  return areDistinct ? called : short.map((name, seat) => `${name}-${seat}`);
}

/** "Ann", "Ann and Bob", "Ann, Bob and Cy". */
export function joinWords(words: readonly string[], conjunction = 'and'): string {
  if (words.length < 2) return words.join('');
  return `${words.slice(0, -1).join(', ')} ${conjunction} ${words.at(-1)}`;
}
