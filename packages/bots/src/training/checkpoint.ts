// A run's state, and its file: JSON, with each array of weights as base64 of little-endian float32.
import { describeMismatch, InputError } from '@agon/engine';
import * as z from 'zod';
import type { Verdict } from './course.ts';
import type { LearnerState } from './learner.ts';
import type { Losses } from './losses.ts';

/** A point on the learning curves. Counts and times are since the start. */
export interface Generation extends Partial<Losses> {
  readonly generation: number;
  readonly seconds: number;
  readonly games: number;
  readonly examples: number;
  readonly result?: number;
  readonly score?: number;
  readonly verdict?: Verdict;
}

/** All that a run needs in order to go on, but for its examples. */
export interface Checkpoint {
  readonly learner: LearnerState;
  /** The last network to pass the gate. */
  best: { readonly weights: Float32Array; readonly generation: number };
  readonly curve: Generation[];
}

export interface SavedRun {
  /** Whatever its owner needs in order to set the run up again, as plain data. */
  readonly settings: object;
  /** Tells this network from one of another shape or game. */
  readonly network: string;
  readonly checkpoint: Checkpoint;
}

const FORMAT = { format: 'agon-checkpoint', version: 1 } as const;

const floats = z.codec(
  z.base64(),
  z.custom<Float32Array>(
    (it) => (it as Float32Array).every(Number.isFinite),
    'A weight is no number',
  ),
  {
    decode: (text) => new Float32Array(z.util.base64ToUint8Array(text).buffer),
    encode: (values) => z.util.uint8ArrayToBase64(new Uint8Array(values.slice().buffer)),
  },
);
const count = z.int().min(0);
const figure = z.number().optional();

const file = z.object({
  format: z.literal(FORMAT.format),
  version: z.literal(FORMAT.version),
  settings: z.looseObject({}),
  network: z.string(),
  checkpoint: z
    .object({
      learner: z.object({
        steps: count,
        weights: floats,
        momentum: floats,
        variance: floats,
        average: floats,
      }),
      best: z.object({ weights: floats, generation: count }),
      curve: z.array(
        z.object({
          generation: count,
          seconds: z.number(),
          games: count,
          examples: count,
          result: figure,
          score: figure,
          policyLoss: figure,
          agreement: figure,
          valueLoss: figure,
          beliefLoss: figure,
          verdict: z.object({ isBetter: z.boolean(), mark: z.number(), games: count }).optional(),
        }),
      ),
    })
    .refine(
      ({ learner: { weights, momentum, variance, average }, best }) =>
        [momentum, variance, average, best.weights].every(
          ({ length }) => length === weights.length,
        ),
      'Its arrays differ in length',
    ),
});

export const packCheckpoint = (run: SavedRun) =>
  JSON.stringify(file.encode({ ...FORMAT, ...run, settings: { ...run.settings } }));

export function unpackCheckpoint(text: string, name: string): SavedRun {
  try {
    return file.parse(JSON.parse(text));
  } catch (error) {
    const cause = error instanceof z.ZodError ? `: ${describeMismatch(error)}` : '';
    throw new InputError(`${name} is not a checkpoint of this Agon's, or is damaged${cause}.`);
  }
}
