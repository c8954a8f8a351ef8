// Lets levels be written indented, with dots for empty cells and a blank line after each.

function rowsByLevel(maps: string): string[][] {
  return maps
    .trim()
    .split(/\n\s*\n/)
    .map((map) => map.split('\n').map((row) => row.trim().replaceAll('.', ' ')));
}

const textOf = (rows: readonly string[]) => `${rows.join('\n')}\n`;

export function levelsOf(maps: string): string[] {
  return rowsByLevel(maps).map(textOf);
}

/**
 * Levels that are fair by construction. Each map is the left half and the middle column. In the
 * right half, `opposite` says which characters stand for the other side's.
 */
export function mirroredLevelsOf(maps: string, opposite: Record<string, string>): string[] {
  const reflect = (row: string) =>
    [...row.slice(0, -1)].reverse().map((cell) => opposite[cell] ?? cell);
  return rowsByLevel(maps).map((rows) => textOf(rows.map((row) => row + reflect(row).join(''))));
}
