import { describe, expect, test } from 'vitest';
import { DictionaryTranslator } from '../../../src/lib/index.js';
import { note, ONE_WAY, runOn, spanish, textAt } from './support.js';

const translate = (source, settings = {}, words = {}) =>
  runOn([source], { ...ONE_WAY, ...settings }, { translator: spanish(words) });
const spansOf = ({ rows: [row] }) =>
  row.gold_spans.map((span) => [textAt(row.text, span), span.metadata.kept_as_written]);
const reasonsOf = ({ sentences }) => sentences.flatMap(({ reasons }) => reasons);

describe('a span', () => {
  test('is translated when it translates back to itself', async () => {
    const words = { out: [['zorbitis', 'zorbosis']], back: [['zorbosis', 'zorbitis']] };
    expect(spansOf(await translate('Patient has {zorbitis|P}.', {}, words))).toEqual([
      ['zorbosis', false],
    ]);
    expect(reasonsOf(await translate('Patient has {zorbitis|P}.', {}, { out: words.out }))).toEqual(
      ['span_integrity_failed'],
    );
  });

  test('takes its translation from the glossary, or from a concept that both packs know', async () => {
    const glossary = { 'en>es': { metformin: 'metformina' } };
    const result = await translate('Patient takes {metformin|DRUG} and has {headache|S}.', {
      glossary,
    });
    expect(spansOf(result).map(([, kept]) => kept)).toEqual([false, false]);
    expect(result.texts[0]).toMatch(
      /^Paciente toma metformina y tiene (cefalea|dolor de cabeza)\.$/,
    );
  });

  test('may not hide a changed fact, though it comes back as itself', async () => {
    const words = { out: [['left', 'derecho']], back: [['derecho', 'left']] };
    expect(reasonsOf(await translate('Patient has {left knee gout|P}.', {}, words))).toEqual([
      'span_integrity_failed',
    ]);
  });

  test('stays as written if it is a name, a drug, overlaps another or is marked to keep', async () => {
    const words = {
      out: [
        ['ramos', 'flores'],
        ['aspirin', 'aspirina'],
      ],
      back: [['flores', 'ramos']],
    };
    const record = note(
      'Patient {Ramos|PatientName} takes {aspirin|X} and has {cough|S} and {knee pain|P}.',
    );
    record.spans.push({ start: record.text.length - 5, end: record.text.length - 1, label: 'Q' });
    expect(spansOf(await translate(record, { keep_labels: ['s'] }, words))).toEqual(
      ['Ramos', 'aspirin', 'cough', 'knee pain', 'pain'].map((text) => [text, true]),
    );
  });

  test('that looks like a name is not translated under an unknown label', async () => {
    const words = { out: [['ramos', 'flores']], back: [['flores', 'ramos']] };
    expect((await translate('Patient {Ramos|X} has fever.', {}, words)).rows).toEqual([]);
  });
});

test.each(['Patient takes 1,000 mg.', 'Patient takes {aspirin 1,000 mg|DRUG}.', '1,000 mg'])(
  'a frozen number that would read differently refuses: %s',
  async (source) => {
    expect(reasonsOf(await translate(source))).toEqual(['number_changed']);
  },
);

test('a span from German has a capital only where it opens the sentence', async () => {
  const record = note('Patient verneint {Fieber|S}. {Fieber|S}.', { language: 'de' });
  const { texts } = await runOn(
    [record],
    { ...ONE_WAY, target_languages: ['en'] },
    { translator: new DictionaryTranslator() },
  );
  expect(texts).toEqual(['Patient denies fever. Fever.']);
});

test('a unit that is spelt out is translated', async () => {
  expect((await translate('Patient takes 12 units and 5 mg/day.')).texts).toEqual([
    'Paciente toma 12 unidades y 5 mg/día.',
  ]);
});

test('a sentence must pass across languages and in its own round trip', async () => {
  expect(reasonsOf(await translate('Patient walked home slowly yesterday.'))).toEqual([
    'untranslated',
  ]);
  expect(
    reasonsOf(await translate('Patient has fever.', {}, { back: [['fiebre', 'cough']] })),
  ).toEqual(['content_changed']);
});

const REFUSED = 'Patient walked home slowly yesterday.';

test('each run of passing sentences is a row that says what it covers', async () => {
  const source = `🤒 Has {fever|S}. Denies cough. ${REFUSED} Has {gout|P}.`;
  const { rows } = await translate(source);
  expect(rows.map(({ text, metadata }) => [text, metadata.translation_guard.source_range])).toEqual(
    [
      ['🤒 Tiene fiebre. Niega tos.', [0, 26]],
      ['Tiene gota.', [65, 74]],
    ],
  );
  expect(rows[1].gold_spans[0]).toMatchObject({ start: 6, metadata: { projected_from_start: 69 } });
  expect((await translate(source, { whole_notes_only: true })).rows).toEqual([]);
});

test.each([
  [
    `Family history:\nHas gout.\n${REFUSED}\nHas fever.\n\nPain:\nHas cough.`,
    ['Familiares antecedentes:\nTiene gota.', 'Dolor:\nTiene tos.'],
  ],
  [`Family history:\n${REFUSED}\nHas gout.`, []],
  [`Family history:\n\n${REFUSED}\n\nHas gout.`, []],
  [`Family history:\n${REFUSED}\nMother: gout.`, []],
  [`Walked home slowly: yesterday. Has gout.\nPain: has cough.`, ['Dolor: tiene tos.']],
  [`FAMILY HISTORY\n${REFUSED}\nHas gout.`, []],
  [`Patient walked home slowly yesterday, never showing\n- fever\n- cough`, []],
])('no row is parted from its heading: %j', async (source, expected) => {
  expect((await translate(source)).texts).toEqual(expected);
});

test('a note is not translated into its own language', async () => {
  expect((await translate(note('Tiene tos.', { language: 'es-MX' }))).outcomes[0].skipped).toBe(
    'same_language',
  );
});
