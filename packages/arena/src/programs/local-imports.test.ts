import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { withLocalImports } from './local-imports.ts';

const folder = mkdtempSync(join(tmpdir(), 'agon-imports-'));
afterAll(() => rmSync(folder, { recursive: true }));

const FILES = {
  'bot.ts': "import a from './lib/a.js';\nimport 'agon';\nconst w = require('./weights.json');",
  'lib/a.ts': "export * from '../bot.ts';\nawait import('./deep');",
  'lib/deep/index.mjs': '',
  'weights.json': '',
  'bot.py': 'import os, helper as h\nif True:\n    from brain.net import Net',
  'helper.py': 'import bot',
  'brain/net.py': 'from . import layers',
  'brain/layers.py': '',
  'rival.py': '',
};
for (const [name, text] of Object.entries(FILES)) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), text);
}

test.each([
  ['bot.ts', 'bot.ts lib/a.ts weights.json lib/deep/index.mjs'],
  ['bot.py', 'bot.py helper.py brain/layers.py brain/net.py'],
])('%s brings what it imports, and nothing else', (file, expected) => {
  const found = withLocalImports(join(folder, file));
  expect(found.map((path) => relative(folder, path)).join(' ')).toBe(expected);
});
