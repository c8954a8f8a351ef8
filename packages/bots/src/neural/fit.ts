// Whether a model has the tensors of an encoding, and what to tell its author if not.
import type { Layout } from '@agon/engine';
import { type Field, inputsOf, namedDimsOf, outputsOf, VALUE } from './fields.ts';
import type { Port, Session } from './session.ts';

type Ports = Pick<Session, 'inputs' | 'outputs'>;

const portOf = (field: Field): Port => ({
  name: field.name,
  type: 'float32',
  shape: namedDimsOf(field),
});

const show = ({ type, shape }: Port) => `${type} [${shape.map((it) => it || '?').join(', ')}]`;

/** An output's sizes are checked when it comes, since exporters often declare those of their example. */
function objectionTo(port: Port, fields: readonly Field[], kind: string): string | undefined {
  const field = fields.find(({ name }) => name === port.name);
  if (!field) return `has an ${kind} named ${port.name}, which is not one of the game's`;
  const expected = portOf(field);
  const found = `has the ${kind} ${port.name} as ${show(port)}, not ${show(expected)}`;
  if (port.type !== expected.type) return found;
  if (port.shape.length === 0) return undefined;
  const isColumn = field === VALUE && port.shape.length === 2 && port.shape[1] === 1;
  if (port.shape.length !== expected.shape.length && !isColumn) return found;
  if (kind === 'output') return undefined;
  const fixed = [...port.shape.entries()].filter(([, size]) => typeof size === 'number');
  const wrong = fixed.filter(([axis, size]) => size !== expected.shape[axis]);
  if (wrong.length === 0) return undefined;
  const isOnlyFixed = wrong.every(([axis]) => typeof expected.shape[axis] === 'string');
  return isOnlyFixed ? `${found}. The named sizes vary, so export them as dynamic axes` : found;
}

/** Follows the model's name. A model may leave out any input, and all outputs but one. */
export function misfitOf({ inputs, outputs }: Ports, layout: Layout): string | undefined {
  const known = outputs.filter((port) => outputsOf(layout).some(({ name }) => name === port.name));
  return [
    ...inputs.map((port) => objectionTo(port, inputsOf(layout), 'input')),
    ...known.map((port) => objectionTo(port, outputsOf(layout), 'output')),
    known.length === 0 ? 'has no output named policy or value' : undefined,
  ].find(Boolean);
}

export function describePorts({ inputs, outputs }: Ports): string {
  const width = Math.max(...[...inputs, ...outputs].map(({ name }) => name.length));
  const line = (kind: string) => (port: Port) =>
    `  ${kind} ${port.name.padEnd(width)}  ${show(port)}`;
  return [...inputs.map(line('input ')), ...outputs.map(line('output'))].join('\n');
}

export const describeLayout = (layout: Layout) =>
  describePorts({ inputs: inputsOf(layout).map(portOf), outputs: outputsOf(layout).map(portOf) });
