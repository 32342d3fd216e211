import { describe, expect, test } from 'vitest';
import { loadSpanJsonl, writeNotesJsonl } from '../../../src/lib/formats/span-jsonl.js';
import { jsonl, marked, read } from './support.js';

const text = '🤒 has gout today';
const MARKED = '🤒 has [gout|X] today';
const region = (start, end) => ({ start, end, text: 'gout', labels: ['X'] });
const task = (value) => ({
  id: 4,
  data: { text },
  annotations: [{ result: [{ type: 'labels', value }] }],
});

describe('each tool is known by its rows', () => {
  test.each([
    ['span JSON', { text, gold_spans: [{ start: 6, end: 10, label: 'X' }] }],
    [
      'span JSON whose texts show UTF-16',
      { text, spans: [{ start: 7, end: 11, label: 'X', text: 'gout' }] },
    ],
    [
      'spans under another key',
      { text, findings: [{ start: 6, end: 10, type: 'X', text: 'gout' }] },
    ],
    [
      'doccano label',
      {
        text,
        label: [
          [7, 11, 'X'],
          [7, 11, 'X'],
        ],
      },
    ],
    ['doccano labels', { text, labels: [[7, 11, 'X']], Comments: [] }],
    [
      'doccano entities',
      { text, entities: [{ id: 1, start_offset: 7, end_offset: 11, label: 'X' }] },
    ],
    ['Label Studio', task(region(6, 10))],
    ['Label Studio in UTF-16', task(region(7, 11))],
    ['Label Studio JSON-MIN', { text, problems: [region(6, 10)] }],
    [
      'Prodigy',
      { text, answer: 'accept', spans: [{ start: 6, end: 10, label: 'X', token_end: 2 }] },
    ],
    [
      'Prodigy by tokens',
      {
        text,
        _input_hash: 1,
        tokens: [{ start: 6, end: 10 }],
        spans: [{ token_start: 0, token_end: 0, label: 'X' }],
      },
    ],
    ['spaCy pairs', [text, { entities: [[6, 10, 'X']] }]],
    ['spaCy documents', { text, ents: [{ start: 6, end: 10, label: 'X' }] }],
    ['spaCy span groups', { text, spans: { sc: [[6, 10, 'X']] } }],
    [
      'spaCy 2',
      {
        paragraphs: [
          {
            raw: text,
            sentences: [
              {
                tokens: text
                  .split(' ')
                  .map((orth) => ({ orth, ner: orth === 'gout' ? 'U-X' : 'O' })),
              },
            ],
          },
        ],
      },
    ],
    ['tokens and tags', { tokens: text.split(' '), ner_tags: ['O', 'O', 'B-X', 'O'] }],
    ['mentions', { text, mention_data: [{ mention: 'gout', offset: '6', type: 'X' }] }],
  ])('%s', async (_, row) => {
    const layouts = [
      jsonl(row, row),
      JSON.stringify([row, row]),
      `\ufeff${JSON.stringify([row, row], null, 2)}`.replaceAll('\n', '\r\n'),
      `${JSON.stringify(row, null, 2)}\n\n${JSON.stringify(row, null, '\t')}`,
      JSON.stringify({ examples: [row, row] }),
    ];
    for (const layout of layouts)
      expect(marked(await read('a.json', layout))).toEqual([MARKED, MARKED]);
  });
});

test('offsets that could be either are a question', async () => {
  const rows = jsonl({ text, spans: [[7, 11, 'X']] });
  await expect(read('a.jsonl', rows)).rejects.toMatchObject({
    message: expect.stringMatching(/^a.jsonl line 1: .*--offsets code-points or utf-16/),
    question: { option: 'offsets', choices: ['code-points', 'utf-16'] },
  });
  expect(marked(await read('a.jsonl', rows, { offsets: 'utf-16' }))).toEqual([MARKED]);
  expect(marked(await read('a.jsonl', jsonl({ text: 'gout 🤒', spans: [[0, 4, 'X']] })))).toEqual([
    '[gout|X] 🤒',
  ]);
});

test('doccano may count CRLF as one character or two', async () => {
  const rows = [
    [4, 8],
    [5, 9],
  ].map((range) => ({ text: 'has\r\ngout now', label: [[...range, 'X']] }));
  const unclear = { text: '有\r\n痛风发作', label: [[3, 5, 'X']] };
  expect(marked(await read('a.jsonl', jsonl(...rows, unclear)))).toEqual([
    'has\r\n[gout|X] now',
    'has\r\n[gout|X] now',
    expect.stringMatching(/line 3: it is unclear .* CRLF/),
  ]);
});

