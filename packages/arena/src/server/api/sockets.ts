// Websockets go through the same routing, tokens and limits as any request.
import { type IncomingMessage, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { WebSocketServer } from 'ws';
import { Peer } from '../../remote/peer.ts';
import { Refusal } from '../refusal.ts';
import type { App, NetworkPlan } from './app.ts';

export interface SocketLimits {
  readonly maxPayload: number;
  readonly maxUnreadBytes: number;
  /** Messages between two heartbeats, if not the usual number. */
  readonly mostUnasked?: number;
  /** How many may share a key. */
  readonly most: number;
  readonly tooMany: string;
}

export type Acceptor = (
  request: FastifyRequest,
  reply: FastifyReply,
  key: unknown,
  open: (peer: Peer) => void,
) => void;

export function allowSockets(
  app: App,
  { origins }: NetworkPlan,
): (limits: SocketLimits) => Acceptor {
  const heads = new WeakMap<IncomingMessage, Buffer>();
  app.server.on('upgrade', (request, socket: Socket, head) => {
    heads.set(request, head);
    socket.on('error', () => {});
    const response = new ServerResponse(request).on('finish', () => socket.destroySoon());
    try {
      response.assignSocket(socket);
      app.routing(request, response);
    } catch {
      // It was sent before an earlier request on the same socket had been answered.
      socket.destroy();
    }
  });

  return ({ maxPayload, maxUnreadBytes, mostUnasked, most, tooMany }) => {
    const server = new WebSocketServer({
      noServer: true,
      clientTracking: false,
      autoPong: false,
      maxPayload,
    });
    const counts = new Map<unknown, number>();
    const count = (key: unknown, by: number) => {
      counts.set(key, (counts.get(key) ?? 0) + by);
      if (counts.get(key) === 0) counts.delete(key);
    };
    return (request, reply, key, open) => {
      const { raw, headers } = request;
      const head = heads.get(raw);
      if (!head) throw new Refusal(426, 'This route is a websocket.');
      // Only a browser names an origin, and a page from elsewhere must not use its visitor's network.
      const { origin } = headers;
      if (
        origin !== undefined &&
        !origins.includes(origin) &&
        origin.replace(/^https?:\/\//, '') !== request.host
      )
        throw new Refusal(
          403,
          'Pages of this origin may not connect. The server allows others with --origin.',
        );
      if ((counts.get(key) ?? 0) >= most) throw new Refusal(429, tooMany);
      reply.hijack();
      reply.raw.detachSocket(raw.socket);
      server.handleUpgrade(raw, raw.socket, head, (socket) => {
        count(key, 1);
        socket.once('close', () => count(key, -1));
        open(new Peer(socket, maxUnreadBytes, mostUnasked));
      });
    };
  };
}
