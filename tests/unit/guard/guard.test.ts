import { createHash } from 'node:crypto';
import canonicalize from 'canonicalize';
import { describe, expect, test } from 'vitest';
import { guardRoundTripExamples, InputError, TranslationGuard } from '../../../src/lib/index.js';
import { note, spanish, textAt } from '../augment/support.js';

/** The small dictionary, with one edit to what it gives in one direction. */
function editing(direction, find, replace) {
  const dictionary = spanish();
  return (text, source, target) => {
    const output = dictionary.translate(text, source, target);
    return target === direction ? output.replace(find, replace) : output;
  };
}

const { text, spans } = note('Patient takes {ramipril|DRUG} 10 mg and denies nausea.');
const translate = (translator, config) =>
  new TranslationGuard(translator, config).translate(text, { targetLanguage: 'es', spans });
const roundTrip = (translator, config) =>
  new TranslationGuard(translator, config).roundTrip(text, { pivotLanguage: 'es', spans });

describe('one leg', () => {
  test('shows the translator no protected item, once', async () => {
    const seen = [];
    const result = await translate(
      async (masked, ...pair) => (seen.push(masked), spanish().translate(masked, ...pair)),
    );
    expect(seen).toEqual(['Patient takes __OMP0__ __OMP1__ and denies nausea.']);
    expect(result.text).toBe('Paciente toma ramipril 10 mg y niega náuseas.');
  });

  test.each([
    ['protected_item_dropped', ' __OMP1__', ''],
    ['protected_item_duplicated', '__OMP1__', '__OMP1__ __OMP1__'],
    ['unknown_placeholder', 'y ', 'y __OMP01__ '],
    ['placeholder_residue', 'y ', 'y omp '],
    ['placeholder_residue', '__OMP1__', '___OMP1__'],
    ['number_changed', 'toma', 'toma ३'],
    ['negation_changed', 'niega', 'refiere'],
    ['empty_translation', /.*/, ' '],
    ['translator_error', 'y', '\ud800'],
  ])('refuses with %s', async (reason, find, replace) => {
    const result = await translate(editing('es', find, replace));
    expect(result).toMatchObject({ accepted: false, text: null, spans: [] });
    expect(result.reasons).toContain(reason);
  });

  test('refuses a text that was left untranslated', async () => {
    expect((await translate((same) => same)).reasons).toEqual(['untranslated']);
  });

  test('accepts a text of which a small dictionary knew one word', async () => {
    const guard = new TranslationGuard((text) => text.replace('fever', 'fiebre'));
    const languages = { sourceLanguage: 'en', targetLanguage: 'es' };
    expect((await guard.translate('The child woke with fever.', languages)).text).toBe(
      'The child woke with fiebre.',
    );
  });

  test('drops an exception unread', async () => {
    const result = await translate(() => Promise.reject(new Error(text)));
    expect(result.reasons).toEqual(['translator_error']);
    expect(JSON.stringify(result.toReport())).not.toMatch(/ramipril/);
  });

  test('does not call the translator on a text with a placeholder in it', async () => {
    const guard = new TranslationGuard(spanish());
    const result = await guard.translate('Has __OMP3__.', { targetLanguage: 'es' });
    expect(result).toMatchObject({ reasons: ['placeholder_collision'], translatorCalls: 0 });
  });

  test('a language without a pack is refused, or only warned of', async () => {
    const options = { targetLanguage: 'fi' };
    const strict = await new TranslationGuard(() => 'Ei kuumetta.').translate('No fever.', options);
    expect(strict.reasons).toEqual(['assertion_unverifiable']);
    const lenient = new TranslationGuard(() => 'Ei kuumetta.', { failOnUnverifiable: false });
    expect(await lenient.translate('No fever.', options)).toMatchObject({
      accepted: true,
      warnings: ['assertion_unverifiable'],
    });
  });

  test('a faulty span is an error that quotes nothing', async () => {
    const call = new TranslationGuard(spanish()).translate(text, {
      targetLanguage: 'es',
      spans: [[3, 999, 'X']],
    });
    await expect(call).rejects.toEqual(
      new InputError('The input is invalid: a span ends past the text.'),
    );
  });
});

describe('a round trip', () => {
  test.each([
    ['forward', 1, editing('es', 'niega', 'refiere')],
    ['backward', 2, editing('en', '__OMP0__', '')],
    ['round_trip', 2, editing('en', 'denies', 'has')],
  ])('names the stage that failed: %s', async (failedStage, translatorCalls, translator) => {
    expect(await roundTrip(translator)).toMatchObject({
      accepted: false,
      pivotText: null,
      failedStage,
      translatorCalls,
    });
  });

  test('lets a check be switched off', async () => {
    const translator = editing('en', 'nausea', 'cough');
    expect((await roundTrip(translator)).reasons).toEqual(['content_changed']);
    expect((await roundTrip(translator, { disabledChecks: ['content_changed'] })).accepted).toBe(
      true,
    );
  });

  test('keeps nested spans, and the labelled one of two equal words', async () => {
    const source = 'Patient reports gout and left knee gout.';
    const nested = [
      [25, 39, 'SITE'],
      [35, 39, 'PROBLEM'],
    ];
    const result = await new TranslationGuard(spanish()).roundTrip(source, {
      pivotLanguage: 'es',
      spans: nested,
    });
    expect(result.text).toBe('Patient describes gout and left knee gout.');
    expect(result.spans.map((span) => [span.start, textAt(result.text, span)])).toEqual([
      [27, 'left knee gout'],
      [37, 'gout'],
    ]);
  });

  test('withholds from its report a label that holds its span', async () => {
    const named = note('{Okafor|NAME_Okafor} reports {gout|PROBLEM}.');
    const result = await new TranslationGuard(spanish()).roundTrip(named.text, {
      pivotLanguage: 'es',
      spans: named.spans,
    });
    expect(result.toReport().span_map.map(({ label }) => label)).toEqual(['[withheld]', 'PROBLEM']);
  });
});

describe('a batch', () => {
  const options = { translator: spanish(), pivotLanguage: 'es' };

  test('decides on each position, and holds out evaluation data', async () => {
    const examples = [
      note('Patient reports {fever|S}.'),
      17,
      note('Tiene tos.', { language: 'es' }),
      note('Patient reports gout.', { split: 'Test' }),
      note('patient reports GOUT'),
      note('Patient has cough.', { id: 0 }),
      note('Patient reports nausea.'),
    ];
    const heldOut = { heldoutEvalIds: [0], heldoutEvalTexts: ['Patient describes nausea.'] };
    const { accepted, report } = await guardRoundTripExamples(examples, { ...options, ...heldOut });
    expect(accepted.map(({ id }) => id)).toEqual(['example-0-guarded-bt-es']);
    expect(report.decisions.map(({ reasons, skipped }) => skipped ?? reasons.join())).toEqual([
      '',
      'invalid_input',
      'same_language',
      'heldout_split',
      'heldout_text',
      'heldout_id',
      'heldout_text',
    ]);
  });

  test('its fingerprint is the hash of its report, and tells notes and options apart', async () => {
    const reportOf = async (source, config) =>
      (await guardRoundTripExamples([note(source)], { ...options, ...config })).report;
    const report = await reportOf('Has gout.');
    expect(report.fingerprint).toBe(
      `sha256:${createHash('sha256').update(canonicalize(report.toDict())).digest('hex')}`,
    );
    expect((await reportOf('Has pain.')).fingerprint).not.toBe(report.fingerprint);
    expect((await reportOf('Has gout.', { verifyNumbers: false })).fingerprint).not.toBe(
      report.fingerprint,
    );
  });
});
