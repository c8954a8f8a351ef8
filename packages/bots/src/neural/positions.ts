// Encoded positions, kept without padding, and the padded batches that are made of them.
import { dimsOf, type Field, sizeOf } from './fields.ts';
import type { Tensor } from './session.ts';

/** Plain data, so that it can be sent to another thread. */
export interface PackedPositions {
  readonly numbers: Float32Array;
  readonly starts: readonly number[];
}

/** Each position starts with its numbers of moves and of items. */
const HEADER = 2;

export class Positions {
  private numbers: Float32Array;
  private starts: number[];
  private end: number;
  /** By field, its size for one position, move or item. */
  private readonly widths: readonly number[];

  constructor(
    readonly fields: readonly Field[],
    packed?: PackedPositions,
  ) {
    this.numbers = packed?.numbers ?? new Float32Array(1024);
    this.starts = [...(packed?.starts ?? [])];
    this.end = packed?.numbers.length ?? 0;
    this.widths = fields.map(({ shape, isMask }) => (isMask ? 0 : sizeOf(shape)));
  }

  get count(): number {
    return this.starts.length;
  }

  get bytes(): number {
    return this.numbers.byteLength;
  }

  clear(): void {
    this.starts.length = 0;
    this.end = 0;
  }

  /** Copies a position in, and returns its index. A field that is not given is all 0. */
  add(parts: object, moves: number, items: number): number {
    const { fields } = this;
    let size = HEADER;
    for (let field = 0; field < fields.length; field++) size += this.sizeOf(field, moves, items);
    if (this.end + size > this.numbers.length) {
      const larger = new Float32Array(2 * (this.end + size));
      larger.set(this.numbers);
      this.numbers = larger;
    }
    const { numbers } = this;
    numbers[this.end] = moves;
    numbers[this.end + 1] = items;
    let at = this.end + HEADER;
    for (let field = 0; field < fields.length; field++) {
      const length = this.sizeOf(field, moves, items);
      if (length === 0) continue;
      const part = (parts as Partial<Record<string, Float32Array>>)[fields[field].name];
      if (part) numbers.set(part.length === length ? part : part.subarray(0, length), at);
      else numbers.fill(0, at, at + length);
      at += length;
    }
    this.starts.push(this.end);
    this.end = at;
    return this.count - 1;
  }

  moveCount(index: number): number {
    return this.numbers[this.starts[index]];
  }

  itemCount(index: number): number {
    return this.numbers[this.starts[index] + 1];
  }

  /** One field of one position. It can be written to, until the next is added. */
  view(index: number, name: string): Float32Array {
    const [moves, items] = [this.moveCount(index), this.itemCount(index)];
    let at = this.starts[index] + HEADER;
    let field = 0;
    for (; this.fields[field].name !== name; field++) at += this.sizeOf(field, moves, items);
    return this.numbers.subarray(at, at + this.sizeOf(field, moves, items));
  }

  /** Copies a position into a row of each field's tensor. */
  copyInto(index: number, tensors: readonly Tensor[], row: number): void {
    const { fields, numbers } = this;
    const moves = this.moveCount(index);
    const items = this.itemCount(index);
    let at = this.starts[index] + HEADER;
    for (let field = 0; field < fields.length; field++) {
      const { data, dims } = tensors[field];
      const start = (row * data.length) / dims[0];
      const length = this.sizeOf(field, moves, items);
      if (length > 0) data.set(numbers.subarray(at, at + length), start);
      else if (fields[field].isMask)
        data.fill(1, start, start + (fields[field].per === 'move' ? moves : items));
      at += length;
    }
  }

  /** They must all have the same fields. */
  static join(parts: readonly Positions[]): PackedPositions {
    const numbers = new Float32Array(parts.reduce((sum, { end }) => sum + end, 0));
    const starts: number[] = [];
    let offset = 0;
    for (const part of parts) {
      numbers.set(part.numbers.subarray(0, part.end), offset);
      for (const start of part.starts) starts.push(offset + start);
      offset += part.end;
    }
    return { numbers, starts };
  }

  private sizeOf(field: number, moves: number, items: number): number {
    const { per } = this.fields[field];
    return this.widths[field] * (per === 'position' ? 1 : per === 'move' ? moves : items);
  }
}

/** A position, by where it is kept. */
export interface PositionAt {
  readonly from: Positions;
  readonly index: number;
}

/** Pads positions with zeros to one size. Each batch takes over the memory of the one before. */
export class Collator {
  private memory = new Float32Array(0);

  constructor(private readonly fields: readonly Field[]) {}

  collate(positions: readonly PositionAt[]): Record<string, Tensor> {
    // An empty axis is more than some models and devices can take.
    let moves = 1;
    let items = 1;
    for (const { from, index } of positions) {
      moves = Math.max(moves, from.moveCount(index));
      items = Math.max(items, from.itemCount(index));
    }
    const shapes = this.fields.map((field) => dimsOf(field, positions.length, moves, items));
    const size = shapes.reduce((sum, dims) => sum + sizeOf(dims), 0);
    if (size > this.memory.length) this.memory = new Float32Array(2 * size);
    else this.memory.fill(0, 0, size);
    const named: Record<string, Tensor> = {};
    let end = 0;
    const tensors = shapes.map((dims, field) => {
      const start = end;
      end += sizeOf(dims);
      const tensor = { dims, data: this.memory.subarray(start, end) };
      named[this.fields[field].name] = tensor;
      return tensor;
    });
    for (let row = 0; row < positions.length; row++)
      positions[row].from.copyInto(positions[row].index, tensors, row);
    return named;
  }
}
