import { describe, expect, test } from 'vitest';
import { toEntry } from '../../../src/lib/core/input/entry.js';
import { LIMITS } from '../../../src/lib/core/input/limits.js';
import { normalizeSpanAnnotations } from '../../../src/lib/core/input/spans.js';

const text = '🤒 has gout';
const gout = { start: 6, end: 10, label: 'X', text: 'gout', metadata: {} };

describe('normalizeSpanAnnotations', () => {
  test.each(['gold_spans', 'labels', 'entities', 'spans'])('reads %s in code points', (key) => {
    expect(normalizeSpanAnnotations({ text, [key]: [[6, 10, 'X']] })).toEqual([gout]);
  });

  test('sorts a list of spans, and keeps their own attributes', () => {
    const spans = [
      { start: 6, end: 10, type: 'X', code: 'M10', metadata: { sure: true } },
      [2, 5, 'V'],
    ];
    expect(normalizeSpanAnnotations(spans, text)).toEqual([
      { start: 2, end: 5, label: 'V', text: 'has', metadata: {} },
      { ...gout, metadata: { code: 'M10', sure: true } },
    ]);
  });
});

describe('toEntry', () => {
  test('finds each part at any level and in any letter case', () => {
    const record = {
      ID: 0,
      Text: 'ok',
      split: 'train',
      meta: { lang: 'es', Patient_ID: 7 },
      metadata: { source_split: 'test', contains_real_phi: false },
    };
    expect(toEntry(record, 'here')).toEqual({
      id: '0',
      text: 'ok',
      language: 'es',
      splits: ['train', 'test'],
      group: '7',
      spans: [],
      containsRealPhi: false,
    });
  });

  test.each([
    [{ start: 0, end: Infinity }, 'a span offset is not a whole number'],
    [{ start: 0.5, end: 2 }, 'a span offset is not a whole number'],
    [{ start: true, end: 2 }, 'a span offset is not a whole number'],
    [{ start: -1, end: 2 }, 'a span offset is negative'],
    [{ start: 3, end: 2 }, 'a span does not end after its start'],
    [{ start: 6, end: 11 }, 'a span ends past the text'],
    [{ start: 6, end: 10, label: ' ' }, 'a span has no label'],
    [{ start: 6, end: 10, text: 'rash' }, 'a span’s text is not the text at its offsets'],
    [{ start: 6, end: 10, score: NaN }, 'a span has an attribute that JSON cannot hold'],
  ])('names the fault in %o, and keeps what holds the row out', (span, cause) => {
    const entry = toEntry(
      { id: 'a', text, split: 'test', spans: [{ label: 'X', ...span }] },
      'line 3',
    );
    expect(entry).toEqual({
      id: 'a',
      text,
      splits: ['test'],
      group: null,
      problem: `line 3: ${cause}`,
    });
  });

  test.each([
    [17, 'the row is not an object'],
    [{ text: ' \n' }, 'there is no text'],
    [{ text: 'half \ud83e' }, 'the text holds a lone surrogate'],
    [{ text: 'a', spans: 'none' }, 'the spans are not a list'],
    [
      { text: 'a'.repeat(LIMITS.noteCharacters + 1) },
      'over the limit of 2,000,000 characters in a note',
    ],
    [
      { text: 'a', spans: Array(LIMITS.spansPerNote + 1).fill([0, 1, 'X']) },
      'over the limit of 100,000 spans in a note',
    ],
  ])('refuses row %#', (record, cause) => {
    expect(toEntry(record, 'row').problem).toBe(`row: ${cause}`);
  });

  test('leaves unusual characters as they are', () => {
    const unusual = 'MİLD\u2028\u200fpain';
    expect(toEntry({ text: unusual, spans: [[6, 10, 'X']] }, '')).toMatchObject({
      text: unusual,
      spans: [{ text: 'pain' }],
    });
  });
});
