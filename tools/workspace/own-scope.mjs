// V8 folds the variables of a function's scope into optimised code as constants, but not those of a
// module's. The GVGP forward model reads its typed arrays from such variables at every step, and runs
// twice as fast inside a function. The function survives when a user's bot is bundled with the SDK.
import { dirname } from 'node:path';
import { build } from 'esbuild';

const IMPORT = /^import\s[^;]*;$/gm;
const EXPORTS = /^export \{([^}]*)\};\s*$/m;

/** An esbuild plugin that puts the whole package behind each matching entry point in one function. */
export const ownScope = (filter) => ({
  name: 'own-scope',
  setup({ onLoad, initialOptions: { format, target, minifySyntax } }) {
    onLoad({ filter }, async ({ path }) => {
      const options = { format, target, minifySyntax, packages: 'external' };
      const { outputFiles } = await build({
        ...options,
        entryPoints: [path],
        bundle: true,
        write: false,
      });
      return { contents: enclose(outputFiles[0].text), resolveDir: dirname(path) };
    });
  },
});

function enclose(code) {
  const exported = EXPORTS.exec(code)[1]
    .split(',')
    .map((entry) => entry.trim().split(' as '))
    .map(([local, name = local]) => ({ local, name }));
  const fields = exported.map(({ local, name }) => `${name}: ${local}`);
  const body = code.replace(IMPORT, '').replace(EXPORTS, () => `return { ${fields.join(', ')} };`);
  // Marked as pure, all of it is left out of a bundle that uses none of it.
  return [
    ...(code.match(IMPORT) ?? []),
    `const scope = /* @__PURE__ */ (() => {\n${body}\n})();`,
    ...exported.map(
      ({ name }) => `export const ${name} = /* @__PURE__ */ Reflect.get(scope, '${name}');`,
    ),
  ].join('\n');
}
