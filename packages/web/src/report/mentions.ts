/** Cuts a text at the names in it, which come out at the odd places. A part of a longer word is no name. */
export function splitAtNames(text: string, names: readonly string[]): string[] {
  const patterns = names
    .filter((name) => name !== '')
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
  if (patterns.length === 0) return [text];
  return text.split(new RegExp(`(?<![\\p{L}\\d_-])(${patterns.join('|')})(?![\\p{L}\\d_-])`, 'u'));
}
