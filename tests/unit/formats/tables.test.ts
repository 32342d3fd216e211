import { describe, expect, test } from 'vitest';
import { readGlossary } from '../../../src/lib/formats/glossary.js';
import { readHeldOut } from '../../../src/lib/formats/read-notes.js';
import { file, marked, read, workbook } from './support.js';

const ROWS = [
  ['id', 'text', 'language', 'split', 'patient_id'],
  [1, 'No fever, no cough;\nsays "fine".', 'en', 'train', 'p1'],
  [2, 'Dolor torácico.', 'es', 'test', 'p2'],
];
const quoted = (cell) => (/[,;"\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
const table = (rows, separator = ',') =>
  rows.map((row) => `${row.map(quoted).join(separator)}\n`).join('');
const NOTES = ROWS.slice(1).map(([id, text, language, split, group]) => ({
  id: String(id),
  text,
  language,
  splits: [split],
  group,
  spans: [],
  containsRealPhi: null,
}));

test.each([
  ['commas', 'a.csv', table(ROWS)],
  ['semicolons', 'a.csv', table(ROWS, ';')],
  ['tabs', 'a.tsv', table(ROWS, '\t')],
  ['tabs, as Excel names it', 'a.txt', table(ROWS, '\t')],
  ['CRLF and a byte-order mark', 'a.CSV', `\ufeff${table(ROWS).replaceAll('\n', '\r\n')}`],
  ['a title that is a column’s name', 'a.csv', `Notes\nWard 4, March\n\n${table(ROWS, ';')}`],
  ['empty rows', 'a.csv', table([[], ROWS[0], ['', '', '', '', ''], ROWS[1], [' '], ROWS[2], []])],
  [
    'other names',
    'a.csv',
    table([['Note ID', ' NOTE TEXT', 'Lang', 'Set', 'MRN'], ...ROWS.slice(1)]),
  ],
  ['columns in another order', 'a.csv', table(ROWS.map((row) => row.toReversed()))],
  ['a repeated header', 'a.csv', table([ROWS[0], ROWS[1], ROWS[0], ROWS[2]])],
  [
    'a workbook',
    'a.xlsx',
    workbook({ About: [['Exported in March']], Ward: [['Notes'], [], ...ROWS] }),
  ],
])('a table with %s gives the same notes', async (_, name, content) => {
  expect((await read(name, content)).entries).toEqual(NOTES);
});

test('a table of one column keeps its commas', async () => {
  expect(marked(await read('a.csv', 'Text\nNo fever, no cough.\n"Two\nlines"\n'))).toEqual([
    'No fever, no cough.',
    'Two\nlines',
  ]);
});

test('a broken row is named by its line and costs no other', async () => {
  const content =
    'id,text,split\n1,"two\nlines",train\n2,"never closed,train\n3,"a, b",train\n4,stray, comma,test\n5,,train\n6,last,train';
  const result = await read('a.csv', content);
  expect(marked(result)).toEqual([
    'two\nlines',
    'a.csv line 4: a quote is not closed',
    'a, b',
    'a.csv line 6: the row does not have the header’s columns',
    'a.csv line 7: there is no text',
    'last',
  ]);
  expect(result.entries[3].splits).toContain('test');
});

test('an unclear column or sheet is a question, whose message quotes no cell', async () => {
  const content = 'Visit,Findings\n1,Sore knee.\n';
  const error = await read('a.csv', content).catch((thrown) => thrown);
  expect(error.question).toMatchObject({ option: 'textColumn', choices: ['Visit', 'Findings'] });
  expect(error.message).toContain('--text-column');
  expect(error.message).not.toContain('Findings');
  for (const textColumn of ['findings', '2'])
    expect(marked(await read('a.csv', content, { textColumn }))).toEqual(['Sore knee.']);
  await expect(read('a.csv', 'note,report\na,b\n')).rejects.toThrow('several columns');

  const sheets = workbook({ May: [['A'], ['one']], June: [['A'], ['two']] });
  await expect(read('a.xlsx', sheets)).rejects.toMatchObject({
    question: { option: 'sheet', choices: ['May', 'June'] },
  });
  expect(marked(await read('a.xlsx', sheets, { sheet: 'June', textColumn: 'A' }))).toEqual(['two']);
});

test('a sheet named for a split gives it', async () => {
  const { entries } = await read(
    'a.xlsx',
    workbook({ Train: [['text'], ['a']], Test: [['text'], ['b']] }),
  );
  expect(entries.map(({ splits }) => splits)).toEqual([[], ['Test']]);
});

test.each([
  ['Windows-1252', Buffer.from('text\ntorácico', 'latin1')],
  ['UTF-16', Buffer.from('\ufefftext\nfever', 'utf16le')],
  ['UTF-16 without a mark', Buffer.from('text\nfever', 'utf16le')],
])('%s is refused as not UTF-8', async (_, bytes) => {
  await expect(read('a.csv', bytes)).rejects.toThrow('a.csv: not UTF-8');
});

describe('held-out files', () => {
  test('may have ids alone, or spans that would be a question', async () => {
    const files = [
      file('a.csv', 'ID\n7\n'),
      file('b.jsonl', '{"text": "🤒 gout", "spans": [[1, 3, "X"]], "group": 2}'),
    ];
    expect(await readHeldOut(files)).toEqual({ ids: ['7'], texts: ['🤒 gout'], groups: ['2'] });
    expect((await readHeldOut([file('ids.txt', 'n1\nn2\n')])).ids).toEqual(['ids', 'n1', 'n2']);
  });

  test('are refused where a row tells nothing', async () => {
    await expect(readHeldOut([file('a.jsonl', '{"text": "a"}\n{oops')])).rejects.toThrow(
      'a.jsonl line 2',
    );
  });
});

describe('glossaries', () => {
  const glossary = {
    'en>es': { 'heart attack': 'infarto', gout: 'gota' },
    'es>en': { infarto: 'heart attack', gota: 'gout' },
  };

  test.each([
    ['g.csv', 'en,es\nheart attack,infarto\ngout,gota\n'],
    [
      'g.csv',
      '\ufeffOur terms\r\n\r\nID;ES_mx;EN\r\n1; infarto ;heart attack\r\n;;\r\n2;gota;gout\r\n',
    ],
    ['g.tsv', 'English\tSpanish\nheart attack\tinfarto\ngout\tgota'],
    [
      'g.csv',
      'id,sourceLang,targetLang,sourceString,targetString\n1,en,es-419,heart attack,infarto\n2,en,es_XX,gout,gota',
    ],
    [
      'g.xlsx',
      workbook({
        Terms: [
          ['en', 'es'],
          ['heart attack', 'infarto'],
          ['gout', 'gota'],
        ],
      }),
    ],
  ])('%s %#', async (name, content) => {
    expect(await readGlossary(file(name, content))).toEqual({ glossary, notices: [] });
  });

  test('count what they leave behind', async () => {
    const result = await readGlossary(file('g.csv', 'en,es\ngout,gota\nGout,podagra\nrash,\n'));
    expect(result.glossary['en>es']).toEqual({ gout: 'gota' });
    expect(result.notices).toHaveLength(2);
  });

  test.each([
    ['gout,gota\nrash,erupción\n', 'needs a header of language codes'],
    ['en,es\npain, acute,dolor agudo\n', 'g.csv line 2: the row has more cells'],
  ])('are refused with the cause: %j', async (content, cause) => {
    await expect(readGlossary(file('g.csv', content))).rejects.toThrow(cause);
  });
});
