import Papa from 'papaparse';
import type { CreateWriter } from './writer.js';

const HEADER = ['id', 'text', 'gold_spans', 'language', 'source_id', 'transform', 'group'];
const EXCEL_CELL_CHARACTERS = 32_767;

/** What a spreadsheet would run. Apostrophes count too, so that reading the file back can tell ours. */
const FORMULA = /^'*\s*[=+\-@]/;

function toLine(cells: (string | null)[]): string {
  return `${Papa.unparse([cells], { escapeFormulae: FORMULA, quotes: true })}\r\n`;
}

/** With a byte-order mark, by which Excel knows UTF-8. */
export const createCsvWriter: CreateWriter = (notices) => ({
  start: `\ufeff${HEADER.join(',')}\r\n`,
  write({ id, text, spans, language, sourceId, transform, group }) {
    const cells = [id, text, JSON.stringify(spans), language, sourceId, transform, group];
    notices.add(
      'Rows whose text has an apostrophe put before it, so that it is no formula',
      Number(FORMULA.test(text)),
    );
    notices.add(
      'Rows with a cell that is too long for Excel',
      Number(cells.some((cell) => cell && cell.length > EXCEL_CELL_CHARACTERS)),
    );
    return [toLine(cells)];
  },
});
