// Where the package's own files are. This code runs from dist/cli.
import { fileURLToPath } from 'node:url';
import type { Sdk } from '@agon/arena';
import { catalog } from './catalog.ts';

export const inPackage = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const sdkModule = (name: string) => inPackage(`dist/sdk/${name}.js`);

export const sdk: Sdk = {
  folder: inPackage('dist/sdk'),
  botRuntime: sdkModule('bot-runtime'),
  modules: {
    agon: sdkModule('index'),
    ...Object.fromEntries(
      ['testing', ...catalog.map(({ game }) => game.id)].map((name) => [
        `agon/${name}`,
        sdkModule(name),
      ]),
    ),
  },
};
