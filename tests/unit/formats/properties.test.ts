import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../../src/lib/core/errors.js';
import { exportRows } from '../../../src/lib/formats/export.js';
import { readGlossary } from '../../../src/lib/formats/glossary.js';
import { readJsonDocument } from '../../../src/lib/formats/json-document.js';
import { readPairs } from '../../../src/lib/formats/pairs.js';
import { readHeldOut, readNotes } from '../../../src/lib/formats/read-notes.js';
import { file, jsonl, read, workbook, zip } from './support.js';

const seeded = { seed: 20, numRuns: Number(process.env.PROPERTY_RUNS ?? 150) };

const awkward = [
  'a',
  'b',
  'İ',
  '痛',
  '🤒',
  'é',
  '7',
  '"',
  "'",
  ',',
  ';',
  '=',
  '-',
  '#',
  '|',
  '\\',
  '[',
  '{',
  'O',
];
const word = fc.string({ unit: fc.constantFrom(...awkward), minLength: 1, maxLength: 4 });
const gap = fc.constantFrom(' ', ' ', '  ', '\t', '\n', '\r\n', '\u2028', ' \u200f ', '\u00a0');

/** Words, of which some are spans, with any white space between them. */
const note = (gaps = gap) =>
  fc.array(fc.tuple(word, gaps, fc.boolean()), { minLength: 1, maxLength: 8 }).map((parts) => {
    let text = '';
    const spans = [];
    for (const [content, space, isSpan] of parts) {
      const start = Array.from(text).length;
      const units = [text.length, text.length + content.length];
      if (isSpan)
        spans.push({
          start,
          end: start + Array.from(content).length,
          label: 'X',
          text: content,
          units,
        });
      text += content + space;
    }
    return {
      text,
      spans,
      words: parts.map(([content]) => content),
      tags: parts.map((part) => (part[2] ? 'B-X' : 'O')),
    };
  });

const plain = ({ start, end, label }) => ({ start, end, label });
const triple = ({ start, end, label }) => [start, end, label];
const squeezed = (text) => text.replace(/[\s\u200f]/g, '');

/** Each span with all the text before it, which a moved span cannot keep. */
const places = ({ text, spans }) =>
  spans.map(({ start, end }) =>
    [0, start].map((from) => squeezed(Array.from(text).slice(from, end).join(''))),
  );

const SAVED_AS = {
  'span.jsonl': ({ text, spans }) => jsonl({ text, gold_spans: spans.map(plain) }),
  'utf16.json': ({ text, spans }) =>
    jsonl({
      text,
      spans: spans.map(({ units: [start, end], text }) => ({ start, end, text, label: 'X' })),
    }),
  'doccano.jsonl': ({ text, spans }) =>
    jsonl({ text: text.replaceAll('\r', ' '), label: spans.map(({ units }) => [...units, 'X']) }),
  'studio.json': ({ text, spans }) =>
    JSON.stringify(
      [
        {
          data: { text },
          annotations: [
            {
              result: spans.map((span) => ({
                value: { ...plain(span), text: span.text, labels: ['X'] },
              })),
            },
          ],
        },
      ],
      null,
      1,
    ),
  'prodigy.jsonl': ({ text, spans }) => jsonl({ text, spans: spans.map(plain), answer: 'accept' }),
  'spacy.json': ({ text, spans }) => JSON.stringify([[text, { entities: spans.map(triple) }]]),
  'mentions.json': ({ text, spans }) =>
    jsonl({
      text,
      mention_data: spans.map((span) => ({ mention: span.text, offset: span.start, type: 'X' })),
    }),
  'tokens.json': ({ words, tags }) => jsonl({ tokens: words, ner_tags: tags }),
  'tokens.conll': ({ words, tags }) => words.map((token, at) => `${token}\t${tags[at]}\n`).join(''),
  'pubtator.txt': ({ text, spans }) =>
    `1|t|${text.replace(/[\r\n]/g, ' ')}\n${spans.map((span) => `1\t${span.start}\t${span.end}\t${span.text}\tX\n`).join('')}`,
  'brat.zip': ({ text, spans }) =>
    zip({
      'a.txt': text,
      'a.ann': spans
        .map((span, at) => `T${at}\tX ${span.start} ${span.end}\t${span.text}\n`)
        .join(''),
    }),
};

