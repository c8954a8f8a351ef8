// Puts this platform's part of ONNX Runtime into dist/. As a dependency it would bring five
// platforms with it, and download CUDA as it is installed.
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { root } from './install.mjs';

const manifestOf = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

function copy(from, to, parts) {
  for (const part of parts.filter((it) => existsSync(join(from, it)))) {
    const filter = (path) => !/\.(map|ts)$|_providers_/.test(path);
    cpSync(join(from, part), join(to, part), { recursive: true, dereference: true, filter });
  }
  // Last, since it marks the copy as whole.
  const { name, version, license, repository, main, type, exports } = manifestOf(from);
  const manifest = { name, version, license, repository, main, type, exports };
  writeFileSync(join(to, 'package.json'), JSON.stringify(manifest));
}

const entry = createRequire(join(root, 'packages/bots/')).resolve('onnxruntime-node');
const source = dirname(dirname(entry));
const target = join(root, 'dist/node_modules/onnxruntime-node');
const isCopied =
  existsSync(join(target, 'package.json')) &&
  manifestOf(target).version === manifestOf(source).version;

if (!isCopied) {
  rmSync(target, { recursive: true, force: true });
  const common = 'onnxruntime-common';
  copy(join(source, '..', common), join(target, 'node_modules', common), ['dist/cjs']);
  copy(source, target, ['dist', `bin/napi-v6/${process.platform}/${process.arch}`]);
}
