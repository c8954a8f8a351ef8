// Writes ONNX models.
import onnxProto, { type onnx as Onnx } from 'onnx-proto';
import { type Card, entriesOf } from '../neural/card.ts';

const { ModelProto, TensorProto, AttributeProto } = onnxProto.onnx;
const { FLOAT, INT64 } = TensorProto.DataType;
const { INT, INTS } = AttributeProto.AttributeType;

export const TO_FLOAT = { to: FLOAT };
export const TO_INTEGER = { to: INT64 };

/** A size that varies is text. */
export type Shape = readonly (number | string)[];

function declare(name: string, shape: Shape): Onnx.IValueInfoProto {
  const dim = shape.map((it) => (typeof it === 'number' ? { dimValue: it } : { dimParam: it }));
  return { name, type: { tensorType: { elemType: FLOAT, shape: { dim } } } };
}

/** Its methods return the name of what they add. */
export class OnnxGraph {
  private readonly nodes: Onnx.INodeProto[] = [];
  private readonly initializers: Onnx.ITensorProto[] = [];
  private readonly inputs: Onnx.IValueInfoProto[] = [];
  private readonly outputs: Onnx.IValueInfoProto[] = [];

  input(name: string, shape: Shape): string {
    this.inputs.push(declare(name, shape));
    return name;
  }

  output(name: string, shape: Shape, source: string): void {
    this.nodes.push({ opType: 'Identity', input: [source], output: [name] });
    this.outputs.push(declare(name, shape));
  }

  floats(values: Float32Array, dims: readonly number[], name = this.newName()): string {
    const rawData = new Uint8Array(values.slice().buffer);
    this.initializers.push({ name, dims: [...dims], dataType: FLOAT, rawData });
    return name;
  }

  scalar(value: number): string {
    return this.floats(Float32Array.of(value), []);
  }

  /** Such as a shape, or axes. A lone number is a scalar. */
  integers(values: number | readonly number[]): string {
    const name = this.newName();
    const dims = typeof values === 'number' ? [] : [values.length];
    this.initializers.push({ name, dims, dataType: INT64, int64Data: [values].flat() });
    return name;
  }

  op(
    opType: string,
    input: readonly string[],
    attributes: Readonly<Record<string, number | readonly number[]>> = {},
  ): string {
    const output = this.newName();
    const attribute = Object.entries(attributes).map(([name, value]) =>
      typeof value === 'number'
        ? { name, type: INT, i: value }
        : { name, type: INTS, ints: [...value] },
    );
    this.nodes.push({ opType, input: [...input], output: [output], attribute });
    return output;
  }

  /** Leaves out whatever no output needs. */
  toModel(card: Card = {}): Uint8Array {
    const needed = new Set(this.outputs.map(({ name }) => name));
    for (const { input, output } of this.nodes.toReversed())
      if (needed.has(output?.[0])) for (const name of input ?? []) needed.add(name);
    const isNeeded = ({ name }: { name?: string | null }) => needed.has(name);
    const graph = {
      name: 'network',
      node: this.nodes.filter(({ output }) => needed.has(output?.[0])),
      initializer: this.initializers.filter(isNeeded),
      input: this.inputs.filter(isNeeded),
      output: this.outputs,
    };
    const opsetImport = [{ version: 17 }];
    const metadataProps = entriesOf(card);
    const model = { irVersion: 8, producerName: 'agon', opsetImport, graph, metadataProps };
    // A copy, since the encoder's buffer may be part of a pool.
    return new Uint8Array(ModelProto.encode(model).finish());
  }

  private newName(): string {
    return `t${this.nodes.length + this.initializers.length}`;
  }
}
