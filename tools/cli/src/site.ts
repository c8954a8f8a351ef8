// Bundles games for browsers: for the arena's pages, and into a page of their own.
import { existsSync, realpathSync } from 'node:fs';
import type { Site } from '@agon/arena/server';
import { InputError } from '@agon/engine';
import type { BuildFailure, BuildOptions, Plugin } from 'esbuild';
import { inPackage } from './installation.ts';
import { isPath } from './load-game.ts';

const DRAWING_ENDINGS = ['tsx', 'jsx', 'ts', 'js'];
/** The parts of the SDK that are the app's own modules. */
const SHARED = ['drawing', 'jsx-runtime'];

export const inWeb = (path: string) => inPackage(`dist/web/${path}`);

/** That of my-game.ts is my-game.drawing.tsx, which keeps it out of the bots and the referee. */
export function drawingFileOf(gameFile: string): string | undefined {
  const stem = gameFile.replace(/\.[^.]+$/, '');
  return DRAWING_ENDINGS.map((ending) => `${stem}.drawing.${ending}`).find(existsSync);
}

/** The source of a module that exports `game`, and `drawing` if there is one. */
function gameEntry(spec: string): string {
  if (!isPath(spec)) return `export * from ${JSON.stringify(inWeb(`assets/games/${spec}.js`))};`;
  return Object.entries({ game: spec, drawing: drawingFileOf(spec) })
    .map(([name, file]) =>
      file ? `export { default as ${name} } from ${JSON.stringify(realpathSync(file))};` : '',
    )
    .join('\n');
}

function agonPlugin(spec: string, isServed: boolean): Plugin {
  return {
    name: 'agon',
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^agon:game$/ }, () => ({ path: 'game', namespace: 'agon' }));
      onLoad({ filter: /./, namespace: 'agon' }, () => ({
        contents: gameEntry(spec),
        resolveDir: inWeb(''),
      }));
      onResolve({ filter: /^agon(\/|$)/ }, ({ path }) => {
        const name = path.slice('agon/'.length) || 'index';
        if (SHARED.includes(name) && isServed)
          return { path: `/assets/${name}.js`, external: true };
        const file = inWeb(`${SHARED.includes(name) ? 'assets' : 'sdk'}/${name}.js`);
        return existsSync(file)
          ? { path: file }
          : { errors: [{ text: `A browser has no ${path}` }] };
      });
    },
  };
}

const ENTRIES = {
  served: "export * from 'agon:game';",
  alone: `import { show } from './assets/standalone.js';
    import * as script from 'agon:game';
    show(script);`,
  reported: `import { show } from './assets/report-file.js';
    import * as script from 'agon:game';
    show(script);`,
  gameless: "import { show } from './assets/report-file.js'; show();",
  rehearsed: `export { rehearse } from './assets/rehearsal.js';
    export * as script from 'agon:game';`,
};

/**
 * A `served` script imports from the arena's assets. An `alone` one has the viewer too, a `reported`
 * one a report's views as well, and a `gameless` one only those. A `rehearsed` one has what tries it in Node.
 */
export async function bundleForBrowser(spec: string, kind: keyof typeof ENTRIES) {
  const { build, formatMessages } = await import('esbuild');
  const options = {
    stdin: { contents: ENTRIES[kind], resolveDir: inWeb('') },
    bundle: true,
    // A plug-in keeps its names, which its errors quote.
    minifyWhitespace: true,
    minifyIdentifiers: !isPath(spec),
    sourcemap: kind === 'rehearsed' && 'inline',
    write: false,
    format: kind === 'served' || kind === 'rehearsed' ? 'esm' : 'iife',
    target: 'es2023',
    legalComments: 'none',
    logLevel: 'silent',
    // The user's tsconfig.json may be for another framework, or missing.
    tsconfigRaw: { compilerOptions: { jsx: 'react-jsx', jsxImportSource: 'agon' } },
    plugins: [agonPlugin(spec, kind === 'served')],
  } satisfies BuildOptions;
  const { outputFiles } = await build(options).catch(async (failure: BuildFailure) => {
    if (!failure.errors) throw failure;
    const errors = failure.errors.map((error) => ({ ...error, notes: [] }));
    const cause = (await formatMessages(errors, { kind: 'error' })).join('').trimEnd();
    throw new InputError(`${spec} does not build for a browser.`, { cause });
  });
  return outputFiles[0].text;
}

export const site: Site = {
  folder: inWeb(''),
  scriptFor: async (spec) =>
    isPath(spec)
      ? { code: await bundleForBrowser(spec, 'served') }
      : { path: `/assets/games/${spec}.js` },
};
