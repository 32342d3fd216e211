import fc from 'fast-check';
import { expect, test } from 'vitest';
import { typedRange } from '../../../src/lib/components/notes/selection.js';
import { changedWords } from '../../../src/lib/worker/marking.js';
import { toSegments } from '../../../src/lib/worker/segments.js';

test('segments spell out the text, and mark exactly what the layers cover', () => {
  const layer = fc.record({
    start: fc.integer({ min: -5, max: 40 }),
    end: fc.nat(45),
    label: fc.constantFrom('A', 'B'),
  });
  const property = fc.property(fc.string({ maxLength: 40 }), fc.array(layer), (text, layers) => {
    const segments = toSegments(text, layers);
    expect(segments.map((segment) => segment.text).join('')).toBe(text);
    const labelled = segments.flatMap(({ text, label }) =>
      [...text].map(() => label !== undefined),
    );
    expect(labelled).toEqual(
      [...text].map((_, at) => layers.some(({ start, end }) => start <= at && at < end)),
    );
  });
  fc.assert(property, { seed: 1 });
});

test('a nested span shows its own label, and each tag stands where its span ends', () => {
  const layers = [
    { start: 0, end: 10, label: 'SYMPTOM' },
    { start: 0, end: 5, label: 'ANATOMY' },
  ];
  expect(toSegments('chest pain.', layers)).toMatchObject([
    { text: 'chest', label: 'ANATOMY', tags: ['ANATOMY'] },
    { text: ' pain', label: 'SYMPTOM', tags: ['SYMPTOM'] },
    { text: '.', label: undefined, tags: [] },
  ]);
});

test('only new words count as changed, not case or punctuation', () => {
  const after = 'she complains of fever; and cough';
  const marked = changedWords('She reports fever and cough.', after);
  expect(marked.map(({ start, end }) => after.slice(start, end))).toEqual(['complains of']);
});

test('typed words are found whole and unlabelled first', () => {
  const text = 'painful pain, more pain';
  expect(typedRange('pain', text, [])).toEqual({ start: 8, end: 12 });
  expect(typedRange('pain', text, [{ start: 8, end: 12 }])).toEqual({ start: 19, end: 23 });
  expect(typedRange('发热', '患者发热三天', [])).toEqual({ start: 2, end: 4 });
  expect(typedRange('rash', text, [])).toBeUndefined();
});
