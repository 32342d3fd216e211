import type { Span } from '../../core/notes.js';
import { Offsets } from '../../core/text/offsets.js';
import { tokenize } from '../../core/text/tokens.js';
import { countAttributes, countSpacedLabels, labelWord, type CreateWriter } from './writer.js';

/** One tag a token leaves room for one of any overlapping spans: the first, then the longest. */
function withoutOverlaps(spans: Span[]): Span[] {
  let end = 0;
  return spans
    .toSorted((a, b) => a.start - b.start || b.end - a.end)
    .filter((span) => span.start >= end && (end = span.end));
}

/** Python splits lines and columns at these too. */
// eslint-disable-next-line no-control-regex
const SEPARATORS = /[\s\x1c-\x1f\x85]+/;

function wordsOf(text: string): string[] {
  const words: string[] = [];
  let end = -1;
  let isOpen = false;
  for (const token of tokenize(text)) {
    const word = text.slice(token.start, token.end);
    // `37.5` is one token to the tools that train on the file.
    const isInNumber =
      /^\d[.,]\d/.test(text.slice(Math.max(0, token.start - 1), token.start + 2)) &&
      /^[.,]$/.test(word);
    if (token.start === end && (isOpen || isInNumber)) words[words.length - 1] += word;
    else words.push(word);
    isOpen = isInNumber;
    end = token.end;
  }
  return words.flatMap((word) => word.split(SEPARATORS)).filter(Boolean);
}

/** A token, a tab and an IOB2 tag a line; an empty line after each row. */
export const createConllWriter: CreateWriter = (notices) => ({
  write(row) {
    const { text } = row;
    const offsets = new Offsets(text);
    const spans = withoutOverlaps(row.spans).filter((span) => wordsOf(span.text).length > 0);
    notices.add(
      'Rows that lost overlapping or blank spans, which CoNLL cannot hold',
      Number(spans.length < row.spans.length),
    );
    countAttributes(row, notices);
    countSpacedLabels(row, notices);

    let lines = '';
    let done = 0;
    const writeUpTo = (end: number, label?: string): void => {
      wordsOf(text.slice(done, end)).forEach((word, at) => {
        lines += `${word}\t${label ? `${at === 0 ? 'B' : 'I'}-${label}` : 'O'}\n`;
      });
      done = end;
    };
    for (const { start, end, label } of spans) {
      writeUpTo(offsets.toUnits(start));
      writeUpTo(offsets.toUnits(end), labelWord(label));
    }
    writeUpTo(text.length);
    return [`${lines}\n`];
  },
});