describe('no span moves', () => {
  test.each(Object.keys(SAVED_AS))('in reading %s', (name) =>
    fc.assert(
      fc.asyncProperty(note(), async (source) => {
        const outcome = await read(name, SAVED_AS[name](source)).catch((error) => error);
        // A repeated letter can spell a span under both ways of counting.
        if (name === 'utf16.json' && outcome.question) return;
        expect(outcome.entries.map(places)).toEqual([places(source)]);
      }),
      seeded,
    ),
  );

  test.each(['conll', 'brat', 'label-studio', 'doccano', 'csv'])('through %s and back', (format) =>
    fc.assert(
      // A table's notes have one kind of line break.
      fc.asyncProperty(
        fc.array(note(format === 'csv' ? gap.map((space) => space.replace(/^\n/, '\r\n')) : gap), {
          minLength: 1,
          maxLength: 3,
        }),
        async (sources) => {
          const lines = sources.map(({ text, spans }, id) =>
            JSON.stringify({ id, text, gold_spans: spans.map(plain) }),
          );
          const { fileName, parts } = await exportRows(format, lines);
          const { entries } = await read(fileName, Buffer.concat(parts));
          expect(entries.map(places)).toEqual(sources.map(places));
          expect(entries.map(({ text }) => squeezed(text))).toEqual(
            sources.map(({ text }) => squeezed(text)),
          );
        },
      ),
      seeded,
    ),
  );
});

async function expectNoCrash(input) {
  const readers = [
    () => readNotes([input]),
    () => readHeldOut([input]),
    () => readGlossary(input),
    () => [...readPairs(input)],
    () => readJsonDocument(input),
  ];
  for (const reader of readers) {
    try {
      const { entries = [] } = (await reader()) ?? {};
      for (const { text, spans = [] } of Array.isArray(entries) ? entries : []) {
        for (const span of spans)
          expect(Array.from(text).slice(span.start, span.end).join('')).toBe(span.text);
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
}

describe('a reader gives rows or a clear error', () => {
  const files = {
    ...SAVED_AS,
    'table.csv': ({ words }) => `id,text,en,es\n${words.join(',')}\n1,a,b,c\n`,
    'table.xlsx': ({ tags }) => workbook({ One: [['text', 'en', 'es'], tags.slice(0, 3)] }),
    'note.txt': ({ text }) => text,
  };
  const edit = fc.tuple(
    fc.nat(),
    fc.nat(6),
    fc.constantFrom('', '\n', '\t', '"', '[', '}', ',', '-1', '9999', '.5', '1e999', '\\ud800'),
  );

  test.each(Object.keys(files))('for a damaged %s', (name) =>
    fc.assert(
      fc.asyncProperty(note(), edit, (source, [place, length, insert]) => {
        const bytes = Buffer.from(files[name](source));
        const at = place % bytes.length;
        return expectNoCrash(
          file(
            name,
            Buffer.concat([
              bytes.subarray(0, at),
              Buffer.from(insert),
              bytes.subarray(at + length),
            ]),
          ),
        );
      }),
      seeded,
    ),
  );

  test('for any values under the keys that tools use', () => {
    const key = fc.constantFrom(
      ...'text id data label labels spans entities ents annotations result value start end start_offset tokens ner_tags answer paragraphs sentences mention_data mention offset metadata fragments source candidate token_start toString valueOf'.split(
        ' ',
      ),
    );
    const { record } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 4 },
        fc.constantFrom(null, true, 0, 1, 3, -1, 1.5, 'accept', 'B-X', '🤒 gout'),
        fc.array(tie('value'), { maxLength: 3 }),
        tie('record'),
      ),
      record: fc.dictionary(key, tie('value'), { maxKeys: 8 }),
    }));
    return fc.assert(
      fc.asyncProperty(record, (row) =>
        expectNoCrash(file('a.json', jsonl(row, { text: 'gout', ...row }))),
      ),
      { ...seeded, numRuns: seeded.numRuns * 4 },
    );
  });
});
