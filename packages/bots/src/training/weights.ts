// A network's weights as one array, and as a model that plays.
import type { Random } from '@agon/engine';
import type { Card } from '../neural/card.ts';
import { sizeOf } from '../neural/fields.ts';
import { type Design, layOut, type Weight } from './architecture.ts';
import { OnnxGraph } from './onnx-graph.ts';
import { Tape } from './tape.ts';

/** In the order of the array. */
export function weightsOf(design: Design): (Weight & { start: number; end: number })[] {
  const weights: (Weight & { start: number; end: number })[] = [];
  layOut(design, new Tape(new OnnxGraph()), (weight) => {
    const start = weights.at(-1)?.end ?? 0;
    weights.push({ ...weight, start, end: start + sizeOf(weight.shape) });
    return weight;
  });
  return weights;
}

export function firstWeights(design: Design, random: Random): Float32Array {
  // An even draw from this range has a standard deviation of 1.
  const draw = () => Math.sqrt(3) * (2 * random.fraction() - 1);
  return Float32Array.from(
    weightsOf(design).flatMap(({ shape, spread }) =>
      Array.from({ length: sizeOf(shape) }, () => spread * draw()),
    ),
  );
}

export function exportModel(design: Design, values: Float32Array, card?: Card): Uint8Array {
  const graph = new OnnxGraph();
  let end = 0;
  const { policy, value, beliefs } = layOut(design, new Tape(graph), ({ name, shape }) => {
    const start = end;
    end += sizeOf(shape);
    return { name: graph.floats(values.subarray(start, end), shape, `weights.${name}`), shape };
  });
  graph.output('policy', policy.shape, policy.name);
  graph.output('value', value.shape, graph.op('Sigmoid', [value.name]));
  if (beliefs) graph.output('beliefs', beliefs.shape, graph.op('Sigmoid', [beliefs.name]));
  return graph.toModel(card);
}
