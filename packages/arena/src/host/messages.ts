// The bot protocol's messages, as docs/protocol.md describes them.
import { type Budget, decode, encode, messageOf, type Outcome } from '@agon/engine';
import { BotFailure } from './failure.ts';
import { MAX_MESSAGE_DEPTH } from './limits.ts';

export const PROTOCOL_VERSION = 1;

export type Encoding = 'json' | 'msgpack';

export interface StartMessage {
  type: 'start';
  game: string;
  seat: number;
  seats: number;
  seed: string;
  setupMs: number;
  options: Readonly<Record<string, string>>;
  briefing: unknown;
}

export interface ActMessage {
  type: 'act';
  turn: number;
  budget: Budget;
  limitMs: number;
  bankMs: number;
  view: unknown;
  hint?: unknown;
}

export type HostMessage =
  | { type: 'hello'; protocol: number }
  | StartMessage
  | ActMessage
  | { type: 'end'; outcome: Outcome; view: unknown };

export function encodeMessage(message: object, encoding: Encoding): string | Uint8Array {
  if (encoding === 'json') return `${JSON.stringify(message)}\n`;
  const body = encode(message);
  const frame = Buffer.allocUnsafe(4 + body.length);
  frame.set(body, frame.writeUInt32BE(body.length));
  return frame;
}

export function decodeMessage(bytes: Buffer, encoding: Encoding): Record<string, unknown> {
  let message: unknown;
  try {
    message = encoding === 'json' ? JSON.parse(bytes.toString()) : decode(bytes);
  } catch (error) {
    const cause =
      encoding === 'json'
        ? 'JSON, which has no NaN or single quotes. Anything but messages must be printed to stderr'
        : `msgpack: ${messageOf(error).slice(0, 60)}`;
    throw new BotFailure('malformed', `Its message is not ${cause}`);
  }
  if (!isMap(message)) throw new BotFailure('malformed', 'Its message is not an object');
  checkPlain(message, 1);
  return message;
}

function isMap(value: unknown): value is Record<string, unknown> {
  return Object.prototype.toString.call(value) === '[object Object]';
}

/** Msgpack can also stand for dates, sets and more, which nothing further on expects. */
function checkPlain(value: unknown, depth: number): void {
  if (value === null || (typeof value !== 'object' && typeof value !== 'bigint')) return;
  if (!Array.isArray(value) && !isMap(value)) {
    throw new BotFailure('malformed', 'Its message holds a value that JSON could not');
  }
  if (depth > MAX_MESSAGE_DEPTH) {
    throw new BotFailure(
      'malformed',
      `Its message is nested deeper than the limit of ${MAX_MESSAGE_DEPTH}`,
    );
  }
  for (const part of Array.isArray(value) ? value : Object.values(value))
    checkPlain(part, depth + 1);
}
