import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { LIMITS, MEGABYTE } from '../../../src/lib/core/input/limits.js';
import { readNotes } from '../../../src/lib/formats/read-notes.js';
import { file, marked, read, zip } from './support.js';

const readFolder = (files) =>
  readNotes(Object.entries(files).map(([name, text]) => file(name, text)));
const readBrat = (text, annotations) => readFolder({ 'c/a.txt': text, 'c/a.ann': annotations });

describe('brat', () => {
  test.each([
    ['as saved', '\ufeffHas\r\ngout', 6],
    ['before a byte-order mark was added', '\ufeffHas\r\ngout', 5],
    ['before LF became CRLF', 'Has\r\ngout', 4],
    ['before CRLF became LF', 'Has\ngout', 5],
  ])('offsets counted %s', async (_, text, start) => {
    const result = await readBrat(text, `T1\tX ${start} ${start + 4}\tgout\r\n`);
    expect(marked(result)).toEqual([text.replace('gout', '[gout|X]')]);
  });

  test('keeps fragments and attributes, and counts the rest', async () => {
    const annotations =
      'A1\tNegated T1\nT1\tX 13 17;0 4\tknee left\nT2\tY 9 12\thip\nR1\tNear Arg1:T1 Arg2:T2\n#1\tAnnotatorNotes T1\tcheck';
    const { entries, notices } = await readBrat('left and hip knee', annotations);
    expect(entries[0].id).toBe('a');
    expect(entries[0].spans[0]).toMatchObject({
      start: 0,
      end: 17,
      metadata: {
        Negated: true,
        fragments: [
          [0, 4],
          [13, 17],
        ],
      },
    });
    expect(notices).toEqual([
      'brat relations left behind: 1',
      'brat annotator notes left behind: 1',
    ]);
  });

  test('refuses annotations of another text, and annotations alone', async () => {
    const files = {
      'c/a.txt': 'Has rash',
      'c/a.ann': 'T1\tX 4 8\tgout',
      'c/b.ann': '',
      'c/d.txt': 'Well.\r\n',
    };
    expect(marked(await readFolder(files))).toEqual([
      'c/a.ann: a span’s text is not the text at its offsets',
      'c/b.ann: the .txt file of these annotations is missing',
      'Well.',
    ]);
  });
});

describe('CoNLL', () => {
  test.each([
    [
      '-DOCSTART- -X- O O\n\nChest NN B-X\npain NN I-X\ngout NN B-X\n# SYM O\n\n\nWell JJ O',
      ['[Chest pain|X] [gout|X] #', 'Well'],
    ],
    [
      '# id = 1\r\n1\tChest\tB-X\r\n2\tpain\tE-X\r\n3\trash\tS-X\r\n4\titch\tI-Y\r\n',
      ['[Chest pain|X] [rash|X] [itch|Y]'],
    ],
    ['# Exported in May\nChest \tB-X\t0.9\npain\tI-X\t0.8\n', ['[Chest pain|X]']],
    ['Ward four\n\nGout\tB-X\nnow\tO\n', ['a.txt line 1: a token has no tag', '[Gout|X] now']],
    ['Has\tO\nbad\tO\ngout\tDisease\n', ['Has bad [gout|Disease]']],
    ['做 O\nC B_test\nT I_test\n了 O\n', ['做[CT|test]了']],
    ['a O\nb O\n\nc O\nd\n\ne O\n', ['a b', 'a.txt line 5: a token has no tag', 'e']],
  ])('%j', async (content, notes) => {
    expect(marked(await read('a.txt', content))).toEqual(notes);
  });
});

test('PubTator offsets run over the title, a space and the abstract', async () => {
  const content =
    '\n1|t|Gout.\n1|a|A sore toe.\n1\t8\t16\tsore toe\tX\tD1\n1\tCID\tD1\tD2\n\n2|t|Rash.\n2|a|Itch.\n2\t0\t4\tGout\tX\n';
  const result = await read('a.txt', content);
  expect(marked(result)).toEqual([
    'Gout. A [sore toe|X].',
    'a.txt line 7: a span’s text is not the text at its offsets',
  ]);
  expect(result.entries[0]).toMatchObject({ id: '1', spans: [{ metadata: { concept_id: 'D1' } }] });
  expect(result.notices).toEqual(['PubTator relations left behind: 1']);
});

test.each([
  '[NAME] has gout.',
  '{{DATE}}: well.',
  'Blood group O',
  'Plan, notes and review\nRest; fluids.',
  'Started vitamin B-12\nCheck serum B-12',
  'Patient, report any rash.',
])('prose stays prose: %j', async (text) => {
  expect((await read('visit.1.txt', text)).entries).toMatchObject([{ id: 'visit.1', text }]);
});

describe('folders and zips', () => {
  const corpus = {
    'c/😀.txt': 'd',
    'c/ｚ.txt': 'c',
    'c/a.txt': 'b',
    'c/Z.txt': 'a',
    'c/README.md': 'x',
    'c/.DS_Store': 'x',
    '__MACOSX/c/a.txt': 'x',
  };

  test('are read alike, in code-point order, without their clutter', async () => {
    const result = await readFolder(corpus);
    expect(marked(result)).toEqual(['a', 'b', 'c', 'd']);
    expect(result.notices).toEqual(['Files left behind that hold no notes: 1']);
    expect(await read('c.zip', zip(corpus))).toEqual(result);
  });

  test('a name is a split only beside its counterpart for training', async () => {
    const splits = async (...names) =>
      (await readFolder(Object.fromEntries(names.map((name) => [name, 'Well.'])))).entries.flatMap(
        (entry) => entry.splits,
      );
    expect(await splits('c/test/a.txt', 'c/train/b.txt')).toEqual(['test']);
    expect(await splits('GoutDevSet.txt', 'GoutTrainSet.txt', 'latest.txt')).toEqual(['Dev']);
    expect(await splits('test/a.txt', 'test.txt')).toEqual([]);
  });

  test('a damaged, oversized or unknown file is refused', async () => {
    const bytes = zipSync({ 'a.txt': new Uint8Array(MEGABYTE) }, { level: 0 });
    await expect(read('a.zip', bytes.slice(0, 40))).rejects.toThrow('a.zip: the file is damaged');
    const directory = Buffer.from(bytes).indexOf('PK\x01\x02', 0, 'latin1');
    new DataView(bytes.buffer).setUint32(
      directory + 24,
      LIMITS.unzippedMegabytes * MEGABYTE + 1,
      true,
    );
    await expect(read('a.zip', bytes)).rejects.toThrow('over the limit of 500 MB for the contents');
    await expect(
      read('a.txt', new Uint8Array(LIMITS.fileMegabytes * MEGABYTE + 1)),
    ).rejects.toThrow('over the limit of 500 MB for a file');
    await expect(read('a.docx', zip({ 'word/document.xml': '' }))).rejects.toThrow(
      'a.docx: not a format for notes',
    );
  });
});
