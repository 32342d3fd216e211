import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  DictionaryTranslator,
  guardRoundTripExamples,
  REASON_CODES,
  TranslationGuard,
} from '../../../src/lib/index.js';
import { runOn, spanish, textAt } from './support.js';

const SEEDED = { seed: 20, numRuns: 150 };

const piece = fc.oneof(
  fc.constantFrom(
    ...[
      'Patient',
      'reports',
      'reports',
      'fever',
      'and',
      'denies',
      'COPD',
      '5 mg',
      '1,5',
      '[NAME]',
      'b.i.d.',
      'A12',
    ],
    ...[
      ' ',
      ' ',
      ' ',
      ' ',
      '. ',
      '.',
      ':',
      '\n',
      '\r\n',
      '\u2028',
      '\u200f',
      '-',
      '_',
      '🤒',
      'İ',
      '发热',
      '。',
      'दर्द',
    ],
  ),
  fc.string({ unit: 'binary', maxLength: 3 }),
  fc.constant(' reports '),
);

/** Any well-formed text, with spans that may overlap, cut words and hold only white space. */
const record = fc
  .tuple(
    fc.array(piece, { minLength: 1, maxLength: 25 }),
    fc.array(fc.tuple(fc.nat(), fc.nat(8)), { maxLength: 4 }),
  )
  .map(([pieces, places]) => {
    const text = `${pieces.join('')}x`;
    const { length } = Array.from(text);
    const spans = places.map(([at, extent], label) => ({
      start: at % length,
      end: Math.min(length, (at % length) + 1 + extent),
      label: `L${label}`,
    }));
    return { text, spans };
  });
const records = fc.array(record, { minLength: 1, maxLength: 4 });

test('restoring undoes masking', () =>
  fc.assert(
    fc.asyncProperty(record, async ({ text, spans }) => {
      const source = `x${text.slice(Array.from(text)[0].length)}`;
      const result = await new TranslationGuard((same) => same).roundTrip(source, {
        pivotLanguage: 'es',
        spans,
      });
      expect(result.text).toBe(source);
      expect(result.spanMap.map(({ back }) => back)).toEqual(
        result.spanMap.map(({ source }) => source),
      );
    }),
    SEEDED,
  ));

test('every span in the part of the note that a row covers is in the row, on its text', () =>
  fc.assert(
    fc.asyncProperty(record, fc.boolean(), async ({ text, spans }, verifies) => {
      const { rows } = await runOn([{ text, spans }], {
        drop_identical: false,
        disabled_checks: verifies ? [] : REASON_CODES,
      });
      expect(rows.length).toBeGreaterThan(0);
      for (const row of rows) {
        const [from, to] = row.metadata.translation_guard.source_range;
        const covered = spans.filter(({ start, end }) => start < to && end > from);
        expect(row.gold_spans.map(({ label }) => label).sort()).toEqual(
          covered.map(({ label }) => label).sort(),
        );
        for (const span of row.gold_spans) {
          const original = spans.find(({ label }) => label === span.label);
          expect(span.metadata).toMatchObject({
            projected_from_start: original.start,
            projected_from_end: original.end,
          });
          expect(textAt(row.text, span)).toBe(span.text);
          expect(span.text === textAt(text, original)).toBe(span.metadata.kept_as_written);
          if (row.language === 'en') expect(span.metadata.kept_as_written).toBe(true);
        }
      }
    }),
    SEEDED,
  ));

test('the built-in dictionaries keep every placeholder, there and back', () => {
  const dictionary = new DictionaryTranslator();
  const guard = new TranslationGuard(dictionary);
  const placeholdersIn = (text) => text.match(/__OMP\d+__/g);
  fc.assert(
    fc.property(record, fc.constantFrom('es', 'hi', 'zh', 'ja'), ({ text, spans }, language) => {
      const { maskedText } = guard.protect(text, { spans });
      const back = dictionary.translate(
        dictionary.translate(maskedText, 'en', language),
        language,
        'en',
      );
      expect(placeholdersIn(back)).toEqual(placeholdersIn(maskedText));
    }),
    SEEDED,
  );
});

test('no report contains note text, ids or terms', () =>
  fc.assert(
    fc.asyncProperty(records, fc.stringMatching(/^zq[g-z]{5}$/), async (notes, secret) => {
      const secretive = notes.map(({ text, spans }) => ({
        id: secret,
        group: secret,
        text: `${text} ${secret}`,
        spans: [
          ...spans,
          {
            start: Array.from(text).length + 1,
            end: Array.from(text).length + 8,
            label: `N-${secret}`,
            note: secret,
          },
        ],
      }));
      const { reportJson } = await runOn(secretive, { protected_terms: [secret] });
      const batch = await guardRoundTripExamples(secretive, {
        translator: spanish(),
        pivotLanguage: 'es',
        protectedTerms: [secret],
      });
      expect(reportJson + JSON.stringify(batch.report)).not.toMatch(
        new RegExp(`${secret}|fever|COPD`),
      );
    }),
    { ...SEEDED, numRuns: 60 },
  ));

test('any chunking, and a batch method, give the same bytes', () =>
  fc.assert(
    fc.asyncProperty(records, fc.integer({ min: 1, max: 300 }), async (notes, chunkCharacters) => {
      const dictionary = spanish();
      const translateBatch = async (texts, source, target) =>
        texts.map((text) => dictionary.translate(text, source, target));
      const translator = { identity: dictionary.identity, translateBatch };
      const twice = [...notes, ...notes];
      expect((await runOn(twice, {}, { translator, chunkCharacters })).reportJson).toBe(
        (await runOn(twice)).reportJson,
      );
    }),
    { ...SEEDED, numRuns: 60 },
  ));
