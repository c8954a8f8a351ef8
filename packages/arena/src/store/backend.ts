import type { Dialect } from 'kysely';

/** Gives up a lock. */
export type Release = () => Promise<void>;

/** What differs between SQLite and PostgreSQL, besides the types of columns. */
export interface Backend {
  readonly dialect: Dialect;
  /** Undefined if another process has it. It ends with this process, however that ends. */
  tryLock(name: string, onLost: (error: Error) => void): Promise<Release | undefined>;
}
