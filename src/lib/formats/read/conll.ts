import { InputError } from '../../core/errors.js';
import { linesOf, type Line } from '../decode.js';
import { inCodePoints } from './offsets.js';
import type { Reading } from './reading.js';
import { isTag, joinTokens, spansOfTags } from './tags.js';

const HEADER = /^(tokens?|words?)\s+(ner_)?(tag|label|ner)s?\s*$/i;
const HEAD_CHARACTERS = 4000;

function columnsOf(line: string): string[] {
  const trimmed = line.trimEnd();
  return trimmed.split(trimmed.includes('\t') ? '\t' : / +/).map((cell) => cell.trim());
}

function endsNote({ text }: Line): boolean {
  return text.trim() === '' || text.startsWith('-DOCSTART-');
}

/** `#` starts a comment, unless it is a token with a tag. */
function isTokenLine(line: Line): boolean {
  if (endsNote(line) || HEADER.test(line.text)) return false;
  return (
    !line.text.startsWith('#') || (!line.text.includes(' = ') && columnsOf(line.text).some(isTag))
  );
}

function headRows(text: string): string[][] {
  return [...linesOf(text.slice(0, HEAD_CHARACTERS))]
    .filter(isTokenLine)
    .map((line) => columnsOf(line.text));
}

/** The last column with a tag on most lines, counted from the end as -1, -2 and so on. */
function tagColumnOf(rows: string[][]): number | undefined {
  return [-1, -2, -3, -4].find((column) => {
    const tagged = rows.filter((row) => row.length > 1 && isTag(row.at(column) ?? ''));
    return tagged.length * 3 >= rows.length * 2;
  });
}

export function looksLikeConll(head: string): boolean {
  const rows = headRows(head);
  const column = tagColumnOf(rows);
  if (column === undefined) return false;
  if (head.includes('\t')) return rows.length > 0;
  // A few lines of prose can end in “group O” or in “B-12”, but hardly in both kinds.
  const kinds = new Set(rows.map((row) => row.at(-1) === 'O'));
  const isPlain = rows.length > 1 && rows.every(({ length }) => length <= 2);
  return (
    column === -1 &&
    (isPlain || rows.length > 20 || (kinds.size === 2 && rows.every((row) => isTag(row.at(-1)!))))
  );
}

/** Without `tagColumn`, the tags are bare labels in the last column. */
function readBlock(
  name: string,
  block: Line[],
  tagColumn: number | undefined,
  reading: Reading,
): void {
  if (block.length === 0) return;
  const rows = block.map(({ text }) => columnsOf(text));
  const tags = rows.map((row) => (row.length > 1 ? row.splice(tagColumn ?? -1, 1)[0] : ''));
  const isNumberedFrom = (first: number): boolean =>
    rows.every((row, at) => row.length > 1 && row[0] === String(first + at));
  const tokenColumn = Number([0, 1].some(isNumberedFrom));
  const tokens = rows.map((row) => row[tokenColumn]);
  const text = joinTokens(tokens);
  const untagged = block.find(
    (_, at) =>
      tags[at] === '' || (tagColumn && !isTag(tags[at]) && !/^[\p{Lu}_-]+$/u.test(tags[at])),
  );
  reading.add(`${name} line ${(untagged ?? block[0]).number}`, { text }, () => {
    if (untagged) throw new InputError('a token has no tag');
    return inCodePoints(text, spansOfTags(text, tokens, tags));
  });
}

/** Each block of lines is a note, with a token and its tag on each line. */
export function readConll(name: string, text: string, reading: Reading): void {
  const rows = headRows(text);
  // A head of nothing but `O` does not show yet whether the labels have prefixes.
  const column = tagColumnOf(rows);
  const hasPrefixes = rows.some(
    (row) => column && row.at(column) !== 'O' && isTag(row.at(column) ?? ''),
  );
  const tagColumn = hasPrefixes || column !== -1 ? column : undefined;
  let block: Line[] = [];
  for (const line of linesOf(text)) {
    if (isTokenLine(line)) block.push(line);
    else if (endsNote(line)) {
      readBlock(name, block, tagColumn, reading);
      block = [];
    }
  }
  readBlock(name, block, tagColumn, reading);
}
