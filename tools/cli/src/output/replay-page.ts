// One HTML file that holds a replay, its game and the viewer.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { encodeReplay, type Replay } from '@agon/engine';
import { bundleForBrowser, inWeb } from '../site.ts';

const escaped = (text: string) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
const sourceOf = (text: string) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/** With a `turn`, it opens paused there. */
export async function replayPage(replay: Replay, gameSpec: string, turn?: number): Promise<string> {
  // esbuild breaks up "</script" but not "<!--", which can also keep a script from ending.
  const script = (await bundleForBrowser(gameSpec, 'alone')).replaceAll('<!--', '\\x3c!--');
  const styles = readFileSync(inWeb('assets/standalone.css'), 'utf8');
  const icon = readFileSync(inWeb('assets/icon.svg'), 'base64');
  const policy = `default-src 'none'; script-src ${sourceOf(script)}; style-src ${sourceOf(styles)}; img-src data:; base-uri 'none'; form-action 'none'`;
  const title = `${replay.game.id}: ${[...new Set(replay.players)].join(', ')}`;
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="content-security-policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${escaped(title)}</title>
<link rel="icon" href="data:image/svg+xml;base64,${icon}">
<body>
<p id="stand-in" class="loading">This is a replay of Agon's. If it does not open, JavaScript is off or the file is damaged.</p>
<style>${styles}</style>
<script>${script}</script>
<script id="replay" type="application/gzip" data-turn="${turn ?? ''}">${gzipSync(encodeReplay(replay)).toString('base64')}</script>
`;
}
