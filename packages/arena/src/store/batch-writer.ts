/** Each transaction waits for the disk, so quick matches share one. A crash loses this much play. */
const WRITE_EVERY_MS = 200;

/** Writes items in the background, a batch at a time. After a failure, every call throws that. */
export class BatchWriter<Item> {
  private readonly waiting: Item[] = [];
  private writing = Promise.resolve();
  private failure: { readonly error: unknown } | undefined;
  private timer: NodeJS.Timeout | undefined;
  private wroteAt = Number.NEGATIVE_INFINITY;

  constructor(private readonly write: (batch: readonly Item[]) => Promise<void>) {}

  add(item: Item): void {
    if (this.failure) throw this.failure.error;
    this.waiting.push(item);
    // A timer alone would not do: a long match on this thread holds it up.
    if (performance.now() - this.wroteAt >= WRITE_EVERY_MS) this.begin();
    else this.timer ??= setTimeout(() => this.begin(), WRITE_EVERY_MS);
  }

  /** Waits for the batches that have been begun. */
  async settle(): Promise<void> {
    await this.writing;
    if (this.failure) throw this.failure.error;
  }

  flush(): Promise<void> {
    this.begin();
    return this.settle();
  }

  private begin(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.wroteAt = performance.now();
    this.writing = this.writing
      .then(async () => {
        const batch = this.waiting.splice(0);
        if (batch.length > 0 && !this.failure) await this.write(batch);
      })
      .catch((error) => {
        this.failure = { error };
      });
  }
}
