import { describe, expect, test } from 'vitest';
import { FACT_CLASSES } from '../../../src/lib/core/languages/concepts.js';
import { builtInEntries } from '../../../src/lib/core/languages/dictionary.js';
import { LANGUAGES, packFor } from '../../../src/lib/core/languages/registry.js';
import { fold } from '../../../src/lib/core/text/fold.js';
import { checkTranslation } from '../../../src/lib/core/verify/check-translation.js';

const translations = (source, target) =>
  new Map(
    builtInEntries(source, target)
      .reverse()
      .map(([from, to]) => [fold(from), to]),
  );

test('the nine languages have packs', () => {
  expect(LANGUAGES).toEqual(expect.arrayContaining('en es fr de pt hi te zh ja'.split(' ')));
});

describe.each(LANGUAGES.filter((language) => language !== 'en'))('%s', (language) => {
  test('has words for every axis', () => {
    const sections = new Set(packFor(language).lines.map((line) => line.section));
    expect(FACT_CLASSES.filter((axis) => !sections.has(axis))).toEqual([]);
  });

  test('has a full dictionary', () => {
    const entries = builtInEntries('en', language).filter(([from, to]) => from !== to);
    expect(entries.length).toBeGreaterThanOrEqual(language === 'es' ? 1000 : 400);
  });

  test.each([
    ['en', language],
    [language, 'en'],
  ])('every entry from %s through %s comes back with its meaning', (source, pivot) => {
    const back = translations(pivot, source);
    const languages = { sourceLanguage: source, targetLanguage: source };
    const drifted = [...translations(source, pivot)]
      .filter(([from, to]) => from !== fold(to))
      .map(([from, to]) => [from, back.get(fold(to)) ?? to])
      .filter(([from, returned]) => !checkTranslation(from, returned, languages).accepted);
    expect(drifted).toEqual([]);
  });
});
