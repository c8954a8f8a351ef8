// What all routes share: who is asking, how often, and how a refusal looks.
import { IncomingMessage } from 'node:http';
import { InputError } from '@agon/engine';
import swagger from '@fastify/swagger';
import Fastify, { type FastifyError, type FastifyRequest } from 'fastify';
import {
  jsonSchemaTransform,
  validatorCompiler,
  type ZodTypeProvider,
} from 'fastify-type-provider-zod';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import * as z from 'zod';
import { isDiskFull } from '../../store/store.ts';
import type { Viewer } from '../accounts.ts';
import type { Arena } from '../arena.ts';
import { Refusal } from '../refusal.ts';

/** `owner` is a team or the organiser, and the route checks whose the thing is. */
type Access = 'anyone' | 'team' | 'owner' | 'organiser';

declare module 'fastify' {
  interface FastifyContextConfig {
    access?: Access;
    /** Whether it is left out of the limit on requests. */
    isFree?: boolean;
  }
  interface FastifyRequest {
    viewer: Viewer;
  }
}

export interface NetworkPlan {
  /** Further web origins that may use the API from a browser. */
  readonly origins: readonly string[];
  /** The addresses of proxies whose X-Forwarded-For is believed. */
  readonly proxies: readonly string[];
}

const DISK_FULL =
  "The server's disk is full, so nothing was stored. Tell the organiser, and try again.";

/** Node would take an offer of HTTP/2, which some clients make with every request, for a websocket's. */
class Request extends IncomingMessage {
  declare private isUpgradeOffered: boolean;

  get upgrade(): boolean {
    return this.isUpgradeOffered && this.headers.upgrade?.toLowerCase() === 'websocket';
  }

  set upgrade(isOffered: boolean) {
    this.isUpgradeOffered = isOffered;
  }
}

export type App = Awaited<ReturnType<typeof createApp>>;

export async function createApp(arena: Arena, { proxies }: NetworkPlan) {
  const { limits } = arena.event;
  const app = Fastify({
    loggerInstance: arena.log.child({}, { level: 'warn' }),
    trustProxy: proxies.length > 0 && [...proxies],
    bodyLimit: 2 ** 14,
    requestTimeout: 600_000,
    connectionTimeout: 120_000,
    forceCloseConnections: true,
    http: { IncomingMessage: Request },
  }).withTypeProvider<ZodTypeProvider>();
  app.server.maxConnections = limits.connections;
  app.setValidatorCompiler(validatorCompiler);
  // Parsing drops every field that the shape does not name.
  app.setSerializerCompiler(({ schema }) => {
    const shape = z.compile(schema as z.ZodType);
    return (answer) => JSON.stringify(shape.parse(answer));
  });
  await app.register(swagger, {
    openapi: {
      info: { title: 'Agon arena', version: '1' },
      components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
    },
    transform(route) {
      const { schema, url } = jsonSchemaTransform(route);
      const access = route.route.config?.access;
      const security = access === 'anyone' ? [{}, { token: [] }] : [{ token: [] }];
      return { url, schema: { ...schema, security, 'x-access': access } as typeof schema };
    },
  });

  const requests = new RateLimiterMemory({ points: limits.requestsPerMinute, duration: 60 });
  app.decorateRequest('viewer');
  app.addHook('onRequest', async (request, reply) => {
    reply.headers({ 'x-content-type-options': 'nosniff', 'cache-control': 'no-store' });
    const token = request.headers.authorization?.replace(/^bearer +/i, '');
    const viewer = token === undefined ? {} : arena.accounts.identify(token);
    const key = viewer?.isOrganiser ? 'organiser' : (viewer?.team?.id ?? `at ${request.ip}`);
    const counted = request.routeOptions.config.isFree ? undefined : requests.consume(key);
    await counted?.catch(({ msBeforeNext }) => {
      reply.header('retry-after', Math.ceil(msBeforeNext / 1000));
      throw new Refusal(429, `The limit is ${limits.requestsPerMinute} requests a minute.`);
    });
    if (!viewer) throw new Refusal(401, 'This token is not known here. It may have been revoked.');
    request.viewer = viewer;
    if (!request.is404) checkAccess(request);
  });
  app.setErrorHandler((error: FastifyError, request, reply) => {
    const { status, message } = explain(error);
    if (status === 500 || status === 507)
      request.log.error({ err: error, url: request.url }, 'a request failed');
    return reply.status(status).type('application/json').send({ error: message });
  });
  return app;
}

/** A route that says nothing is the organiser's. */
function checkAccess({ viewer, routeOptions }: FastifyRequest): void {
  const { access = 'organiser' } = routeOptions.config;
  if (access === 'anyone') return;
  if (!viewer.team && !viewer.isOrganiser)
    throw new Refusal(401, 'This needs a token, as "Authorization: Bearer …".');
  if (access === 'team' && !viewer.team)
    throw new Refusal(403, "This needs a team's token, not the organiser's.");
  if (access === 'organiser' && !viewer.isOrganiser)
    throw new Refusal(403, "This needs the organiser's token.");
}

export function explain(error: Error & { statusCode?: number }): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof InputError) return new Refusal(400, error.message);
  if (isDiskFull(error)) return new Refusal(507, DISK_FULL);
  const { statusCode = 500 } = error;
  return statusCode < 500
    ? new Refusal(statusCode, error.message)
    : new Refusal(500, 'The server failed. Its log says why.');
}
