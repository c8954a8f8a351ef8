import { LOG_KIB } from './limits.ts';

/** Room for the line that says what was dropped. */
const GAP_BYTES = 64;
const EVIDENCE_BYTES = 2000;

/** The start and the end of what a bot has written to its log. */
export class BoundedLog {
  private readonly head: Buffer[] = [];
  private tail: Buffer = Buffer.alloc(0);
  private total = 0;
  private readonly headBytes: number;
  private readonly tailBytes: number;

  /** `echo` is given the text as it comes, up to the same limit. */
  constructor(
    limitKiB = LOG_KIB,
    private readonly echo?: (bytes: Uint8Array) => void,
  ) {
    this.tailBytes = (1024 * limitKiB) / 16;
    this.headBytes = 1024 * limitKiB - this.tailBytes - GAP_BYTES;
  }

  add(chunk: Buffer): void {
    const room = Math.max(0, this.headBytes - this.total);
    this.total += chunk.length;
    if (room > 0) {
      this.head.push(chunk.subarray(0, room));
      this.echo?.(chunk.subarray(0, room));
    }
    if (chunk.length > room) {
      this.tail = Buffer.concat([this.tail, chunk.subarray(room)]).subarray(-this.tailBytes);
    }
  }

  text(): string {
    const dropped = this.total - this.headBytes - this.tailBytes;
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
