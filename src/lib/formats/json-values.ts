import { InputError } from '../core/errors.js';
import { LIMITS, overLimit } from '../core/input/limits.js';
import { headOf } from './decode.js';
import { parseJsonBytes, type Parsed } from './json-parse.js';
import { byteLines, scanJson, skipSpace, type ByteLine } from './json-scan.js';
import type { InputFile } from './source.js';

export interface JsonValue extends Parsed {
  line: number;
}

function valueAt({ name, bytes }: InputFile, { start, end, number }: ByteLine): JsonValue {
  return { ...parseJsonBytes({ name, bytes: bytes.subarray(start, end) }), line: number };
}

function* itemsOf(file: InputFile): Generator<JsonValue> {
  const { name, bytes } = file;
  const { deepest, isClosed, separators } = scanJson(bytes);
  if (deepest > LIMITS.jsonDepth) throw new InputError(`${name}: ${overLimit('jsonDepth')}`);
  if (!isClosed || skipSpace(bytes, separators.at(-1)! + 1, bytes.length) < bytes.length) {
    throw new InputError(
      `${name}: the JSON list is cut off, or a bracket or quote is out of place`,
    );
  }
  const lines = byteLines(bytes);
  let line: ByteLine = lines.next().value;
  for (let at = 1; at < separators.length; at++) {
    const end = separators[at];
    const start = skipSpace(bytes, separators[at - 1] + 1, end);
    while (line.end < start) line = lines.next().value;
    if (start < end) yield valueAt(file, { start, end, number: line.number });
  }
}

function* valuesOfBlock(file: InputFile, block: ByteLine[]): Generator<JsonValue> {
  if (block.length > 1) {
    const [first] = block;
    const whole = valueAt(file, { ...first, end: block.at(-1)!.end });
    const isOpenerAlone = skipSpace(file.bytes, first.start + 1, first.end) === first.end;
    if (whole.fault === null || isOpenerAlone) return yield whole;
  }
  for (const line of block) yield valueAt(file, line);
}

/** One value a line, or one value to each block that starts at the margin and is indented below. */
function* sequenceOf(file: InputFile): Generator<JsonValue> {
  let block: ByteLine[] = [];
  for (const line of byteLines(file.bytes)) {
    if (skipSpace(file.bytes, line.start, line.end) === line.end) continue;
    if (!' \t"]}'.includes(String.fromCharCode(file.bytes[line.start]))) {
      yield* valuesOfBlock(file, block);
      block = [];
    }
    block.push(line);
  }
  yield* valuesOfBlock(file, block);
}

/** The rows of a JSON list or of JSON Lines, whatever the file is called. */
export function jsonValues({ name, bytes }: InputFile): Generator<JsonValue> {
  const hasByteOrderMark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  const file = { name, bytes: bytes.subarray(hasByteOrderMark ? 3 : 0) };
  const head = headOf(file);
  const isList = /^\s*\[\s*[[{\]]/.test(head) && !/^.*\]\s*[\r\n]\{/.test(head);
  return isList ? itemsOf(file) : sequenceOf(file);
}
