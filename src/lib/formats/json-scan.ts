// JSON's structure is ASCII, so it can be found in UTF-8 bytes. No file is ever one huge string.
const [QUOTE, BACKSLASH, COMMA, LF, CR] = Array.from('"\\,\n\r', (sign) => sign.charCodeAt(0));
const OPENER = '{'.charCodeAt(0);
const CLOSER = '}'.charCodeAt(0);
/** Setting this bit turns a square bracket into a brace. */
const BRACE_BIT = 0x20;

function endOfString(bytes: Uint8Array, start: number): number {
  for (let at = start + 1; at < bytes.length; at++) {
    if (bytes[at] === QUOTE) return at;
    if (bytes[at] === BACKSLASH) at++;
  }
  return bytes.length;
}

/** The deepest nesting, and the brackets and commas of the outermost level. */
export function scanJson(bytes: Uint8Array): {
  deepest: number;
  isClosed: boolean;
  separators: number[];
} {
  const separators: number[] = [];
  let depth = 0;
  let deepest = 0;
  for (let at = 0; at < bytes.length && depth >= 0; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) at = endOfString(bytes, at);
    else if ((byte | BRACE_BIT) === OPENER) {
      if (depth === 0) separators.push(at);
      deepest = Math.max(deepest, ++depth);
    } else if ((byte | BRACE_BIT) === CLOSER) {
      if (--depth === 0) separators.push(at);
    } else if (byte === COMMA && depth === 1) separators.push(at);
  }
  return { deepest, isClosed: depth === 0, separators };
}

export interface ByteLine {
  start: number;
  end: number;
  number: number;
}

export function* byteLines(bytes: Uint8Array): Generator<ByteLine> {
  const lineBreak = bytes.includes(LF) ? LF : CR;
  for (let start = 0, number = 1; start < bytes.length; number++) {
    const found = bytes.indexOf(lineBreak, start);
    const end = found < 0 ? bytes.length : found;
    yield { start, end, number };
    start = end + 1;
  }
}

/** Where the white space from `start` on ends. */
export function skipSpace(bytes: Uint8Array, start: number, end: number): number {
  while (start < end && bytes[start] <= 0x20) start++;
  return start;
}