test('a malformed row is named by its line, quotes nothing and costs no other row', async () => {
  const lines = [
    '{"text": "secret',
    '',
    '{"text": "a\u2028b"}',
    '17',
    '['.repeat(99),
    '{"text": "c"}',
  ];
  expect(marked(await read('a.jsonl', lines.join('\n')))).toEqual([
    'a.jsonl line 1: not valid JSON',
    'a\u2028b',
    'a.jsonl line 4: the row is not an object',
    'a.jsonl line 5: over the limit of 64 levels of nesting in JSON',
    'c',
  ]);
  expect(
    marked(await read('a.json', '[\n{"text": "a"},\n{"text": oops},\n{"text": "b"},\n]')),
  ).toEqual(['a', 'a.json line 3: not valid JSON', 'b']);
});

test('a test row that is not JSON still tells its text', async () => {
  const { entries } = await read(
    'a.jsonl',
    '{"text": "ok"}\n{"id": 5, "text": "a\\nb", "meta": {"split": "test"}, "spans": [...]}',
  );
  expect(entries[1]).toMatchObject({ id: '5', text: 'a\nb', splits: ['test'] });
});

test.each([
  ['[{"text": "a"}, {"text": "b', /a.json: the JSON list is cut off/],
  ['[]', /a.json holds no notes/],
  [jsonl({ tokens: ['a'], ner_tags: [3] }), /line 1: the tags are not names/],
  [jsonl({ tokens: ['a', 'b'], ner_tags: ['O'] }), /not as many tags as tokens/],
  [jsonl(task({ text: 'gout', labels: ['X'] })), /no start and end/],
  [
    jsonl({ text, annotations: [{ start_offset: 0, end_offset: 2, label: 1 }] }),
    /doccano’s numbers/,
  ],
])('a file of no use is refused with its cause: %s', async (content, cause) => {
  await expect(read('a.json', content)).rejects.toThrow(cause);
});

test('what an import leaves behind is counted', async () => {
  const twoAnnotators = task(region(6, 10));
  twoAnnotators.annotations.unshift({ was_cancelled: true, result: [] }, { result: [] });
  twoAnnotators.annotations[2].ground_truth = true;
  const result = await read(
    'a.jsonl',
    jsonl({ text, answer: 'reject' }, { text, answer: 'ignore' }, twoAnnotators),
  );
  expect(marked(result)).toEqual([MARKED]);
  expect(result.notices).toEqual([
    'Prodigy rows left behind because their answer is not “accept”: 2',
    'Label Studio annotations by further annotators left behind: 1',
  ]);
});

test('ids keep every digit, lists named for a split give it, and options name keys', async () => {
  const content =
    '{"train": [{"id": 12345678901234567891, "text": "a", "who": 3}], "test": [{"text": "b"}]}';
  expect((await read('a.json', content, { groupColumn: 'Who' })).entries).toMatchObject([
    { id: '12345678901234567891', splits: ['train'], group: '3' },
    { splits: ['test'] },
  ]);
  await expect(read('a.json', content, { groupColumn: 'ward' })).rejects.toThrow('--group-column');
});

test('test notes read back as they were', async () => {
  const { entries } = await read(
    'a.jsonl',
    jsonl({
      id: 1,
      text,
      lang: 'en',
      split: 'test',
      group: 'p',
      gold_spans: [{ start: 6, end: 10, label: 'X', code: 1 }],
    }),
  );
  const written = writeNotesJsonl(entries);
  expect((await read('b.jsonl', written)).entries).toEqual(entries);
  expect(loadSpanJsonl(written)).toMatchObject([{ id: '1', text }]);
  expect(() => loadSpanJsonl(`${written}{"text": secret}`)).toThrow(/^line 2: not valid JSON$/);
});

test('Python’s NaN is a missing value, and a language may be typed any way', async () => {
  const rows = ['EN.', 'ｅｎ', 'English'].map(
    (language) => `{"text": "NaN", "group": NaN, "lang": "${language}"}`,
  );
  const { entries } = await read('a.jsonl', rows.join('\n'));
  expect(entries).toMatchObject(Array(3).fill({ text: 'NaN', group: null, language: 'en' }));
});

test('a model’s guesses are not taken for spans', async () => {
  const rows = [
    { text: 'gout', spans: [], guesses: [[0, 4, 'X']] },
    { text: 'gout', predictions: [[0, 4, 'X']] },
  ];
  expect(marked(await read('a.jsonl', jsonl(...rows)))).toEqual(['gout', 'gout']);
});
