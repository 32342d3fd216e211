import { FIELD_NAMES, fieldKey } from '../../core/input/fields.js';
import type { HeaderScore } from '../delimited.js';
import { AmbiguousInputError } from '../source.js';
import { COLUMNS, type Column, type Reading } from './reading.js';

/** Where a table has each part of a row. Only a split can stand in several columns. */
export type Layout = Record<Column | 'spans' | 'containsRealPhi', number[]>;

const USUAL_NAMES = new Set(Object.values(FIELD_NAMES).flat());
const LONGEST_NAME = 80;

function keysOf(cells: string[]): string[] {
  return cells.map((cell) => (cell.length > LONGEST_NAME ? '' : fieldKey(cell)));
}

/** Counts the names that we know. A title such as “Notes” loses to a header with more or better ones. */
export function notesHeaderScore({ namedColumns }: Reading): HeaderScore {
  const named = new Set(namedColumns.values());
  return (cells) => {
    const keys = keysOf(cells);
    const filled = cells.filter((cell) => cell.trim() !== '').length;
    const worth = (key: string): number => {
      if (named.has(key) && !/^\d+$/.test(key)) return 10;
      return key === 'text' ? 3 : 2 * Number(USUAL_NAMES.has(key));
    };
    const known = [...new Set(keys)].reduce((sum, key) => sum + worth(key), 0);
    return known && known + Number(filled > 1) / 2;
  };
}

function usualPositions(keys: string[], names: string[]): number[] {
  return names.flatMap((name) => keys.flatMap((key, at) => (key === name ? at : [])));
}

/** Where several columns could be the text, all are given. */
export function layoutOf(header: string[], reading: Reading): Layout {
  const keys = keysOf(header);
  const layout = {
    spans: usualPositions(keys, FIELD_NAMES.spans),
    containsRealPhi: usualPositions(keys, FIELD_NAMES.containsRealPhi),
  } as Layout;
  for (const column of COLUMNS) {
    const usual = usualPositions(keys, FIELD_NAMES[column]);
    const name = reading.namedColumns.get(column) ?? '';
    const byName = name ? keys.indexOf(name) : -1;
    const named = byName < 0 && /^\d+$/.test(name) ? Number(name) - 1 : byName;
    if (named >= 0 && named < keys.length) {
      reading.foundColumns.add(column);
      layout[column] = column === 'split' ? [named, ...usual] : [named];
    } else if (column === 'text') {
      layout.text = keys.includes('text') ? usualPositions(keys, ['text']) : usual;
    } else layout[column] = column === 'split' ? usual : usual.slice(0, 1);
  }
  return layout;
}

export function askForTextColumn(name: string, header: string[], candidates: number): never {
  const keys = keysOf(header);
  const counts = new Map<string, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  const choices = keys.map((key, at) =>
    key && counts.get(key) === 1 ? header[at].trim() : String(at + 1),
  );
  const cause =
    candidates > 1 ? 'several columns have a name for text' : 'no column is named “text”';
  throw new AmbiguousInputError(
    { option: 'textColumn', prompt: `${name}: ${cause}. Which column holds the notes?`, choices },
    `and the name in its header, or its number from 1 to ${header.length}`,
  );
}
