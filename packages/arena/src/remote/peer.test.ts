import { once } from 'node:events';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { afterEach, expect, jest, test } from '@jest/globals';
import { WebSocket, WebSocketServer } from 'ws';
import { Peer } from './peer.ts';
import { SteadyClock } from './steady-clock.ts';
import { PING_MS } from './wire.ts';

const LIMIT = 2 ** 20;
const endings = [];
afterEach(() => {
  jest.useRealTimers();
  for (const end of endings.splice(0)) end();
});

async function connect() {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0, autoPong: false });
  await once(server, 'listening');
  const client = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
  const [[socket]] = await Promise.all([once(server, 'connection'), once(client, 'open')]);
  endings.push(() => [client.terminate(), socket.terminate(), server.close()]);
  return { client, socket };
}

test('a client that never reads is closed with the reason, and holds no more than the limit', async () => {
  const { client, socket } = await connect();
  const peer = new Peer(socket, LIMIT);
  client.pause();
  const frame = 'x'.repeat(2 ** 16);
  for (let sent = 0; peer.isOpen && sent < 10_000; sent++, await setImmediate())
    peer.sendFrame(frame);
  expect(peer.isOpen).toBe(false);
  expect(peer.unreadBytes).toBeLessThan(LIMIT + 2 * frame.length);
  client.resume();
  const [code, reason] = await once(client, 'close');
  expect([code, String(reason)]).toEqual([1008, 'You do not read what you are sent.']);
});

test('heartbeats keep a client that answers them, and end one that has gone silent', async () => {
  const { client, socket } = await connect();
  jest.useFakeTimers({ doNotFake: ['nextTick', 'setImmediate', 'queueMicrotask'] });
  const peer = new Peer(socket, LIMIT);
  for (let beat = 0; beat < 12; beat++) {
    jest.advanceTimersByTime(PING_MS);
    await once(socket, 'pong');
  }
  expect(peer.isOpen).toBe(true);
  client.pause();
  jest.advanceTimersByTime(9 * PING_MS);
  await once(socket, 'close');
  expect(peer.isOpen).toBe(false);
});

test("a stall of the host is not on a connected bot's clock", async () => {
  const clock = new SteadyClock(() => {});
  endings.push(() => clock.stop());
  const before = clock.nowMs();
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 300);
  expect(clock.nowMs() - before).toBeLessThanOrEqual(40);
  for (let waits = 0; waits < 10; waits++) await setTimeout(25);
  expect(clock.nowMs() - before).toBeGreaterThan(100);
});
