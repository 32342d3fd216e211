import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { startModel } from '../../../src/lib/translators/model/node.js';
import { openPack } from '../../../src/lib/translators/model/pack/open.js';
import { tinyModel } from './tiny-model.js';
import { packOf, tinyPack } from './tiny-pack.js';

const started = [];
afterAll(() => Promise.all(started.map(({ close }) => close())));

async function translatorOf(zips, options = {}) {
  const packs = await Promise.all(zips.map(async (zip) => openPack(await zip)));
  started.push(await startModel(packs, { workers: 1, ...options }));
  return started.at(-1).translator;
}

const writing = (words, options) =>
  translatorOf([packOf(tinyModel(words), tinyModel({}))], options);

describe('the model translator', () => {
  let translator;
  const out = (texts, attempt = 0) => translator.translateBatch(texts, 'en', 'es', attempt);
  beforeAll(async () => void (translator = await translatorOf([tinyPack()])));

  it('translates both ways and keeps placeholders and outer spaces', async () => {
    const pivot = await translator.translate(
      ' Patient reports __OMP7__ and __OMP12__.\n',
      'en',
      'es',
    );
    expect(pivot).toBe(' Patient refiere __OMP7__ and __OMP12__.\n');
    expect(await translator.translate(pivot, 'es', 'en')).toBe(
      ' Patient describes __OMP7__ and __OMP12__.\n',
    );
  });

  it('keeps many placeholders, and text that looks like a marker', async () => {
    const many = Array.from({ length: 23 }, (_, index) => `__OMP${index}__`).join(', ');
    expect(await out([`It shows ${many}.`, 'X1 shows __OMP0__.'])).toEqual([
      `It muestra ${many}.`,
      'X1 muestra __OMP0__.',
    ]);
  });

  it('translates capitals as ordinary words', async () => {
    expect(await out(['SCAN SHOWS __OMP0__.'])).toEqual(['SCAN MUESTRA __OMP0__.']);
  });

  it('leaves text without words as it is', async () => {
    expect(await out(['', '  ', '__OMP0__, __OMP1__.'])).toEqual(['', '  ', '__OMP0__, __OMP1__.']);
  });

  it('refuses unknown characters, long sentences and loops, and nothing beside them', async () => {
    const long = 'The quick brown fox jumps over a lazy dog. '.repeat(6);
    expect(
      await out(['It shows ≥ two.', long, 'It shows '.repeat(8), 'It shows </s>', 'It shows.']),
    ).toEqual([null, null, null, null, 'It muestra.']);
  });

  it('refuses a pair that no pack has, and names a missing language beforehand', async () => {
    expect(await translator.translateBatch(['Er hustet.'], 'de', 'es', 0)).toEqual([null]);
    expect(() => translator.requireLanguages(['es', 'te'])).toThrow(/"te".*dictionary/);
  });

  it('carries a person’s sex through a pivot that drops it', async () => {
    const back = (pivot, original) =>
      translator.translateBatch([pivot], 'es', 'en', 0, original && [original]);
    expect(await back('Took su pill.')).toEqual(['Took his pill.']);
    expect(await back('Took su pill.', 'Took his pill.')).toEqual(['Took his pill.']);
    expect((await back('Took su pill.', 'Took her pill.'))[0]).toMatch(/^Took (her|she) pill\.$/i);
  });

  it('does not let the sound of a marker choose an article', async () => {
    const pivots = ['Has an __OMP0__.', 'A __OMP0__ shows.', 'Has an __OMP0__, an arm.'];
    const originals = ['Has a __OMP0__.', 'An __OMP0__ shows.', 'Has __OMP0__, an arm.'];
    expect(await translator.translateBatch(pivots, 'es', 'en', 0, originals)).toEqual([
      'Has a __OMP0__.',
      'An __OMP0__ shows.',
      'Has a __OMP0__, an arm.',
    ]);
  });

  it('gives the same text for any batch size, order and number of workers', async () => {
    const word = fc.constantFrom('shows', 'reports', 'no', 'pain', 'left', '__OMP1__', 'mild,');
    const sentence = fc
      .array(word, { minLength: 1, maxLength: 14 })
      .map((words) => words.join(' '));
    const texts = fc.sample(sentence, { seed: 4, numRuns: 80 });
    const expected = await out(texts, 2);
    expect(expected.filter(Boolean).length).toBeGreaterThan(70);
    for (const options of [{ batchSize: 1 }, { batchSize: 7, workers: 3 }]) {
      const other = await translatorOf([tinyPack()], options);
      expect((await other.translateBatch(texts.toReversed(), 'en', 'es', 2)).reverse()).toEqual(
        expected,
      );
      expect(other.identity).toEqual(translator.identity);
    }
  });
});

describe('constrained decoding', () => {
  const placeholdersOf = (text) => text.match(/__OMP\d+__/g).sort();

  it('writes a placeholder that the model would repeat only once', async () => {
    const translator = await writing({ 2: '1' });
    const text = await translator.translate('No __OMP0__ or __OMP1__.', 'en', 'es');
    expect(placeholdersOf(text)).toEqual(['__OMP0__', '__OMP1__']);
  });

  it('puts back a placeholder that the model would drop', async () => {
    const translator = await writing({ _X: '_cosa' });
    const text = await translator.translate('No __OMP0__ today.', 'en', 'es');
    expect(placeholdersOf(text)).toEqual(['__OMP0__']);
  });

  it('takes a close runner-up word at its last attempt, and no far-fetched one', async () => {
    const close = tinyModel(
      { _shows: '_muestra', _reveals: '_revela' },
      { synonyms: ['▁muestra', '▁revela'] },
    );
    const translator = await translatorOf([packOf(close, close)]);
    const at = (attempt) => translator.translateBatch(['It shows.', 'It is.'], 'en', 'es', attempt);
    expect(await at(0)).toEqual(['It muestra.', 'It is.']);
    expect(await at(translator.attempts - 1)).toEqual(['It revela.', 'It is.']);
  });

  it('refuses a sentence for which the model has no character', async () => {
    const translator = await writing({ _shows: '<unk>' });
    expect(await translator.translateBatch(['It shows.'], 'en', 'es', 0)).toEqual([null]);
  });

  it('follows another placeholder template, and decodes a repeated sentence once', async () => {
    const progress = [];
    const translator = await writing(
      {},
      { placeholderTemplate: '[[{index}]]', onProgress: (...counts) => progress.push(counts) },
    );
    const texts = ['No [[0]].', 'No [[5]].', 'No [[0]].'];
    expect(await translator.translateBatch(texts, 'en', 'es', 0)).toEqual(texts);
    expect(progress).toEqual([[1, 1]]);
  });
});

describe('a language prefix', () => {
  const withPrefix = (prefix) =>
    translatorOf([packOf(tinyModel({ '>>pt<<': '_Olá' }), tinyModel({}), 'pt', prefix)]);

  it('goes in as one token', async () => {
    expect(await (await withPrefix('>>pt<<')).translate('Ana', 'en', 'pt')).toBe('Olá Ana');
  });

  it('stops the run if the model does not know it', async () => {
    await expect((await withPrefix('>>xx<<')).translate('Ana', 'en', 'pt')).rejects.toMatchObject({
      name: 'InputError',
      message: expect.stringContaining('does not know >>xx<<'),
    });
  });
});
