import { expect, test } from 'vitest';
import { InputError, REASON_CODES } from '../../../src/lib/index.js';
import { BACK, note, runOn, spanish, textAt } from './support.js';

const flipping = spanish({ back: [['izquierdo', 'right']] });

test('a refused sentence keeps its wording, and the white space stays', async () => {
  const source = ' Patient reports {fever|S}.\r\n\r\nLeft knee pain.  Has cough.\n{Gout|P}\n';
  const { rows, sentences, report } = await runOn([source], BACK, { translator: flipping });
  expect(rows[0].text).toBe(' Patient describes fever.\r\n\r\nLeft knee pain.  Has cough.\nGout\n');
  expect(rows[0].gold_spans.map((span) => textAt(rows[0].text, span))).toEqual(['fever', 'Gout']);
  expect(sentences.map(({ status }) => status)).toEqual([
    'changed',
    'refused',
    'unchanged',
    'frozen',
  ]);
  expect(report.totals).toMatchObject({
    reason_counts: { laterality_changed: 1 },
    words: 9,
    changed_words: 1,
    changed_percent: 11,
    spans: 2,
    spans_in_new_context: 1,
  });
  const [{ source: before, candidate: after }] = sentences[1].refusal.findings;
  expect([
    textAt(note(source).text, before[0]),
    textAt(sentences[1].refusal.text, after[0]),
  ]).toEqual(['Left', 'Right']);
});

test('the verifier can be switched off', async () => {
  const { texts } = await runOn(
    ['Left knee pain.'],
    { ...BACK, disabled_checks: REASON_CODES },
    { translator: flipping },
  );
  expect(texts).toEqual(['Right knee pain.']);
});

test('other case, spacing or punctuation is no change', async () => {
  const translator = { translate: (text) => text.toUpperCase().replace(',', ' ;') };
  expect((await runOn(['Has fever, cough.'], BACK, { translator })).rows).toEqual([]);
  const kept = await runOn(
    ['Has fever, cough.'],
    { ...BACK, drop_identical: false },
    { translator },
  );
  expect(kept.texts).toEqual(['Has fever, cough.']);
});

test('a sign that flips is refused, though no word changed', async () => {
  const translator = {
    translate: (text, source) => (source === 'es' ? text.replace('<', '>') : text),
  };
  const { sentences } = await runOn(['Hold if pulse < 55.'], BACK, { translator });
  expect(sentences[0].reasons).toEqual(['comparator_changed']);
});

test('a rewording takes the case of its source', async () => {
  const translator = {
    translate: (text) => text.replace(/^patient reports/i, 'Patient describes'),
  };
  const { texts } = await runOn(['patient reports fever.', 'PATIENT REPORTS COUGH.'], BACK, {
    translator,
  });
  expect(texts).toEqual(['patient describes fever.', 'PATIENT DESCRIBES COUGH.']);
});

test('a rewording may not bring in a term that is labelled elsewhere', async () => {
  const notes = ['Patient reports fever.', 'It {describes|VERB} it.'];
  expect((await runOn(notes, BACK)).sentences[0].reasons).toEqual(['unlabelled_entity']);
  expect((await runOn(['Patient reports fever.', 'Has {fever|S}.'], BACK)).rows).toHaveLength(1);
  expect((await runOn([notes[0], note(notes[1], { split: 'test' })], BACK)).rows).toHaveLength(1);
});

test('lines that may be a list are not run together', async () => {
  const translator = {
    translate: (text) => text.replace('reports', 'describes').replace('\n', ' '),
  };
  const { texts } = await runOn(['Patient reports fever\ncough', 'Patient reports\nfever.'], BACK, {
    translator,
  });
  expect(texts).toEqual(['Patient describes fever.']);
});

test('duplicates are removed, but not the same text with other spans', async () => {
  const notes = [
    'Reports {fever|S} and cough.',
    'Reports {fever|S} and cough.',
    'Reports fever and {cough|S}.',
  ];
  const { rows, report } = await runOn(notes, BACK);
  expect(rows.map(({ source_id }) => source_id)).toEqual(['seed-0', 'seed-2']);
  expect(report.totals.dropped_rows.duplicate).toBe(1);
});

test('a row carries its span attributes, group and PHI flag', async () => {
  const spans = [
    {
      start: 8,
      end: 23,
      label: 'S',
      by: 'a1',
      fragments: [
        [8, 13],
        [18, 23],
      ],
    },
  ];
  const records = [
    { text: 'Reports fever and cough.', spans, patient_id: 7 },
    note('Reports gout.', { contains_real_phi: false }),
  ];
  const { rows } = await runOn(records, BACK);
  expect(rows[0].gold_spans[0].metadata).toEqual({
    by: 'a1',
    fragments: [
      [10, 15],
      [20, 25],
    ],
    kept_as_written: true,
    projected_from_start: 8,
    projected_from_end: 23,
  });
  expect(rows.map(({ metadata }) => [metadata.group, metadata.contains_real_phi])).toEqual([
    ['7', true],
    ['', false],
  ]);
});

test('odd characters give a right row or a named refusal', async () => {
  const notes = [
    'Reports MİLD {fever|S}.',
    'Reports \u200f{حمى|S}\u200e.\u2028Has gout.',
    'Reports \ud83d fever.',
    'Reports __OMP0__.',
  ];
  const { rows, rowsJsonl, outcomes } = await runOn(notes, BACK);
  expect(rows.map((row) => [row.text, textAt(row.text, row.gold_spans[0])])).toEqual([
    ['Describes MİLD fever.', 'fever'],
    ['Describes \u200fحمى\u200e.\u2028Has gout.', 'حمى'],
  ]);
  expect(rowsJsonl).not.toContain('\u2028');
  expect(outcomes[2].skipped).toBe('invalid_input');
  expect(outcomes[3].variants[0].sentences[0].reasons).toEqual(['placeholder_collision']);
});

const batching = (translate, attempts = 1) => {
  const calls = [];
  const translateBatch = async (texts, source, target, attempt, originals) => {
    calls.push({ texts, attempt, originals });
    return texts.map((text) => translate(text, source, target, attempt));
  };
  return { calls, attempts, translateBatch, translate };
};

test('a batch translator gets all notes at once, and only refused sentences again', async () => {
  const translator = batching(
    (text, source, target, attempt) =>
      (attempt === 0 ? flipping : spanish()).translate(text, source, target),
    3,
  );
  const { texts } = await runOn(['Reports left knee pain. {Gout|P}', 'Reports fever.'], BACK, {
    translator,
  });
  expect(texts).toEqual(['Describes left knee pain. Gout', 'Describes fever.']);
  expect(translator.calls.map(({ texts, attempt }) => [texts.length, attempt])).toEqual([
    [2, 0],
    [2, 0],
    [1, 1],
    [1, 1],
  ]);
  expect(translator.calls[3].originals).toEqual(['Reports left knee pain.']);
});

test('a text on which a batch fails costs no other, and an InputError stops the run', async () => {
  const failing = (error) =>
    batching((text, source, target) => {
      if (text.includes('gout')) throw error;
      return spanish().translate(text, source, target);
    });
  const notes = ['Reports gout.', 'Reports fever.'];
  const { sentences } = await runOn(notes, BACK, { translator: failing(new Error('gout')) });
  expect(sentences.map(({ status, reasons }) => [status, ...reasons])).toEqual([
    ['refused', 'translator_error'],
    ['changed'],
  ]);
  await expect(
    runOn(notes, BACK, { translator: failing(new InputError('Out of memory.')) }),
  ).rejects.toThrow('Out of memory.');
});
