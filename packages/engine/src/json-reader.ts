import { hasProtoKey, PROTO_KEY, tooDeep, tooMany } from './unfit-data.ts';

enum Char {
  Quote = 0x22,
  Colon = 0x3a,
  OpenList = 0x5b,
  Backslash = 0x5c,
  CloseList = 0x5d,
  Underscore = 0x5f,
  OpenMap = 0x7b,
  CloseMap = 0x7d,
}

/** `JSON.parse`, which first throws `UnfitData` at too many or too deep lists and maps, or the key `__proto__`. */
export function decodeJson(
  text: string,
  maxDepth: number,
  maxParts = Number.POSITIVE_INFINITY,
): unknown {
  let depth = 0;
  let parts = 0;
  /** The quotes of the last string, until it has been looked at as a key. */
  let open = -1;
  let close = -1;
  for (let at = 0; at < text.length; at++) {
    const char = text.charCodeAt(at);
    if (char === Char.Quote) {
      open = at;
      close = at = endOfString(text, at);
    } else if (char === Char.Colon && open >= 0) {
      if (isProtoKey(text, open, close)) throw hasProtoKey();
      open = -1;
    } else if (char === Char.OpenList || char === Char.OpenMap) {
      if (++depth > maxDepth) throw tooDeep(maxDepth);
      if (++parts > maxParts) throw tooMany(maxParts);
    } else if (char === Char.CloseList || char === Char.CloseMap) {
      depth--;
    }
  }
  return JSON.parse(text);
}

function endOfString(text: string, open: number): number {
  let at = open + 1;
  for (; at < text.length; at++) {
    const char = text.charCodeAt(at);
    if (char === Char.Quote) break;
    if (char === Char.Backslash) at++;
  }
  return at;
}

/** Any of its letters may be written as an escape. */
function isProtoKey(text: string, open: number, close: number): boolean {
  const first = text.charCodeAt(open + 1);
  if (first !== Char.Underscore && first !== Char.Backslash) return false;
  return JSON.parse(text.slice(open, close + 1)) === PROTO_KEY;
}
