import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { InputError, parseOptions } from '@agon/engine';
import * as z from 'zod';
import { readYamlMap } from './yaml-file.ts';

const schema = z.object({
  paths: z.array(z.string().min(1)).default([]),
  env: z.record(z.string().regex(/^\w+$/), z.string()).default({}),
  version: z.string().min(1).optional(),
});

/** A language or library that an organiser offers: what to mount, and a command that prints its version. */
export type Runtime = z.infer<typeof schema> & { readonly name: string };

export async function readRuntimes(file: string): Promise<Runtime[]> {
  return Object.entries(await readYamlMap(file)).map(([name, fields]) => {
    if (typeof fields !== 'object' || fields === null || Array.isArray(fields)) {
      throw new InputError(`${file}: ${name} needs indented lines for its paths, env or version`);
    }
    const runtime = parseOptions(schema, fields as Record<string, unknown>, `${file} ${name}`);
    const paths = runtime.paths.map((path) => resolve(dirname(file), path));
    const missing = paths.find((path) => !existsSync(path));
    if (missing) throw new InputError(`${file}: ${name} needs ${missing}, which does not exist`);
    return { ...runtime, name, paths };
  });
}
