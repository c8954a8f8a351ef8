import { Packr } from 'msgpackr/pack';

// Standard msgpack only, so that any language reads it, and no references, so that a small file
// cannot stand for a huge or circular value.
const codec = new Packr({
  useRecords: false,
  structuredClone: false,
  encodeUndefinedAsNil: true,
  variableMapSize: true,
  // A bot's note may have any key.
  useToJSON: false,
});

export function encode(value: unknown): Uint8Array {
  return codec.pack(value);
}

/** Whether two values are the same plain data. */
export function sameData(a: unknown, b: unknown): boolean {
  const first = encode(a);
  const second = encode(b);
  return first.length === second.length && first.every((byte, at) => byte === second[at]);
}
