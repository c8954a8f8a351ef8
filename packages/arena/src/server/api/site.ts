// The web app's files, and each contest's game as a browser runs it.
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { InputError, type Warn } from '@agon/engine';
import files from '@fastify/static';
import * as z from 'zod';
import type { Arena } from '../arena.ts';
import { Refusal } from '../refusal.ts';
import type { App } from './app.ts';

export interface Site {
  /** It has index.html, and under assets/ all else, each also gzipped. */
  readonly folder: string;
  /** The script of a game, by its spec: a path under /assets, or its text. */
  scriptFor(spec: string): Promise<{ readonly path: string } | { readonly code: string }>;
}

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' data:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** An invitation's address is its secret, so none is passed on. */
const PAGE_HEADERS = { 'content-security-policy': POLICY, 'referrer-policy': 'no-referrer' };

const config = { access: 'anyone' } as const;

export async function addSite(app: App, arena: Arena, site: Site, warn: Warn): Promise<void> {
  await app.register(files, { root: site.folder, serve: false, preCompressed: true });
  app.get<{ Params: { '*': string } }>(
    '/assets/*',
    // A page has dozens, and a whole room may open it from one address.
    { config: { ...config, isFree: true }, schema: { hide: true } },
    ({ params }, reply) => {
      // A chunk has its hash in its name.
      const caching = params['*'].startsWith('chunks/') ? { maxAge: '1y', immutable: true } : {};
      return reply
        .removeHeader('cache-control')
        .header('vary', 'accept-encoding')
        .sendFile(params['*'], join(site.folder, 'assets'), caching);
    },
  );

  // The app itself knows which pages there are.
  app.setNotFoundHandler(({ method, url, headers }, reply) => {
    const isPage = url === '/' || headers.accept?.includes('text/html');
    if (!isPage || !['GET', 'HEAD'].includes(method) || /^\/(api|assets)(\/|$)/.test(url))
      throw new Refusal(404, 'There is no such route. /api/openapi.json lists them.');
    return reply.headers(PAGE_HEADERS).removeHeader('cache-control').sendFile('index.html');
  });

  // Built now, so that they are the rules that the server has loaded.
  const scripts = new Map<string, { path: string } | { code: string; packed: Buffer }>();
  for (const { name, plan } of arena.contests) {
    try {
      const script = await site.scriptFor(plan.spec);
      scripts.set(name, 'path' in script ? script : { ...script, packed: gzipSync(script.code) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      warn(
        `${name} cannot be watched or played in a browser. ${error.message} \`agon check\` says why.`,
      );
    }
  }
  app.get(
    '/api/contests/:contest/game.js',
    {
      config,
      schema: {
        summary: "The game's rules and drawing, as a module for a browser",
        params: z.object({ contest: z.string() }),
      },
    },
    ({ params, headers }, reply) => {
      const script = scripts.get(arena.contest(params.contest).name);
      if (!script)
        throw new Refusal(
          404,
          'This game does not run in a browser. `agon check` tells its author why.',
        );
      if ('path' in script) return reply.redirect(script.path);
      reply.type('text/javascript; charset=utf-8');
      return headers['accept-encoding']?.includes('gzip')
        ? reply.header('content-encoding', 'gzip').send(script.packed)
        : reply.send(script.code);
    },
  );
}
