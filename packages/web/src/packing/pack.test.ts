import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { zipSync } from 'fflate';
import { packTar, unpackTar } from 'modern-tar';
import { draftOf, packDraft } from './pack.ts';

const LIMITS = { packedMiB: 1, unpackedMiB: 2, files: 10 };
const bytesOf = (text) => new TextEncoder().encode(text);
const pick = (files) => Object.entries(files).map(([path, it]) => ({ path, file: new Blob([it]) }));
const zipOf = (files, options) =>
  zipSync(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [name, bytesOf(text)])),
    options,
  );
/** With the byte at an offset from a text made one less. */
function damaged(text, offset) {
  const zip = Buffer.from(zipOf({ 'bot.py': 'print(1)'.repeat(9) }, { level: offset && 6 }));
  zip[zip.indexOf(text) + offset]--;
  return zip;
}
const tarOf = (files, header) =>
  packTar(
    Object.entries(files).map(([name, body]) => ({
      header: { name, size: body.length, ...header },
      body,
    })),
  );

async function pack(files) {
  const draft = await draftOf(pick(files), LIMITS);
  return Buffer.from(await (await packDraft(draft, draft.mains[0], LIMITS)).arrayBuffer());
}

async function unpacked(files, read = ({ data }) => new TextDecoder().decode(data)) {
  const entries = await unpackTar(new Uint8Array(gunzipSync(await pack(files))));
  return Object.fromEntries(entries.map((entry) => [entry.header.name, read(entry)]));
}

const BOT = { 'aid.py': 'a', 'bot.py': 'b', 'data/weights.txt': 'c' };
const under = (prefix, files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [prefix + name, text]));

test('a bot is the same bytes however it is picked, without its secrets', async () => {
  const cluttered = { '.env': 'key', '.git/HEAD': 'x', '__pycache__/aid.pyc': 'x', ...BOT };
  const ofMac = { ...under('bot/', cluttered), 'bot/': '', '__MACOSX/bot/._bot.py': 'x' };
  const ofWindows = {
    'b\\b\\data\\': '',
    'b\\b\\bot.py': 'b',
    'b\\b\\aid.py': 'a',
    'b\\b\\data\\weights.txt': 'c',
  };
  expect(await unpacked(BOT)).toEqual({ 'agon.yaml': 'main: "bot.py"\n', ...BOT });
  for (const picked of [
    under('my bot/', cluttered),
    { 'bot.zip': zipOf(ofMac) },
    { 'BOT.ZIP': zipOf(ofWindows) },
    { 'bot.tar.gz': gzipSync(await tarOf(under('./', cluttered))) },
    { 'bot.tgz': await tarOf(BOT) },
  ])
    expect((await pack(picked)).equals(await pack(BOT))).toBe(true);
});

test("a zip's names are UTF-8 even if it does not say so", async () => {
  const zip = Buffer.from(zipOf({ 'böt.py': 'b' }));
  for (const flags of [7, zip.indexOf('PK\x01\x02') + 9]) zip[flags] = 0;
  expect(Object.keys(await unpacked({ 'bot.zip': zip }))).toEqual(['agon.yaml', 'böt.py']);
});

test('a manifest is kept, and programs can be run', async () => {
  const modeOf = ({ header }) => header.mode;
  const files = { 'agon.yaml': 'run: ./go', go: '#!/bin/sh', engine: '\x7fELF', 'notes.py': '' };
  expect(await unpacked(files, modeOf)).toEqual({
    'agon.yaml': 0o644,
    go: 0o755,
    engine: 0o755,
    'notes.py': 0o644,
  });
  const zip = zipOf({ 'agon.yaml': 'run: ./go', go: 'echo' }, { os: 3, attrs: 0o100755 << 16 });
  expect((await unpacked({ 'bot.zip': zip }, modeOf)).go).toBe(0o755);
});

const HUGE = ' '.repeat(3 * 2 ** 20);
const many = Object.fromEntries(Array.from({ length: 11 }, (_, at) => [`${at}.py`, '']));

test.each([
  ['too many files', () => many, /limit of 10 files/],
  ['a large file', () => ({ 'bot.py': HUGE }), /2 MiB unpacked/],
  ['a zip bomb', () => ({ 'a.zip': zipOf({ 'bot.py': HUGE }) }), /2 MiB unpacked/],
  [
    'a tar bomb',
    async () => ({ 'a.tgz': gzipSync(await tarOf({ '.x': HUGE })) }),
    /2 MiB unpacked/,
  ],
  ['a path that climbs', () => ({ 'a.zip': zipOf({ '../bot.py': '' }) }), /has "\.\."/],
  [
    'a link in a zip',
    () => ({ 'a.zip': zipOf(BOT, { os: 3, attrs: 0o120777 << 16 }) }),
    /is a link/,
  ],
  [
    'a link in a tar',
    async () => ({ 'a.tar': await tarOf({ a: '' }, { type: 'symlink', linkname: 'b' }) }),
    /is a link/,
  ],
  ['a zip with a changed byte', () => ({ 'a.zip': damaged('print', 0) }), /cannot be read/],
  [
    'a zip that understates a size',
    () => ({ 'a.zip': damaged('PK\x01\x02', 24) }),
    /cannot be read/,
  ],
  ['a cut zip', () => ({ 'a.zip': zipOf(BOT).subarray(0, 99) }), /"a.zip" cannot be read/],
  [
    'a cut tar',
    async () => ({ 'a.tgz': gzipSync(await tarOf(BOT)).subarray(0, 60) }),
    /cannot be read/,
  ],
  ['nothing but secrets', () => ({ '.env': '' }), /no file to upload/],
  ['no script', () => ({ 'Bot.java': '' }), /has no agon\.yaml/],
])('%s is refused before anything is packed', async (_, make, message) => {
  await expect(draftOf(pick(await make()), LIMITS)).rejects.toThrow(message);
});
