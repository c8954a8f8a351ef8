// A bot's notes as sound, after Horswill's "Sonification of Character Reasoning" (Dagstuhl report
// 15051, section 4.4): each thing that is noted is a short grain of frequency-modulated tone.

export interface Grain {
  readonly carrierHz: number;
  /** The modulator's frequency, as a multiple of the carrier's. */
  readonly ratio: number;
  /** How far it bends the carrier, as a multiple of its own frequency. */
  readonly depth: number;
}

/** More would blur into noise. */
const MOST_GRAINS = 24;

export const FAULT_GRAINS: readonly Grain[] = Array.from({ length: 6 }, () => ({
  carrierHz: 150,
  ratio: Math.SQRT2,
  depth: 12,
}));

/** From 0 to 1. */
function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (const character of text.slice(0, 200))
    hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return (Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) >>> 0) / 2 ** 32;
}

/** From 0 to 1, rising with the number. Most of the range goes to those from -1 to 1. */
function heightOf(value: number): number {
  const size = Math.abs(value) <= 1 ? Math.abs(value) : 1 + Math.log10(Math.abs(value)) / 3;
  return 0.5 + 0.5 * Math.tanh(0.6 * Math.sign(value) * size);
}

/** A field's name gives a grain its timbre, and its value the pitch. */
export function grainsOf(note: unknown): Grain[] {
  const grains: Grain[] = [];
  const visit = (value: unknown, field: string) => {
    if (typeof value === 'object' && value !== null) {
      for (const [key, part] of Object.entries(value)) {
        if (grains.length < MOST_GRAINS) visit(part, Array.isArray(value) ? field : key);
      }
      return;
    }
    const height = typeof value === 'number' ? heightOf(value) : hashOf(String(value));
    grains.push({
      carrierHz: 200 * 2 ** (4 * height),
      ratio: 0.5 + 3 * hashOf(field),
      depth: 4 * hashOf(`${field} depth`),
    });
  };
  visit(note, '');
  return grains;
}
