import { countAttributes, provenanceOf, type CreateWriter } from './writer.js';

/** doccano counts UTF-16 units, and CRLF as one of them. With LF alone, no reader can miscount. */
export const createDoccanoWriter: CreateWriter = (notices) => ({
  write(row) {
    const characters = Array.from(row.text);
    const kept = characters.map((character, at) =>
      character !== '\r' ? character : characters[at + 1] === '\n' ? '' : '\n',
    );
    const indexes = [0];
    kept.forEach((character, at) => indexes.push(indexes[at] + character.length));
    const label = row.spans
      .map((span) => [indexes[span.start], indexes[span.end], span.label])
      .filter(([start, end]) => start !== end);
    notices.add('Rows whose line breaks became LF', Number(characters.includes('\r')));
    notices.add(
      'Rows that lost a span of line breaks alone',
      Number(label.length < row.spans.length),
    );
    countAttributes(row, notices);
    return [
      `${JSON.stringify({ id: row.id, text: kept.join(''), label, ...provenanceOf(row) })}\n`,
    ];
  },
});
