/** Numbers lists of 32-bit integers from 0, in a fraction of the memory of a map with text keys. */
export class TupleIndex {
  size = 0;
  /** Tuple `n` is the words from `starts[n]` up to `starts[n + 1]`. Both are replaced as they grow. */
  words: Int32Array = new Int32Array(256);
  starts: Int32Array = new Int32Array(64);
  /** An open hash table of one more than each tuple's number. */
  private slots = new Int32Array(64);

  /** A tuple not seen before gets the next number. */
  indexOf(tuple: readonly number[]): number {
    const slot = this.slotOf(tuple);
    if (this.slots[slot] > 0) return this.slots[slot] - 1;
    const start = this.starts[this.size++];
    this.words = withRoom(this.words, start + tuple.length);
    this.starts = withRoom(this.starts, this.size + 1);
    this.words.set(tuple, start);
    this.starts[this.size] = start + tuple.length;
    this.slots[slot] = this.size;
    if (2 * this.size >= this.slots.length) this.spread();
    return this.size - 1;
  }

  /** -1 for a tuple not seen before. */
  find(tuple: readonly number[]): number {
    return this.slots[this.slotOf(tuple)] - 1;
  }

  /** Where it is, or else would go. */
  private slotOf(tuple: readonly number[]): number {
    const mask = this.slots.length - 1;
    let slot = hash(tuple, 0, tuple.length) & mask;
    while (this.slots[slot] > 0 && !this.holds(this.slots[slot] - 1, tuple))
      slot = (slot + 1) & mask;
    return slot;
  }

  private holds(index: number, tuple: readonly number[]): boolean {
    const start = this.starts[index];
    if (this.starts[index + 1] - start !== tuple.length) return false;
    for (let at = 0; at < tuple.length; at++)
      if (this.words[start + at] !== tuple[at]) return false;
    return true;
  }

  private spread(): void {
    this.slots = new Int32Array(2 * this.slots.length);
    const mask = this.slots.length - 1;
    for (let index = 0; index < this.size; index++) {
      let slot = hash(this.words, this.starts[index], this.starts[index + 1]) & mask;
      while (this.slots[slot] > 0) slot = (slot + 1) & mask;
      this.slots[slot] = index + 1;
    }
  }
}

function hash(words: ArrayLike<number>, from: number, to: number): number {
  let mixed = to - from;
  for (let at = from; at < to; at++) {
    mixed = Math.imul(mixed ^ words[at], 0x9e3779b1);
    mixed ^= mixed >>> 15;
  }
  return mixed;
}

/** The number that the key has, which is `next` if it is new. */
export function numberIn<Key>(numbers: Map<Key, number>, key: Key, next: number): number {
  const known = numbers.get(key);
  if (known === undefined) numbers.set(key, next);
  return known ?? next;
}

export function withRoom(array: Int32Array, length: number): Int32Array {
  if (length <= array.length) return array;
  const larger = new Int32Array(Math.ceil(1.5 * length));
  larger.set(array);
  return larger;
}
