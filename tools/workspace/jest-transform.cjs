const { transformSync } = require('esbuild');

// In jest's context every look-up of a global calls into Node, which halves the speed of a search.
const banner =
  'const { Array, Error, Float32Array, Float64Array, Infinity, Int32Array, JSON, Map, Math, NaN, Number, Object, Set, String, Uint8Array } = globalThis;';

module.exports = {
  process: (source, sourcefile) =>
    transformSync(source, {
      loader: 'ts',
      format: 'esm',
      target: 'node20',
      sourcemap: 'inline',
      sourcefile,
      banner,
    }),
};
