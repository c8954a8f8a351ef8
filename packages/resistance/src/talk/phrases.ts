/** A tree of words, for finding the longest known phrase at a place in a text. */
export class Phrases<Value> {
  value: Value | undefined;
  private readonly branches = new Map<string, Phrases<Value>>();

  /** The node that `word` leads to, made if it is new. */
  grow(word: string): Phrases<Value> {
    const branch = this.branches.get(word) ?? new Phrases<Value>();
    this.branches.set(word, branch);
    return branch;
  }

  starts(word: string): boolean {
    return this.branches.has(word);
  }

  get(word: string): Value | undefined {
    return this.branches.get(word)?.value;
  }

  longestAt(
    words: readonly string[],
    start: number,
    limit = words.length,
  ): { value: Value; end: number } | undefined {
    let value: Value | undefined;
    let end = start;
    let node = this.branches.get(words[start]);
    for (let at = start + 1; node && at <= limit; node = node.branches.get(words[at++])) {
      if (node.value === undefined) continue;
      value = node.value;
      end = at;
    }
    return value === undefined ? undefined : { value, end };
  }
}
