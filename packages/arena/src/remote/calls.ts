// Between a thread that plays a match and the one that has the sockets.
import type { BotFailure } from '../host/failure.ts';
import type { SeatMessage } from './wire.ts';

export interface Call {
  readonly bot: number;
  readonly seat: string;
  readonly type: SeatMessage['type'];
  /** Of an `act`, and otherwise 0. */
  readonly turn: number;
  /** The message, as msgpack. */
  readonly bytes: Uint8Array;
  readonly allowanceMs: number;
  /** What is left of the match's time for reconnecting. */
  readonly graceMs: number;
}

export interface Return {
  readonly seat: string;
  readonly wallMs: number;
  /** The part of that which came out of the grace. */
  readonly graceMs: number;
  readonly reply?: Record<string, unknown>;
  readonly bytes?: number;
  readonly failure?: { readonly kind: BotFailure['kind']; readonly detail: string };
}

/** Gathers the items of one turn of the event loop, since a message between threads is costly. */
export function inBatches<Item>(send: (items: Item[]) => void): (item: Item) => void {
  const items: Item[] = [];
  return (item) => {
    if (items.push(item) === 1) setImmediate(() => send(items.splice(0)));
  };
}

/** One buffer for all, since each view that is sent to a thread takes its whole buffer along. */
export interface PackedCalls {
  readonly calls: readonly (Omit<Call, 'bytes'> & { readonly length: number })[];
  readonly bytes: Uint8Array;
}

export function packCalls(calls: readonly Call[]): PackedCalls {
  const bytes = new Uint8Array(Buffer.concat(calls.map((call) => call.bytes)));
  return { bytes, calls: calls.map(({ bytes, ...call }) => ({ ...call, length: bytes.length })) };
}

export function unpackCalls({ calls, bytes }: PackedCalls): Call[] {
  let end = 0;
  return calls.map((call) => {
    end += call.length;
    return { ...call, bytes: bytes.subarray(end - call.length, end) };
  });
}
