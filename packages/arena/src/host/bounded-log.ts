import { MAX_LOG_BYTES } from './limits.ts';

const TAIL_BYTES = 2 ** 16;
/** Leaves room for the line that says what was dropped. */
const HEAD_BYTES = MAX_LOG_BYTES - TAIL_BYTES - 64;
const EVIDENCE_BYTES = 2000;

/** The start and the end of what a bot has written to its log. */
export class BoundedLog {
  private readonly head: Buffer[] = [];
  private tail: Buffer = Buffer.alloc(0);
  private total = 0;

  /** `echo` is given the text as it comes, up to the same limit. */
  constructor(private readonly echo?: (bytes: Uint8Array) => void) {}

  add(chunk: Buffer): void {
    const room = Math.max(0, HEAD_BYTES - this.total);
    this.total += chunk.length;
    if (room > 0) {
      this.head.push(chunk.subarray(0, room));
      this.echo?.(chunk.subarray(0, room));
    }
    if (chunk.length > room) {
      this.tail = Buffer.concat([this.tail, chunk.subarray(room)]).subarray(-TAIL_BYTES);
    }
  }

  text(): string {
    const dropped = this.total - HEAD_BYTES - TAIL_BYTES;
    const gap = dropped > 0 ? [Buffer.from(`\n[${dropped} bytes dropped]\n`)] : [];
    return Buffer.concat([...this.head, ...gap, this.tail]).toString();
  }

  ending(bytes = EVIDENCE_BYTES): string {
    const parts = [this.tail];
    for (
      let at = this.head.length - 1, length = this.tail.length;
      at >= 0 && length < bytes;
      at--
    ) {
      parts.push(this.head[at]);
      length += this.head[at].length;
    }
    return Buffer.concat(parts.reverse()).subarray(-bytes).toString();
  }
}
