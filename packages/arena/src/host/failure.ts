import type { FaultKind } from '@agon/engine';

/** Something that a bot's process did wrong, or that went wrong for it. */
export class BotFailure extends Error {
  constructor(
    readonly kind: Exclude<FaultKind, 'late'>,
    detail: string,
  ) {
    super(detail);
  }
}

/** Lets through only what a bot can be blamed for. Anything else is a bug of ours. */
export function asFailure(error: unknown): BotFailure {
  if (error instanceof BotFailure) return error;
  throw error;
}

export function overrun(spentMs: number, allowanceMs: number): BotFailure {
  const [spent, allowed] = [spentMs, allowanceMs].map((ms) => Number(ms.toFixed(1)));
  return new BotFailure('timeout', `It used ${spent} ms of its ${allowed} ms`);
}
