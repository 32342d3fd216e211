import { InputError } from '../../core/errors.js';
import { isHeldOutSplit } from '../../core/heldout/names.js';
import { FIELD_NAMES, fieldKey, type Fields } from '../../core/input/fields.js';
import { tidyText } from '../decode.js';
import { findHeader, headCells, widthOf, type Table, type TableRow } from '../delimited.js';
import { parseJson } from '../json-parse.js';
import { AmbiguousInputError } from '../source.js';
import { askForTextColumn, layoutOf, notesHeaderScore, type Layout } from './columns.js';
import { toCodePointSpans } from './offsets.js';
import type { Reading } from './reading.js';
import { readSpanJson } from './span-json.js';

interface NotesTable extends Table {
  header: TableRow;
  layout: Layout;
}

/** For a `.txt` file, as Excel names its tab-separated export. */
export function looksLikeTable(head: string): boolean {
  const { text, ...others } = FIELD_NAMES;
  const otherNames = Object.values(others).flat();
  return headCells(head).some((cells) => {
    const keys = cells.map(fieldKey);
    return keys.some((key) => text.includes(key)) && keys.some((key) => otherNames.includes(key));
  });
}

function withHeader(table: Table, reading: Reading): NotesTable {
  const { index } = findHeader(table.rows, notesHeaderScore(reading));
  const header = table.rows[index];
  reading.notices.add('Rows above a table’s header left behind', index);
  return {
    ...table,
    header,
    rows: table.rows.slice(index + 1),
    layout: layoutOf(header.cells, reading),
  };
}

/** Takes off the apostrophe that keeps a cell from being a formula. */
function unescaped(cell = ''): string {
  return cell.replace(/^'(?='*\s*[=+\-@])/, '');
}

function recordOf(cells: string[], { layout, sheet }: NotesTable): Fields {
  const all = (positions: number[]): string[] => positions.map((at) => unescaped(cells[at]));
  return {
    text: all(layout.text)[0],
    id: all(layout.id),
    language: all(layout.language),
    split: [...all(layout.split), sheet && isHeldOutSplit(sheet) ? sheet : null],
    group: all(layout.group),
    contains_real_phi: all(layout.containsRealPhi)[0],
  };
}

function readRow(row: TableRow, table: NotesTable, reading: Reading): void {
  const { header, layout } = table;
  const where = `${table.name} ${table.sheet === undefined ? 'line' : 'row'} ${row.line}`;
  const record = recordOf(row.cells, table);
  const lastNeeded = Math.max(...layout.text, ...layout.split, ...layout.group);
  if (row.broken || widthOf(row) > header.cells.length || row.cells.length <= lastNeeded) {
    // Its cells may have shifted, so any of them can be the one that marks it as test data.
    const split = row.cells.filter((cell) => cell.length < 20 && isHeldOutSplit(cell));
    const cause = row.broken
      ? 'a quote is not closed'
      : 'the row does not have the header’s columns';
    const text =
      split.length > 0 || reading.purpose === 'heldout' ? row.cells.join(' ') : record.text;
    return reading.refuse(where, { ...record, text, source_split: split }, cause);
  }
  const text = (record.text as string | undefined) ?? '';
  const spanColumn = layout.spans.find((at) => /^\s*\[\s*[[{(]/.test(row.cells[at] ?? ''));
  if (spanColumn === undefined) return reading.add(where, { ...record, text: tidyText(text) });
  reading.add(where, record, () => {
    const { value, fault } = parseJson(row.cells[spanColumn]);
    if (fault !== null) throw new InputError(`the spans are ${fault}`);
    const spanRow = readSpanJson({ [header.cells[spanColumn]]: value });
    const convention = { ...spanRow, lineBreaksInDoubt: true };
    return toCodePointSpans(text, spanRow.spans(), convention, where, reading);
  });
}

function readTable(table: NotesTable, reading: Reading): void {
  const { header, layout } = table;
  const isIdList =
    reading.purpose === 'heldout' && header.cells.length === layout.id.length + layout.group.length;
  if (layout.text.length !== 1 && !isIdList)
    askForTextColumn(table.name, header.cells, layout.text.length);
  const used = new Set(Object.values(layout).flat());
  const unused = header.cells.filter((cell, at) => cell.trim() !== '' && !used.has(at));
  reading.notices.add('Other columns left behind', unused.length);
  const isHeader = ({ cells }: TableRow): boolean =>
    cells.every((cell, at) => cell === header.cells[at]);
  for (const row of table.rows) if (!isHeader(row)) readRow(row, table, reading);
}

function chooseSheets(name: string, sheets: NotesTable[], { options }: Reading): NotesTable[] {
  const { sheet: wanted } = options;
  if (sheets.length < 2) return sheets;
  const byName = sheets.filter(({ sheet }) => sheet === wanted);
  const chosen =
    wanted === undefined
      ? sheets.filter(({ layout }) => layout.text.length > 0)
      : byName.length > 0
        ? byName
        : sheets.filter((table) => table.name === `${name} sheet ${wanted}`);
  if (chosen.length > 0) return chosen;
  const prompt = `${name}: which sheet holds the notes?`;
  const choices = sheets.map(({ sheet }) => sheet!);
  throw new AmbiguousInputError({ option: 'sheet', prompt, choices }, 'and its name or number');
}

/** One table, or each sheet of a workbook that has a column of notes. */
export function readTables(name: string, tables: Table[], reading: Reading): void {
  const sheets = tables
    .filter(({ rows }) => rows.length > 0)
    .map((table) => withHeader(table, reading));
  const chosen = chooseSheets(name, sheets, reading);
  reading.notices.add('Other sheets left behind', sheets.length - chosen.length);
  for (const table of chosen) readTable(table, reading);
}
