import { strToU8, zipSync } from 'fflate';
import { readNotes } from '../../../src/lib/formats/read-notes.js';

export const file = (name, content) => ({
  name,
  bytes: typeof content === 'string' ? strToU8(content) : content,
});

export const jsonl = (...rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join('');

export const read = (name, content, options = {}) => readNotes([file(name, content)], options);

export const zip = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));

/** Each entry as its problem, or as its text with the spans marked: `No [fever|SIGN].` */
export const marked = ({ entries }) =>
  entries.map(({ problem, text, spans }) => {
    if (problem) return problem;
    const characters = Array.from(text);
    for (const { start, end, label } of spans) {
      characters[start] = `[${characters[start]}`;
      characters[end - 1] += `|${label}]`;
    }
    return characters.join('');
  });

/** The smallest workbook that Excel opens, from sheets of rows of cells. */
export function workbook(sheets) {
  const main = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
  const relations = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const cell = (value, column, row) =>
    typeof value === 'number'
      ? `<c r="${'ABCDEF'[column]}${row}"><v>${value}</v></c>`
      : `<c r="${'ABCDEF'[column]}${row}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const row = (cells, at) =>
    `<row r="${at + 1}">${cells.map((value, column) => cell(value, column, at + 1)).join('')}</row>`;
  const names = Object.keys(sheets);
  const list = (make) => names.map(make).join('');
  return zip({
    'xl/workbook.xml': `<workbook ${main} xmlns:r="${relations}"><sheets>${list((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${list((_, at) => `<Relationship Id="r${at}" Type="${relations}/worksheet" Target="worksheets/sheet${at}.xml"/>`)}</Relationships>`,
    ...Object.fromEntries(
      names.map((name, at) => [
        `xl/worksheets/sheet${at}.xml`,
        `<worksheet ${main}><sheetData>${sheets[name].map(row).join('')}</sheetData></worksheet>`,
      ]),
    ),
  });
}
