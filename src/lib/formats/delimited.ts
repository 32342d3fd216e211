import Papa from 'papaparse';
import { linesOf } from './decode.js';

export interface TableRow {
  cells: string[];
  /** The line of a text file, or the row of a sheet. */
  line: number;
  /** A quote in it is never closed, so its cells cannot be trusted. */
  broken?: boolean;
}

export interface Table {
  /** The file's name, and the sheet where there are several. */
  name: string;
  sheet?: string;
  /** Without the empty ones. */
  rows: TableRow[];
}

/** How well a row does as the header of the kind of table that is wanted. 0 if not at all. */
export type HeaderScore = (cells: string[]) => number;

const DELIMITERS = [',', ';', '\t', '|'];
/** No file has it, so a table of one column keeps the commas in its cells. */
const NO_DELIMITER = '\u001f';
const HEADER_WITHIN_ROWS = 25;
const HEAD_CHARACTERS = 20_000;
const RESTARTS = 3;

export function hasContent({ cells }: TableRow): boolean {
  return cells.some((cell) => cell.trim() !== '');
}

export function widthOf({ cells }: TableRow): number {
  return cells.findLastIndex((cell) => cell.trim() !== '') + 1;
}

function parse(
  text: string,
  delimiter: string,
  firstLine: number,
  restarts: number,
  rows: TableRow[],
): void {
  let line = firstLine;
  let start = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step: ({ data: cells, errors, meta }) => {
      const lines = text.slice(start, meta.cursor).split('\n');
      start = meta.cursor;
      if (errors.length === 0) rows.push({ cells, line });
      else {
        // An open quote has swallowed the rows after it. They are read again without its line.
        const cells = lines[0].split(delimiter);
        rows.push({
          cells,
          line,
          broken: cells.some((cell) => /^"[^"]*$/.test(cell)) || delimiter !== '\t',
        });
        const rest = lines.slice(1);
        const parts = restarts > 0 ? [rest.join('\n')] : rest;
        parts.forEach((part, at) => parse(part, delimiter, line + 1 + at, restarts - 1, rows));
      }
      line += lines.length - 1;
    },
  });
}

function rowsOf(text: string, delimiter: string): TableRow[] {
  const rows: TableRow[] = [];
  parse(text, delimiter, 1, RESTARTS, rows);
  return rows.filter(hasContent);
}

/** The header may stand below a title. Where no row scores, it is the first of the usual width. */
export function findHeader(rows: TableRow[], score: HeaderScore): { index: number; score: number } {
  const head = rows.slice(0, HEADER_WITHIN_ROWS);
  const scores = head.map(({ cells }) => score(cells));
  const best = Math.max(0, ...scores);
  if (best > 0) return { index: scores.indexOf(best), score: best };
  const widths = head.map(widthOf);
  return {
    index: Math.max(0, widths.indexOf(widths.toSorted((a, b) => a - b)[widths.length >> 1])),
    score: 0,
  };
}

function chooseDelimiter(head: string, score: HeaderScore): string {
  const trials = DELIMITERS.map((delimiter) => {
    const rows = rowsOf(head, delimiter);
    const header = findHeader(rows, score);
    const width = rows[header.index]?.cells.length ?? 0;
    const even = rows.filter(({ cells, broken }) => !broken && cells.length === width).length;
    return { delimiter, score: header.score, width, even: width > 1 ? even : 0 };
  });
  const [best] = trials.sort((a, b) => b.score - a.score || b.even - a.even || b.width - a.width);
  return best.width > 1 ? best.delimiter : NO_DELIMITER;
}

/** CSV or TSV with any usual separator. Line breaks in cells become LF. */
export function parseDelimited(name: string, text: string, score: HeaderScore): Table {
  const unified = text.replace(/\r\n?/g, '\n');
  return { name, rows: rowsOf(unified, chooseDelimiter(unified.slice(0, HEAD_CHARACTERS), score)) };
}

/** The first lines, cut at every usual separator. */
export function headCells(head: string): string[][] {
  return [...linesOf(head)].slice(0, 5).map(({ text }) => text.split(/[,;\t|]/));
}
