import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fold } from '../../../src/lib/core/text/fold.js';
import { Offsets } from '../../../src/lib/core/text/offsets.js';
import { PhraseTable } from '../../../src/lib/core/text/phrases.js';
import { tokenize } from '../../../src/lib/core/text/tokens.js';

const SEEDED = { seed: 7, numRuns: 500 };
const anyText = fc.string({
  unit: fc.oneof(
    fc.constantFrom('a', 'B', '7', ' ', '𝐀'),
    fc.string({ unit: 'binary', maxLength: 1 }),
  ),
  maxLength: 60,
});

test('a token has the key of its own spelling, whatever was read before', () =>
  fc.assert(
    fc.property(anyText, (text) => {
      for (const { start, end, key } of tokenize(text))
        expect(key).toBe(fold(text.slice(start, end)));
    }),
    SEEDED,
  ));

test('offsets convert both ways', () =>
  fc.assert(
    fc.property(anyText, anyText, (before, after) => {
      const offsets = new Offsets(before + after);
      expect(offsets.toCodePoints(before.length)).toBe(Array.from(before).length);
      expect(offsets.toUnits(Array.from(before).length)).toBe(before.length);
    }),
    SEEDED,
  ));

test('a phrase is found after a look-up has missed it, and when its word has no number', () => {
  const table = new PhraseTable();
  for (const phrase of ['late entry', '1234567 x', 'y'.repeat(50)]) {
    expect(table.get(phrase)).toBeUndefined();
    table.update(phrase, () => phrase);
    expect(table.get(phrase.toUpperCase())).toBe(phrase);
  }
  expect(table.get('7654321 x')).toBeUndefined();
});
