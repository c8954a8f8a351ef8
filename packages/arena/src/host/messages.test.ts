import { encode } from '@agon/engine';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { BotFailure } from './failure.ts';
import { MAX_MESSAGE_BYTES, MAX_MESSAGE_DEPTH } from './limits.ts';
import { decodeMessage } from './messages.ts';

const hex = (text) => Buffer.from(text, 'hex');
const fullOf = (unit) => Buffer.alloc(MAX_MESSAGE_BYTES, unit);

function expectRefusal(bytes, encoding, cause) {
  expect(() => decodeMessage(bytes, encoding)).toThrow(BotFailure);
  expect(() => decodeMessage(bytes, encoding)).toThrow(cause);
}

test.each([
  ['nothing', hex(''), 'cut short'],
  ['lists that each claim the whole frame', fullOf(hex('dd003f0000')), 'cut short'],
  ['maps that each claim the whole frame', fullOf(hex('df001f0000a161')), 'cut short'],
  ['a text that claims 4 GiB', hex('81a161dbffffffff'), 'cut short'],
  ['endless nesting', fullOf(0x91), 'limit of 32'],
  ['endless nesting in keys', fullOf(0x81), 'limit of 32'],
  ['a record', hex('81a161d4724091a16201'), 'extension type'],
  ['a reference', hex('81a161d6690000000191d67000000001'), 'extension type'],
  ['bundled strings', hex('d6620000000881a161c101a0a162'), 'extension type'],
  ['a date', hex('81a161d6ff00000000'), 'extension type'],
  ['binary data', hex('81a161c40100'), 'binary data'],
  ['the unused tag', hex('81a161c1'), 'JSON could not'],
  ['a list as a key', hex('819000'), 'as a key'],
  ['a long form of __proto__', hex('81d9095f5f70726f746f5f5f80'), '__proto__'],
  ['two values', hex('8080'), 'more bytes'],
  ['a frame of empty maps', Buffer.concat([hex('dd003f0000'), fullOf(0x80)]), 'limit of 100000'],
  ['a list', hex('90'), 'not an object'],
])('msgpack with %s is refused', (_, bytes, cause) => expectRefusal(bytes, 'msgpack', cause));

test.each([
  ['endless lists', fullOf('['), 'limit of 32'],
  ['endless maps', fullOf('{"a":'), 'limit of 32'],
  ['an escaped __proto__', Buffer.from('{"\\u005f_pr\\u006fto__" : 1}'), '__proto__'],
  ['an open string', Buffer.from('{"a\\'), 'not JSON'],
  ['a frame of empty maps', fullOf('{},'), 'limit of 100000'],
  ['null', Buffer.from('null'), 'not an object'],
])('JSON with %s is refused', (_, bytes, cause) => expectRefusal(bytes, 'json', cause));

const partsOf = (value) =>
  typeof value === 'object' && value !== null ? Object.values(value) : undefined;
const depthOf = (value) => (partsOf(value) ? 1 + Math.max(0, ...partsOf(value).map(depthOf)) : 0);
const hasProtoKey = (value) =>
  partsOf(value) !== undefined &&
  (Object.hasOwn(value, '__proto__') || partsOf(value).some(hasProtoKey));

test.each([
  ['json', (message) => JSON.stringify(message)],
  ['msgpack', encode],
])('%s is refused exactly when it is too deep or has the key __proto__', (encoding, write) => {
  const text = fc.constantFrom('__proto__', '_', '\\', '"', '[{', ']}', '"__proto__":', '7');
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      text,
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(text, tie('value'), { maxKeys: 2 }),
    ),
  }));
  fc.assert(
    fc.property(value, fc.integer({ min: 28, max: 33 }), (core, wraps) => {
      const message = Array.from({ length: wraps }).reduce((inner) => ({ inner }), core);
      const bytes = Buffer.from(write(message));
      if (depthOf(message) > MAX_MESSAGE_DEPTH || hasProtoKey(message))
        expectRefusal(bytes, encoding, /limit of 32|__proto__/);
      else expect(JSON.stringify(decodeMessage(bytes, encoding))).toBe(JSON.stringify(message));
    }),
    { seed: 1, numRuns: 500 },
  );
});
