import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InputError, parseOptions } from '@agon/engine';
import * as z from 'zod';
import { MANIFEST, missingManifest } from './bot-files.ts';
import { readYamlMap } from './yaml-file.ts';

const text = z.string().min(1).optional();
const schema = z.object({ main: text, run: text, build: text, protocol: text });

export type Manifest = z.infer<typeof schema>;

export async function readManifest(folder: string): Promise<Manifest> {
  const path = join(folder, MANIFEST);
  if (!existsSync(path)) throw missingManifest(folder);
  const manifest = parseOptions(schema, await readYamlMap(path), path);
  if ((manifest.main === undefined) === (manifest.run === undefined)) {
    throw new InputError(
      `${path}: give either main (a .ts, .js, .py or .onnx file) or run (a command)`,
    );
  }
  return manifest;
}
