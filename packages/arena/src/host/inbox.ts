import { BotFailure } from './failure.ts';
import { MAX_MESSAGE_BYTES } from './limits.ts';

const NEWLINE = 10;
const HEADER_BYTES = 4;
const EMPTY: Buffer = Buffer.alloc(0);

/** Bytes that have arrived and are not yet read as messages. Its work is linear in their number. */
export class Inbox {
  private bytes = EMPTY;
  private start = 0;
  private end = 0;
  /** There is no newline between `start` and this. */
  private searched = 0;

  constructor(private readonly maxMessageBytes = MAX_MESSAGE_BYTES) {}

  get size(): number {
    return this.end - this.start;
  }

  /** The chunk is kept, so it must not be written to again. */
  add(chunk: Buffer): void {
    if (this.size === 0) {
      this.bytes = chunk;
      this.start = 0;
      this.searched = 0;
      this.end = chunk.length;
      return;
    }
    if (this.end + chunk.length > this.bytes.length) {
      const larger = Buffer.allocUnsafe(2 * (this.size + chunk.length));
      this.end = this.bytes.copy(larger, 0, this.start, this.end);
      this.searched -= this.start;
      this.start = 0;
      this.bytes = larger;
    }
    this.end += chunk.copy(this.bytes, this.end);
  }

  /** What is there, without taking it. */
  peek(): Buffer {
    return this.bytes.subarray(this.start, this.end);
  }

  /** The next whole line, without its newline. */
  takeLine(): Buffer | undefined {
    const filled = this.end === this.bytes.length ? this.bytes : this.bytes.subarray(0, this.end);
    const newline = filled.indexOf(NEWLINE, this.searched);
    this.checkSize((newline < 0 ? this.end : newline) - this.start);
    this.searched = this.end;
    return newline < 0 ? undefined : this.take(this.start, newline, newline + 1);
  }

  /** The next whole frame: a 32-bit big-endian length, and that many bytes. */
  takeFrame(): Buffer | undefined {
    if (this.size < HEADER_BYTES) return undefined;
    const length = this.bytes.readUInt32BE(this.start);
    this.checkSize(length);
    const from = this.start + HEADER_BYTES;
    return from + length > this.end ? undefined : this.take(from, from + length, from + length);
  }

  private take(from: number, to: number, next: number): Buffer {
    this.start = next;
    this.searched = next;
    return this.bytes.subarray(from, to);
  }

  private checkSize(length: number): void {
    if (length > this.maxMessageBytes) {
      throw new BotFailure('malformed', 'Its message is larger than the limit of 4 MiB');
    }
  }
}
