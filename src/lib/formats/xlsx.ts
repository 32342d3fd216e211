import { zipSync } from 'fflate';
import { InputError } from '../core/errors.js';
import { hasContent, type Table } from './delimited.js';
import type { Unzipped } from './zip.js';

export function isWorkbook(parts: Unzipped): boolean {
  return 'xl/workbook.xml' in parts;
}

function toText(cell: unknown): string {
  if (cell instanceof Date) return cell.toISOString().replace('T00:00:00.000Z', '');
  return String(cell ?? '').replace(/\r\n?/g, '\n');
}

/** The sheets that are not empty. */
export async function parseWorkbook(name: string, parts: Unzipped): Promise<Table[]> {
  const { default: readXlsxFile } = await import('read-excel-file/universal');
  // The reader takes a zip. It gets the parts that we inflated within the limit, stored as they are.
  const stored = zipSync(parts, { level: 0 }).buffer as ArrayBuffer;
  const parseNumber = (digits: string): string | number =>
    /^\d+$/.test(digits) ? digits : Number(digits);
  const sheets = await readXlsxFile(stored, { trim: false, parseNumber }).catch(() => {
    throw new InputError(`${name}: the workbook is damaged`);
  });
  return sheets
    .map(({ sheet, data }, at) => ({
      name: sheets.length > 1 ? `${name} sheet ${at + 1}` : name,
      sheet,
      rows: data
        .map((row, index) => ({ cells: row.map(toText), line: index + 1 }))
        .filter(hasContent),
    }))
    .filter(({ rows }) => rows.length > 0);
}
