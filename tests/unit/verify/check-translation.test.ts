import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isNegated } from '../../../src/lib/core/verify/assertions.js';
import { checkTranslation } from '../../../src/lib/core/verify/check-translation.js';
import { testPairs } from '../pairs.js';

const check = (source, candidate, sourceLanguage = 'en', targetLanguage = sourceLanguage) =>
  checkTranslation(source, candidate, { sourceLanguage, targetLanguage });

const seeded = { seed: 20270102, numRuns: 200 };

describe('numbers are compared by value, in each language’s format', () => {
  testPairs(
    'en',
    'de',
    `Heparin 5,000 IU. => Heparin 5.000 IE.
     Heparin 5,000 IU. => Heparin 5,000 IE. ! number_changed
     Digoxin 0.25 mg. => Digoxin 0,25 mg.`,
  );
  testPairs('en', 'fr', 'Platelets 150,000. => Plaquettes 150 000.');
  testPairs('en', 'hi', 'Platelets 150,000. => प्लेटलेट १,५०,०००।');
  testPairs('en', 'zh', 'Platelets 150,000. => 血小板15万。');
});

test('a finding points at the words on both sides, in code points', () => {
  const { findings } = check('🩹 Cut on the left hand.', '🩹🩹 Cut on the right hand.');
  expect(findings).toEqual([
    {
      reason: 'laterality_changed',
      source: [{ start: 13, end: 17 }],
      candidate: [{ start: 14, end: 19 }],
    },
  ]);
});

test('a text left in its own language is untranslated', () => {
  expect(check('The rash has faded.', 'The rash has faded.', 'en', 'fr').reasons).toContain(
    'untranslated',
  );
});

test('a language without a pack is refused, and its numbers are still compared', () => {
  expect(check('Gave 5 mg.', 'Annettiin 5 mg.', 'en', 'fi').reasons).toEqual([
    'assertion_unverifiable',
  ]);
  expect(check('Gave 5 mg.', 'Annettiin 6 mg.', 'en', 'fi').reasons).toEqual([
    'number_changed',
    'assertion_unverifiable',
  ]);
});

test('an empty candidate is refused', () => {
  expect(check('No fever.', ' ').reasons).toEqual(['empty_translation']);
});

test('a change is found in a long note, whose sentences may merge', () => {
  const days = Array.from({ length: 40 }, (_, day) => `On day ${day} the pulse was ${60 + day}.`);
  const note = days.join(' ');
  const reworded = note.replaceAll('pulse', 'heart rate').replace('63. On', '63, and on');
  expect(check(note, reworded).reasons).toEqual([]);
  const swapped = reworded
    .replace('was 70', 'was #')
    .replace('was 90', 'was 70')
    .replace('#', '90');
  expect(check(note, swapped).accepted).toBe(false);
});

test.each([
  ['No fever, [cough] or rash.', true],
  ['No fever but [cough].', false],
  ['[Effusion] is absent.', true],
  ['No increase in [edema].', false],
  ['No fever, and positive for [cough].', false],
])('the scope of a negation: %s', (marked, negated) => {
  const span = { start: marked.indexOf('['), end: marked.indexOf(']') - 1 };
  expect(isNegated(marked.replace(/[[\]]/g, ''), span)).toBe(negated);
});

describe('properties', () => {
  const drugs = fc.shuffledSubarray(['aspirin', 'heparin', 'digoxin', 'sertraline', 'zolpidem'], {
    minLength: 2,
  });
  const list = (names, doses) => names.map((name, at) => `${name} ${doses[at]} mg`).join(', ');

  test('a medication list may be reordered, but no two doses may trade places', () => {
    const doses = fc.uniqueArray(fc.integer({ min: 1, max: 900 }), { minLength: 5, maxLength: 5 });
    fc.assert(
      fc.property(drugs, doses, (names, all) => {
        const mg = all.slice(0, names.length);
        const source = list(names, mg);
        expect(check(source, list(names.toReversed(), mg.toReversed())).reasons).toEqual([]);
        const traded = [mg.at(-1), ...mg.slice(1, -1), mg[0]];
        expect(check(source, list(names, traded)).reasons).toContain('value_moved');
      }),
      seeded,
    );
  });

  test('any two texts get a verdict whose offsets lie inside them', () => {
    const text = fc.string({ unit: 'binary', minLength: 1 }).map((rest) => `no 1${rest}`);
    const language = fc.constantFrom('en', 'de', 'te', 'zh');
    fc.assert(
      fc.property(text, text, language, language, (source, candidate, from, to) => {
        for (const finding of check(source, candidate, from, to).findings) {
          for (const { end } of finding.source) expect(end).toBeLessThanOrEqual([...source].length);
          for (const { end } of finding.candidate) {
            expect(end).toBeLessThanOrEqual([...candidate].length);
          }
        }
      }),
      seeded,
    );
  });
});
