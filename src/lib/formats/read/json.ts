import { textOfRecord } from '../../core/input/entry.js';
import { byFieldKey, fieldKey, isFields, type Fields } from '../../core/input/fields.js';
import type { Range } from '../../core/text/range.js';
import { jsonValues } from '../json-values.js';
import type { InputFile } from '../source.js';
import { readDoccano } from './doccano.js';
import { readLabelStudio } from './label-studio.js';
import { readMentions } from './mentions.js';
import { inCodePoints, toCodePointSpans } from './offsets.js';
import { readProdigy } from './prodigy.js';
import type { Reading } from './reading.js';
import { fromSpacyPair, readSpacy } from './spacy.js';
import { readSpanJson } from './span-json.js';
import { readTokenTags } from './token-tags.js';
import { listOf, type ToolRow } from './tool-row.js';

const TOOL_READERS = [
  readProdigy,
  readLabelStudio,
  readDoccano,
  readSpacy,
  readMentions,
  readTokenTags,
];

export function looksLikeJson(head: string): boolean {
  return /^\s*(\[\s*)?[[{]\s*"/.test(head);
}

function toToolRow(record: Fields, reading: Reading): ToolRow | null {
  if (!('gold_spans' in record)) {
    for (const read of TOOL_READERS) {
      const row = read(record, reading);
      if (row !== undefined) return row;
    }
  }
  return readSpanJson(record);
}

/** The column options name keys of JSON rows too. Each goes to the best name of its field. */
function withNamedKeys(record: Fields, reading: Reading): Fields {
  if (reading.namedColumns.size === 0) return record;
  const levels = [record, record.metadata, record.meta].filter(isFields).map(byFieldKey);
  const named = { ...record };
  for (const [column, key] of reading.namedColumns) {
    const value = levels.find((level) => level.has(key))?.get(key);
    if (value === undefined) continue;
    reading.foundColumns.add(column);
    const name = column === 'group' ? 'patientid' : column;
    named[name] = column === 'split' ? [value, named.split].flat() : value;
  }
  return named;
}

function readRow(value: unknown, where: string, reading: Reading, split?: string): void {
  const object = fromSpacyPair(value);
  if (!isFields(object)) return reading.refuse(where, null, 'the row is not an object');
  const row = toToolRow(object, reading);
  if (row === null) return;
  const record = withNamedKeys(split ? { ...row.record, splitname: split } : row.record, reading);
  reading.add(where, record, () => {
    const spans = row.spans();
    const text = textOfRecord(record);
    if (text === null) return [];
    return row.derived
      ? inCodePoints(text, spans as Range[])
      : toCodePointSpans(text, spans, row, where, reading);
  });
}

/** The lists of rows in a wrapper such as `{"data": […]}` or `{"train": […], "test": […]}`. */
function wrappedLists(value: unknown): [string, unknown[]][] {
  if (!isFields(value) || 'text' in value || textOfRecord(value) !== null || isFields(value.data))
    return [];
  const isRow = (item: unknown): boolean =>
    isFields(item) &&
    !('start' in item) &&
    (textOfRecord(item) !== null || ['tokens', 'data', 'paragraphs'].some((key) => key in item));
  return Object.entries(value)
    .map(([key, items]): [string, unknown[]] => [key, listOf(items)])
    .filter(([, items]) => items.some((item) => isRow(fromSpacyPair(item))));
}

export function readJson(file: InputFile, reading: Reading): void {
  const { name } = file;
  let previousLine = 0;
  let item = 0;
  for (const { value, fault, line } of jsonValues(file)) {
    item++;
    const where =
      line === previousLine ? `${name} line ${line}, item ${item}` : `${name} line ${line}`;
    previousLine = line;
    const lists = wrappedLists(value);
    if (fault !== null) reading.refuse(where, withNamedKeys(value as Fields, reading), fault);
    else if (lists.length === 0) readRow(value, where, reading);
    let count = 0;
    for (const [key, rows] of lists) {
      const split = lists.length > 1 ? fieldKey(key) : undefined;
      for (const row of rows) readRow(row, `${name} item ${++count}`, reading, split);
    }
  }
}
