type Tree = Record<string | number, unknown>;

const isTree = (value: unknown): value is Tree =>
  Array.isArray(value) || (value != null && Object.getPrototypeOf(value) === Object.prototype);

/** Makes values share whatever is the same, in the same place, as in the one before. */
export class Sharer {
  /** About how many words of memory all the values so far take. */
  size = 0;
  private last: unknown;

  /** Returns an equal value. It changes nothing that it is given. */
  add(value: unknown): unknown {
    this.last = this.share(this.last, value);
    return this.last;
  }

  private share(old: unknown, fresh: unknown): unknown {
    if (old === fresh) return old;
    if (!isTree(fresh)) {
      if (typeof fresh === 'string') this.size += fresh.length / 4;
      else if (ArrayBuffer.isView(fresh)) this.size += fresh.byteLength / 4;
      return fresh;
    }
    return Array.isArray(fresh)
      ? this.shareList(Array.isArray(old) ? old : undefined, fresh)
      : this.shareRecord(isTree(old) && !Array.isArray(old) ? old : undefined, fresh);
  }

  private shareList(old: unknown[] | undefined, fresh: unknown[]): unknown {
    let isSame = old?.length === fresh.length;
    let result = fresh;
    for (let at = 0; at < fresh.length; at++) {
      const item = this.share(old?.[at], fresh[at]);
      isSame &&= item === old?.[at];
      if (item === fresh[at]) continue;
      if (result === fresh) result = fresh.slice();
      result[at] = item;
    }
    return isSame ? old : this.count(result, fresh.length);
  }

  private shareRecord(old: Tree | undefined, fresh: Tree): unknown {
    const keys = Object.keys(fresh);
    const oldKeys = old ? Object.keys(old) : [];
    let isSame = old !== undefined && oldKeys.length === keys.length;
    const result = { ...fresh };
    for (const [at, key] of keys.entries()) {
      result[key] = this.share(old?.[key], fresh[key]);
      isSame &&= oldKeys[at] === key && result[key] === old?.[key];
    }
    return isSame ? old : this.count(result, keys.length);
  }

  private count(value: unknown, fields: number): unknown {
    this.size += 6 + fields;
    return value;
  }
}
