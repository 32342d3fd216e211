import { InputError } from '../../core/errors.js';
import { linesOf, type Line } from '../decode.js';
import { inCodePoints } from './offsets.js';
import type { Reading } from './reading.js';
import { isTag, joinTokens, spansOfTags } from './tags.js';

const NOT_A_TOKEN =
  /^(-DOCSTART-|#.* = |# .* .* |(tokens?|words?)\s+(ner_)?(tag|label|ner)s?\s*$)/i;

function columnsOf(line: string): string[] {
  const trimmed = line.replace(/(?<![ \t])[ \t]+$/, '');
  return trimmed.split(trimmed.includes('\t') ? '\t' : / +/);
}

function isTokenLine({ text }: Line): boolean {
  return text.trim() !== '' && !NOT_A_TOKEN.test(text);
}

/** A token and its tag on most lines, which no prose has. */
export function looksLikeConll(head: string): boolean {
  const rows = [...linesOf(head)].filter(isTokenLine).map(({ text }) => columnsOf(text));
  const tagged = rows.filter((row) => row.length > 1 && isTag(row.at(-1)!.trim()));
  const even = tagged.filter(({ length }) => length === tagged[0].length);
  if (even.length < 2 || even.length * 3 < rows.length * 2) return false;
  // A few lines of prose can end in “group O” or in “B-12”, but hardly in both kinds.
  const kinds = new Set(even.map((row) => row.at(-1)!.trim() === 'O'));
  return kinds.size === 2 || even[0].length === 2 || even.length > 20 || head.includes('\t');
}

function readBlock(name: string, block: Line[], reading: Reading): void {
  if (block.length === 0) return;
  const rows = block.map(({ text }) => columnsOf(text));
  const isNumbered = rows.every(
    (row, at) => row.length > 2 && Number(row[0]) === Number(rows[0][0]) + at,
  );
  const tokens = rows.map((row) => row[isNumbered && Number(rows[0][0]) <= 1 ? 1 : 0] || ' ');
  const text = joinTokens(tokens);
  const untagged = block.find((_, at) => rows[at].length < 2);
  reading.add(`${name} line ${(untagged ?? block[0]).number}`, { text }, () => {
    if (untagged) throw new InputError('a token has no tag');
    return inCodePoints(
      text,
      spansOfTags(
        text,
        tokens,
        rows.map((row) => row.at(-1)!.trim()),
      ),
    );
  });
}

/** Each block of lines is a note. The token is in the first column and its tag in the last. */
export function readConll(name: string, text: string, reading: Reading): void {
  let block: Line[] = [];
  for (const line of linesOf(text)) {
    if (isTokenLine(line)) block.push(line);
    else if (line.text.trim() === '' || line.text.startsWith('-DOCSTART-')) {
      readBlock(name, block, reading);
      block = [];
    }
  }
  readBlock(name, block, reading);
}
