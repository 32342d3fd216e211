// The examples that OpenMed documents for its guard and its augmenter, in TypeScript.
import { expect, test } from 'vitest';
import {
  augmentSpanAnnotatedExamples,
  DEFAULT_TARGET_LANGUAGES,
  DictionaryTranslator,
  guardRoundTripExamples,
  loadSpanJsonl,
  ModelBackedTranslator,
  SYNTHETIC_SOURCE,
  TranslationGuard,
  writeAugmentedJsonl,
} from '../../../src/lib/index.js';

const translator = new DictionaryTranslator({
  lexicon: {
    'en>es': [
      ['denies', 'niega'],
      ['no', 'sin'],
      ['fever', 'fiebre'],
    ],
    'es>en': [
      ['niega', 'denies'],
      ['sin', 'no'],
      ['fiebre', 'fever'],
    ],
  },
});
const text = 'Patient [NAME] denies chest pain. Takes metformin 500 mg BID. No fever.';
const spans = [{ start: 40, end: 49, label: 'DRUG' }];
const seed = {
  id: 'demo-1',
  text: 'Patient reports fever and cough.',
  language: 'en',
  labels: [
    { start: 16, end: 21, label: 'SYMPTOM' },
    { start: 26, end: 31, label: 'SYMPTOM' },
  ],
};

test('wrap a local translator', async () => {
  const guard = new TranslationGuard(translator, {
    glossary: { 'en>es': { metformin: 'metformina' } },
  });
  const result = await guard.roundTrip(text, { sourceLanguage: 'en', pivotLanguage: 'es', spans });
  expect(result).toMatchObject({
    accepted: true,
    text,
    pivotText: 'Patient [NAME] niega chest pain. Takes metformina 500 mg BID. Sin fiebre.',
    spans: [{ ...spans[0], text: 'metformin', metadata: { projected_from_start: 40 } }],
  });
  expect(result.toReport().reasons).toEqual([]);
  expect(result.spanMap[1]).toEqual({
    index: 1,
    kind: 'annotated_span',
    label: 'DRUG',
    source: [40, 49],
    pivot: [39, 49],
    back: [40, 49],
  });
});

test('gate a batch', async () => {
  const examples = [{ id: 'n1', text, language: 'en', gold_spans: spans }];
  const batch = await guardRoundTripExamples(examples, { translator, pivotLanguage: 'es' });
  const [row] = batch.accepted.map((example) => example.toTrainingItem());
  expect(row).toMatchObject({ id: 'n1-guarded-bt-es', text, gold_spans: spans });
  expect(row.metadata.translation_guard.span_map).toHaveLength(4);
  expect(batch.report.toDict()).toMatchObject({ total: 1, accepted: 1, rejected: 0 });
  const again = await guardRoundTripExamples(examples, { translator, pivotLanguage: 'es' });
  expect(again.report.fingerprint).toBe(batch.report.fingerprint);
});

test('augment examples', async () => {
  const examples = await augmentSpanAnnotatedExamples([seed], { targetLanguages: ['hi'] });
  expect(examples.map(({ transform, text }) => [transform, text])).toEqual([
    ['translation:en->hi', 'रोगी बताता है बुखार और खांसी.'],
    ['backtranslation:en->hi->en', 'Patient describes fever and cough.'],
  ]);
  expect(examples[0].goldSpans.map(({ start, end, text }) => [start, end, text])).toEqual([
    [14, 19, 'बुखार'],
    [23, 28, 'खांसी'],
  ]);
  expect(DEFAULT_TARGET_LANGUAGES).toEqual(['hi', 'te']);
  expect((await augmentSpanAnnotatedExamples([seed])).map(({ language }) => language)).toContain(
    'te',
  );
});

test('held-out evaluation data', async () => {
  const options = { targetLanguages: ['hi'], heldoutEvalTexts: [seed.text] };
  expect(await augmentSpanAnnotatedExamples([seed], options)).toHaveLength(0);
});

test('bring your own translator', async () => {
  const examples = await augmentSpanAnnotatedExamples([seed], {
    translator: new ModelBackedTranslator((text) => text.replace('fever', 'Fieber'), {
      backendName: 'stub',
    }),
    targetLanguages: ['de'],
    includeBacktranslations: false,
  });
  expect(examples[0].text).toBe('Patient reports Fieber and cough.');
  expect(examples[0].goldSpans.map((span) => span.text)).toEqual(['Fieber', 'cough']);
});

test('training items and files', async () => {
  const examples = await augmentSpanAnnotatedExamples([seed], { targetLanguages: ['hi'] });
  const item = examples[0].toTrainingItem();
  expect([item.synthetic_source, item.is_synthetic, item.metadata.transform]).toEqual([
    SYNTHETIC_SOURCE,
    true,
    'translation:en->hi',
  ]);
  expect(loadSpanJsonl(writeAugmentedJsonl(examples.slice(0, 1)))).toEqual([item]);
});
