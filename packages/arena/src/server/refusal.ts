/** A request that is not granted. Its message names the cause, and is for the client to read. */
export class Refusal extends Error {
  constructor(
    /** As in HTTP. */
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}
