import { InputError } from '../core/errors.js';
import { fieldKey } from '../core/input/fields.js';
import { toLanguageTag } from '../core/input/language.js';
import { normalizeLanguage } from '../core/languages/registry.js';
import type { Glossary } from '../core/settings.js';
import { fold } from '../core/text/fold.js';
import { checkFileSize, decodeText } from './decode.js';
import { findHeader, parseDelimited, widthOf, type Table } from './delimited.js';
import { Notices } from './notices.js';
import type { InputFile } from './source.js';
import { isWorkbook, parseWorkbook } from './xlsx.js';
import { isZip, unzip } from './zip.js';

type Term = [language: string, text: string];

/** The columns of term lists that name the languages on every row, as TICO-19's do. */
const LONG_FORM = [
  /^sourcelang(uage)?$/,
  /^source(string|term|text|)$/,
  /^targetlang(uage)?$/,
  /^target(string|term|text|)$/,
];

function languageOf(cell: string): string | undefined {
  const tag = toLanguageTag(cell);
  // `id` and `no` number the rows far more often than they stand for Indonesian and Norwegian.
  return /^(?!id$|no$|nr$)[a-z]{2}([-_][a-z\d]{2,4}){0,2}$/.test(tag)
    ? normalizeLanguage(tag)
    : undefined;
}

/** Gives the terms of a row, or is undefined if the cells are no header. */
function termReader(header: string[]): ((cells: string[]) => Term[]) | undefined {
  const long = LONG_FORM.map((name) => header.findIndex((cell) => name.test(fieldKey(cell))));
  if (!long.includes(-1)) {
    return (cells) =>
      [0, 2].map((side) => [
        languageOf(cells[long[side]] ?? '') ?? '',
        cells[long[side + 1]] ?? '',
      ]);
  }
  const columns = header.flatMap((cell, at) => {
    const language = languageOf(cell);
    return language ? { language, at } : [];
  });
  if (new Set(columns.map(({ language }) => language)).size < 2) return undefined;
  return (cells) => columns.map(({ language, at }) => [language, cells[at] ?? '']);
}

const headerScore = (cells: string[]): number => (termReader(cells) ? 1 : 0);

async function tablesOf(file: InputFile): Promise<Table[]> {
  checkFileSize(file.name, file.bytes.length);
  const parts = isZip(file) ? unzip(file) : null;
  if (parts && isWorkbook(parts)) return parseWorkbook(file.name, parts);
  return [parseDelimited(file.name, decodeText(file), headerScore)];
}

function* termRows({ name, rows }: Table): Generator<Term[]> {
  const { index, score } = findHeader(rows, headerScore);
  if (score === 0) return;
  const header = rows[index].cells;
  const termsOf = termReader(header)!;
  for (const row of rows.slice(index + 1)) {
    if (row.broken || widthOf(row) > header.length) {
      const cause = row.broken ? 'a quote is not closed' : 'the row has more cells than the header';
      throw new InputError(`${name} line ${row.line}: ${cause}`);
    }
    if (row.cells.every((cell, at) => cell === header[at])) continue;
    yield termsOf(row.cells)
      .map(([language, text]): Term => [language, text.replace(/\s+/g, ' ').trim()])
      .filter(([language, text]) => language && text);
  }
}

/** A table with language codes as its header. Each row holds in every direction; the first wins. */
export async function readGlossary(
  file: InputFile,
): Promise<{ glossary: Glossary; notices: string[] }> {
  const notices = new Notices();
  const pairs = new Map<string, Map<string, [string, string]>>();
  for (const terms of (await tablesOf(file)).flatMap((table) => [...termRows(table)])) {
    if (terms.length < 2) notices.add('Glossary rows without a translation left behind');
    for (const [source, term] of terms) {
      for (const [target, translation] of terms.filter(([language]) => language !== source)) {
        const known = pairs.get(`${source}>${target}`) ?? new Map<string, [string, string]>();
        pairs.set(`${source}>${target}`, known);
        const first = known.get(fold(term));
        if (!first) known.set(fold(term), [term, translation]);
        else if (first[1] !== translation)
          notices.add('Further translations of a glossary term left behind');
      }
    }
  }
  if (pairs.size === 0) {
    throw new InputError(
      `${file.name}: a glossary needs a header of language codes, such as en,es, and terms below it`,
    );
  }
  const glossary = [...pairs].map(([pair, terms]) => [pair, Object.fromEntries(terms.values())]);
  return { glossary: Object.fromEntries(glossary), notices: notices.list() };
}
