// Apart from its code, since the SDK's declarations reach it and must not need Node's types.
export interface Adapter {
  /**
   * Has a `main.py`, which is started in a folder that it may write to. `list FILE` ends its output
   * with the file's `contents` as JSON, and `play FILE CLASS SWITCHES` speaks Agon's protocol.
   */
  readonly folder: string;
  /** The options of a spec, with their defaults. */
  readonly switches: Readonly<Record<string, boolean>>;
  /** The only size of table that its bots can play at. */
  readonly seats: number;
}
