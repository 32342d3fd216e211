import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { holdOut } from '../../../src/lib/core/heldout/filter.js';
import { splitByGroup } from '../../../src/lib/core/heldout/split.js';
import { toEntry } from '../../../src/lib/core/input/entry.js';

const entriesOf = (records) => records.map((record) => toEntry(record, 'row'));
const skipped = (records, lists = {}) => holdOut(entriesOf(records), lists).skipped;

const NOTE =
  'A 61-year-old baker came in with two days of burning pain below the ribs. She had taken ibuprofen for a sore knee. Endoscopy showed a shallow ulcer, and omeprazole was started.';
const OTHER =
  'A 61-year-old driver came in with a swollen ankle after a fall. The film showed no fracture.';
const CHINESE =
  '患者三天前开始发热咳嗽，伴有胸闷和乏力，自服退烧药后症状没有明显缓解，今日来院就诊。';

describe('splits', () => {
  test.each([
    'dev',
    'eval',
    'val',
    'valid',
    'validation',
    'holdout',
    'held-out',
    'Held Out',
    'Test',
    'test ',
    'TEST_2',
    'testb',
  ])('%j is held out', (split) => {
    const text = 'Sore knee.';
    for (const where of [
      { split },
      { metadata: { split } },
      { split: 'train', source_split: split },
    ]) {
      expect(skipped([{ text, ...where }])).toEqual(['heldout_split']);
    }
  });

  test.each(['train', 'training', 'latest', 'device', 'interval', ''])('%j is not', (split) => {
    expect(holdOut(entriesOf([{ text: 'Sore knee.', split }]))).toMatchObject({
      skipped: [null],
      isEmpty: true,
    });
  });
});

test('ids match as numbers and as text', () => {
  const rows = [0, '7', 8, '009', 70].map((id) => ({ id, text: `Note ${id}` }));
  expect(skipped(rows, { ids: [0, 7, '8', 9] })).toEqual([...Array(4).fill('heldout_id'), null]);
});

test.each([
  ['No fever, no cough.', 'no fever no cough'],
  ['Follow-up in 2 weeks', 'FOLLOWUP  in\n2weeks!'],
  ['Náuseas y vómitos', 'Náuseas y vómitos'.normalize('NFD')],
  ['体温３７度、ｶﾞｰｾﾞ交換', '体温37度 ガーゼ交換。'],
  ['Fuß\u200f geschwollen', 'FUSS GESCHWOLLEN'],
])('%j is the same text as %j', (held, text) => {
  expect(skipped([{ text }], { texts: [held] })).toEqual(['heldout_text']);
});

test('a test row holds out its text wherever it stands, even if it is invalid', () => {
  const broken = { text: NOTE, split: 'test', spans: [[0, 999, 'X']] };
  expect(skipped([{ text: NOTE }, { text: OTHER }, broken])).toEqual([
    'heldout_text',
    null,
    'invalid_input',
  ]);
});

test('a held-out id holds out the copies of its note', () => {
  expect(
    skipped(
      [
        { id: 1, text: NOTE },
        { id: 2, text: NOTE },
      ],
      { ids: [1] },
    ),
  ).toEqual(['heldout_id', 'heldout_text']);
});

describe('near-duplicates', () => {
  test.each([
    [
      'a few words changed',
      NOTE,
      NOTE.replace('61', '62').replace('two', 'three').replace('sore', 'bad'),
    ],
    ['an excerpt', NOTE, NOTE.slice(0, 110)],
    ['a copy inside a longer note', NOTE, `${OTHER} ${NOTE} ${CHINESE.repeat(3)}`],
    ['Chinese', CHINESE, CHINESE.replace('三天', '五天').replace('乏力', '头晕')],
  ])('%s', (_, held, text) => {
    expect(skipped([{ text }], { texts: [held] })).toEqual(['heldout_near_duplicate']);
    expect(holdOut([], { texts: [held] }).holdsText(text)).toBe(true);
  });

  test('a shared phrase is not enough', () => {
    const rows = [
      OTHER,
      'She had no fever.',
      '患者三天前开始腹泻，每日五次，无呕吐，今日来院就诊。',
    ].map((text) => ({ text }));
    expect(
      skipped(rows, { texts: [NOTE, CHINESE, 'She had no rash.', 'The film showed no fracture.'] }),
    ).toEqual([null, null, null]);
  });

  test('are found among many notes of one template', () => {
    const words = (seed, length) => Array.from({ length }, (_, at) => `w${seed}x${at}`).join(' ');
    const note = (seed) => `${words('form', 40)} ${words(seed, 60)}`;
    const texts = Array.from({ length: 300 }, (_, seed) => note(seed));
    const halfRewritten = `${words('form', 40)} ${words(250, 20)} ${words('new', 40)}`;
    expect(skipped([{ text: halfRewritten }, { text: note(999) }], { texts })).toEqual([
      'heldout_near_duplicate',
      null,
    ]);
  });
});

test('a patient is held out whole', () => {
  const rows = [
    { text: 'Sore knee.', patient_id: 1 },
    { text: 'Dry cough.', patient_id: '1', split: 'test' },
    { text: 'Itchy rash.', patient_id: 2 },
    { text: 'Low mood.', patient_id: 3 },
  ];
  expect(skipped(rows, { groups: ['3'] })).toEqual([
    'heldout_group',
    'heldout_split',
    null,
    'heldout_group',
  ]);
});

test('a split keeps groups whole, reaches its share, and ignores the order of notes', () => {
  const groups = fc.array(fc.option(fc.nat(12)), { minLength: 2, maxLength: 40 });
  fc.assert(
    fc.property(groups, fc.integer({ min: 1, max: 60 }), (patients, percent) => {
      const notes = entriesOf(
        patients.map((patient_id, id) => ({ id, patient_id, text: `Note ${id}` })),
      );
      const { entries, test } = splitByGroup(notes, percent);
      const ids = (list) => list.map(({ id }) => id).sort();
      expect(ids(splitByGroup(notes.toReversed(), percent).test)).toEqual(ids(test));

      const reasons = holdOut(entries).skipped;
      const train = entries.filter((_, at) => reasons[at] === null);
      expect(ids([...train, ...test])).toEqual(ids(notes));
      expect(train.length).toBeGreaterThan(0);
      const isOneGroup = new Set(train.map(({ group, id }) => group ?? `note ${id}`)).size === 1;
      expect(test.length * 100 >= notes.length * percent || isOneGroup).toBe(true);
    }),
    { seed: 1 },
  );
});
