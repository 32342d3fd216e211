import { LIMITS, overLimit } from '../core/input/limits.js';
import { decodeText } from './decode.js';
import { scanJson } from './json-scan.js';
import type { InputFile } from './source.js';

export interface Parsed {
  value: unknown;
  /** Why it is not JSON; `value` then holds what could be salvaged. */
  fault: string | null;
}

const STRING = String.raw`"[^"\\]*(?:\\.[^"\\]*)*"?`;
const PLAIN_FIELD = new RegExp(String.raw`"(\w{1,40})"\s{0,9}:\s{0,9}(${STRING}|\d{1,40})`, 'g');
/** Python writes a missing number as NaN, which is not JSON. */
const STRING_OR_NAN = new RegExp(`(${STRING})|NaN|-?Infinity`, 'g');
/** A double cannot hold these, and rounding would merge different ids. */
const LONG_ID = /((?:id|ID|Id)"\s{0,9}:\s{0,9})(\d{16,40})(?=\s*[,}])/g;

function tryParse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A broken row may be test data, so its longest text and its other plain values are kept. */
function salvage(text: string): Record<string, unknown> {
  const found: Record<string, unknown> = Object.create(null);
  for (const [, name, written] of text.matchAll(PLAIN_FIELD)) {
    const value = tryParse(written) ?? tryParse(`${written}"`) ?? written;
    const isLonger = name === 'text' && String(value).length > String(found.text).length;
    if (!(name in found) || isLonger) found[name] = value;
  }
  return found;
}

/** JSON.parse within our limit, and without its messages: they quote the input. */
export function parseJsonBytes(file: InputFile): Parsed {
  const text = decodeText(file).trim().replace(LONG_ID, '$1"$2"').replace(/,$/, '');
  if (scanJson(file.bytes).deepest > LIMITS.jsonDepth)
    return { value: salvage(text), fault: overLimit('jsonDepth') };
  let value = tryParse(text);
  if (value === undefined)
    value = tryParse(text.replace(STRING_OR_NAN, (_, string) => string ?? 'null'));
  return value === undefined
    ? { value: salvage(text), fault: 'not valid JSON' }
    : { value, fault: null };
}

export function parseJson(text: string): Parsed {
  return parseJsonBytes({ name: 'JSON', bytes: new TextEncoder().encode(text) });
}
