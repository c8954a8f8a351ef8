// An HTML file that holds all that it needs, and may reach nothing else.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { inWeb } from '../site.ts';

const escaped = (text: string) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
const sourceOf = (text: string) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/** An element that holds data for the page's script. Each of the `facts` becomes a `data-` attribute. */
export function packed(id: string, data: Uint8Array | string, facts: Record<string, string> = {}) {
  const more = Object.entries(facts).map(([name, text]) => ` data-${name}="${escaped(text)}"`);
  return `<script id="${id}" type="application/gzip"${more.join('')}>${gzipSync(data).toString('base64')}</script>`;
}

interface LonePage {
  readonly kind: 'replay' | 'report';
  readonly title: string;
  readonly code: string;
  /** Each is `packed`. */
  readonly data: readonly string[];
}

const SHEETS = { replay: 'assets/standalone.css', report: 'assets/report-file.css' };

export function lonePage({ kind, title, code, data }: LonePage): string {
  // esbuild breaks up "</script" but not "<!--", which can also keep a script from ending.
  const script = code.replaceAll('<!--', '\\x3c!--');
  const styles = readFileSync(inWeb(SHEETS[kind]), 'utf8');
  const icon = readFileSync(inWeb('assets/icon.svg'), 'base64');
  const policy = `default-src 'none'; script-src ${sourceOf(script)}; style-src ${sourceOf(styles)}; img-src data:; base-uri 'none'; form-action 'none'`;
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="content-security-policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${escaped(title)}</title>
<link rel="icon" href="data:image/svg+xml;base64,${icon}">
<body>
<p id="stand-in" class="loading">This is a ${kind} of Agon's. If it does not open, JavaScript is off or the file is damaged.</p>
<style>${styles}</style>
<script>${script}</script>
${data.join('\n')}
`;
}
