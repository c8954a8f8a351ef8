import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { BotFailure } from './failure.ts';
import { Inbox } from './inbox.ts';
import { decodeMessage, encodeMessage } from './messages.ts';

const take = (inbox, encoding) => (encoding === 'json' ? inbox.takeLine() : inbox.takeFrame());

test.each(['json', 'msgpack'])(
  '%s messages come out whole, however the bytes are cut',
  (encoding) => {
    const messages = fc.array(fc.record({ turn: fc.nat(), note: fc.string({ unit: 'grapheme' }) }));
    fc.assert(
      fc.property(messages, fc.infiniteStream(fc.integer({ min: 1, max: 60 })), (sent, cuts) => {
        let bytes = Buffer.concat(
          sent.map((message) => Buffer.from(encodeMessage(message, encoding))),
        );
        const inbox = new Inbox();
        const received = [];
        while (bytes.length > 0) {
          const cut = cuts.next().value;
          inbox.add(Buffer.from(bytes.subarray(0, cut)));
          bytes = bytes.subarray(cut);
          for (let whole = take(inbox, encoding); whole; whole = take(inbox, encoding)) {
            received.push(decodeMessage(whole, encoding));
          }
        }
        expect(JSON.stringify(received)).toBe(JSON.stringify(sent));
      }),
      { seed: 1, numRuns: 300 },
    );
  },
);

test('a frame that announces too much is refused before it arrives', () => {
  const inbox = new Inbox();
  inbox.add(Buffer.from([0, 64, 0, 1]));
  expect(() => inbox.takeFrame()).toThrow('limit of 4 MiB');
});

test.each(['json', 'msgpack'])(
  'damaged %s gives data that JSON can carry, or a fault',
  (encoding) => {
    const clean = Buffer.from(
      encodeMessage({ type: 'action', turn: 1, action: [[1, 2, 300]], note: { a: 0.5 } }, encoding),
    ).subarray(encoding === 'json' ? 0 : 4);
    fc.assert(
      fc.property(
        fc.array(fc.tuple(fc.nat(clean.length - 1), fc.nat(255)), { maxLength: 4 }),
        (edits) => {
          const bytes = Buffer.from(clean);
          for (const [at, byte] of edits) bytes[at] = byte;
          try {
            return JSON.stringify(decodeMessage(bytes, encoding)).startsWith('{');
          } catch (error) {
            return error instanceof BotFailure;
          }
        },
      ),
      { seed: 1, numRuns: 5000 },
    );
  },
);
