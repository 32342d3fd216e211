import { InputError } from '../core/errors.js';
import { LIMITS, overLimit } from '../core/input/limits.js';
import { linesOf, type Line } from './decode.js';

export interface Parsed {
  value: unknown;
  /** Why it is not JSON; `value` then holds what could be salvaged. */
  fault: string | null;
}

export interface JsonValue extends Parsed {
  line: number;
}

function endOfString(text: string, start: number): number {
  for (let at = text.indexOf('"', start + 1); at >= 0; at = text.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (text[at - backslashes - 1] === '\\') backslashes++;
    if (backslashes % 2 === 0) return at;
  }
  return text.length;
}

/** The positions of the brackets and commas outside strings, each with the depth after it. */
function scan(text: string, visit: (at: number, depth: number) => void): void {
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') at = endOfString(text, at);
    else if (character === '[' || character === '{') visit(at, ++depth);
    else if (character === ']' || character === '}') visit(at, --depth);
    else if (character === ',') visit(at, depth);
  }
}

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
  const key = /"(\w{1,40})"\s{0,9}:\s{0,9}(?:"|(\d{1,40}))/g;
  for (let match; (match = key.exec(text));) {
    const [, name, digits] = match;
    if (digits) found[name] ??= digits.length < 16 ? Number(digits) : digits;
    else {
      const end = endOfString(text, key.lastIndex - 1);
      const raw = text.slice(key.lastIndex, end);
      key.lastIndex = end + 1;
      const isLonger = name === 'text' && raw.length > String(found.text).length;
      if (!(name in found) || isLonger) found[name] = tryParse(`"${raw}"`) ?? raw;
    }
  }
  return found;
}

/** A double cannot hold these, and rounding would merge different ids. */
const LONG_ID = /((?:id|ID|Id)"\s{0,9}:\s{0,9})(\d{16,40})(?=\s*[,}])/g;

/** Python writes a missing number as NaN, which is not JSON. */
const STRING_OR_NAN = /("[^"\\]*(?:\\.[^"\\]*)*"?)|NaN|-?Infinity/g;

/** JSON.parse, without its messages: they quote the input. */
export function parseJson(text: string): Parsed {
  let deepest = 0;
  scan(text, (_, depth) => (deepest = Math.max(deepest, depth)));
  if (deepest > LIMITS.jsonDepth) return { value: salvage(text), fault: overLimit('jsonDepth') };
  const exact = text.replace(LONG_ID, '$1"$2"');
  let value = tryParse(exact);
  if (value === undefined)
    value = tryParse(exact.replace(STRING_OR_NAN, (_, string) => string ?? 'null'));
  return value === undefined
    ? { value: salvage(text), fault: 'not valid JSON' }
    : { value, fault: null };
}

function* itemsOf(name: string, text: string): Generator<JsonValue> {
  const items: { start: number; end: number }[] = [];
  let start = 0;
  let open = 0;
  scan(text, (at, depth) => {
    if (depth > LIMITS.jsonDepth) throw new InputError(`${name}: ${overLimit('jsonDepth')}`);
    if (depth < 0 || (open === 0 && text[at] !== '[')) open = NaN;
    if (Number.isNaN(open)) return;
    if (depth === 0 || (depth === 1 && text[at] === ',')) items.push({ start, end: at });
    if (open === 0 || (depth === 1 && text[at] === ',')) start = at + 1;
    open = depth;
  });
  if (open !== 0)
    throw new InputError(`${name}: the JSON list is cut off, or a bracket or quote is missing`);

  const lineBreak = /\r\n?|\n/g;
  let next = lineBreak.exec(text);
  let line = 1;
  for (const { start, end } of items) {
    const item = text.slice(start, end).trimStart();
    for (; next && next.index < end - item.length; next = lineBreak.exec(text)) line++;
    if (item) yield { ...parseJson(item), line };
  }
}

function* valuesOfBlock(block: Line[]): Generator<JsonValue> {
  if (block.length > 1) {
    const whole = parseJson(block.map(({ text }) => text).join('\n'));
    if (whole.fault === null || /^[[{]$/.test(block[0].text.trim())) {
      return yield { ...whole, line: block[0].number };
    }
  }
  for (const { text, number } of block) {
    yield { ...parseJson(text.trim().replace(/,$/, '')), line: number };
  }
}

/** One value a line, or one value to each block that starts at the margin and is indented below. */
function* sequenceOf(text: string): Generator<JsonValue> {
  let block: Line[] = [];
  for (const line of linesOf(text)) {
    if (line.text.trim() === '') continue;
    if (!/^[ \t"\]}]/.test(line.text)) {
      yield* valuesOfBlock(block);
      block = [];
    }
    block.push(line);
  }
  yield* valuesOfBlock(block);
}

/** The rows of a JSON list or of JSON Lines, whatever the file is called. */
export function jsonValues(name: string, text: string): Generator<JsonValue> {
  const isList = /^\s*\[\s*[[{\]]/.test(text) && !/^.*\]\s*[\r\n]\{/.test(text.slice(0, 1000));
  return isList ? itemsOf(name, text) : sequenceOf(text);
}
