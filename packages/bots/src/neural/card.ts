// What a model says of itself, in the ONNX file's metadata. All of it is optional.
import { InputError } from '@agon/engine';
import onnxProto from 'onnx-proto';

const PREFIX = 'agon.';
const KEYS = ['game', 'encoding', 'task', 'scale', 'temperature', 'command'] as const;

export type Card = { readonly [Key in (typeof KEYS)[number]]?: string };

export function entriesOf(card: Card): { key: string; value: string }[] {
  return KEYS.flatMap((key) => {
    const value = card[key];
    return value === undefined ? [] : { key: PREFIX + key, value };
  });
}

export function readCard(model: Uint8Array, name: string): Card {
  try {
    const { graph, metadataProps } = onnxProto.onnx.ModelProto.decode(model);
    if (graph) {
      const values = new Map(metadataProps.map(({ key, value }) => [key, value ?? undefined]));
      return Object.fromEntries(KEYS.map((key) => [key, values.get(PREFIX + key)]));
    }
  } catch {
    // What the decoder has to say of offsets and wire types would help nobody.
  }
  throw new InputError(`${name} is not an ONNX model, or is cut short.`);
}
