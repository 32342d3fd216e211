import { expect, test } from 'vitest';
import { previewProtection } from '../../../src/lib/core/protect/preview.js';
import { DEFAULT_SETTINGS, toEntry, TranslationGuard } from '../../../src/lib/index.js';

const protect = (text, options = {}, config = {}) =>
  new TranslationGuard((same) => same, config).protect(text, options);

/** The text with each protected item as `‹surface:kind›`, the kind cut to four letters. */
function marked(text, options, config) {
  const { maskedText, protectedItems: items } = protect(text, options, config);
  return maskedText.replace(
    /__OMP(\d+)__/g,
    (_, at) => `‹${items[at].surface}:${items[at].kind.slice(0, 4)}›`,
  );
}

const unmarked = (expected) => expected.replace(/‹(.*?):[a-z_]{4}›/gs, '$1');

test.each([
  'Seen by ‹[**Name 12**]:phi_› on ‹**DATE[Jan 5]:phi_›, ‹___:phi_› and ‹<name>:phi_›.',
  'Write to ‹a.b@example.org:phi_› or see ‹https://example.org/a?b=1:phi_›.',
  'Takes ‹lisinopril:medi› ‹2.5 mg:meas›, and ‹zolbetuximab:medi› ‹5 mg/kg/day:meas›.',
  'Give ‹.5 mg:meas›, ‹1½ mg:meas›, ‹10mg/5ml:meas›, ‹500 ｍｇ:meas› or a ‹5-mg:meas› tablet.',
  'Base excess ‹-6:numb› on ‹2031-04-02:numb›, range ‹3-6:numb›.',
  'A ‹45:numb›-year-old with ‹COVID-19:iden›, ‹Covid-19:iden›, ‹IL-6:iden›-mediated, ‹HbA1c:iden› ‹q8h:iden›.',
  'One ‹b.i.d.:abbr› with food, the other ‹prn:abbr›. Check ‹b/p:abbr› and ‹mRNA:abbr›.',
  'NO ACUTE FRACTURE IS SEEN ON ‹CT:abbr›.',
  'HISTORY OF ‹COPD:abbr›.',
  '‹COPD:abbr›, ‹CHF:abbr›, ‹MI:abbr›, ‹CKD:abbr›',
  'HISTORY: ‹ALL:abbr› in remission.',
])('%s', (expected) => {
  expect(marked(unmarked(expected))).toBe(expected);
});

test.each([
  ['zh', '体温‹37.5°C:meas›，血压‹120/80毫米汞柱:meas›，编号‹MRN-77:iden›。'],
  ['ja', '‹ＣＴ:abbr›の後に‹１０ｍｇ:meas›を投与。'],
  ['hi', '‹५० mg:meas› दिया गया।'],
])('%s running text', (language, expected) => {
  expect(marked(unmarked(expected), { language })).toBe(expected);
});

test.each([
  ['de', 'Fuß', 'Der ‹FUSS:clin› und der Fußball.'],
  ['en', 'mild', 'A ‹MİLD:clin› case, ‹ｍｉｌｄ:clin›, mildly.'],
  ['hi', 'दर्द', '‹दर्द:clin› और दर्दनाक'],
  ['te', 'జ్వర', 'జ్వరం'],
])('terms match whole words in %s, across case and width', (language, term, expected) => {
  expect(marked(unmarked(expected), { language }, { protectedTerms: [term] })).toBe(expected);
});

test('overlapping spans are masked as their union, and the rest of a mask beside them', () => {
  const spans = [
    [0, 11, 'A'],
    [6, 17, 'B'],
    [24, 28, 'C'],
  ];
  expect(marked('acute renal colic in [**Name 3**]', { spans })).toBe(
    '‹acute renal colic:anno› in ‹[**:phi_›‹Name:anno›‹ 3**]:phi_›',
  );
});

test('offsets count code points', () => {
  const { protectedItems } = protect('🤒 gout 5 mg', { spans: [[2, 6, 'A']] });
  expect(protectedItems.map(({ start, end }) => [start, end])).toEqual([
    [2, 6],
    [7, 11],
  ]);
});

test('kinds that are switched off stay open to the translator', () => {
  expect(marked('[NAME] took 5 mg of aspirin for COPD.', {}, { protectedKinds: ['number'] })).toBe(
    '[NAME] took ‹5:numb› mg of aspirin for COPD.',
  );
});

test('a preview gives ranges in UTF-16 units, and the words that are free to change', () => {
  const note = toEntry({ text: '🤒 Has gout, takes 5 mg.', spans: [[6, 10, 'A']] }, '');
  expect(previewProtection(note, DEFAULT_SETTINGS)).toEqual({
    items: [
      { start: 7, end: 11, kind: 'annotated_span' },
      { start: 19, end: 23, kind: 'measurement' },
    ],
    words: 5,
    freeWords: 2,
  });
});

test('long runs of digits, brackets and hyphens are masked whole or not at all', () => {
  expect(protect('1'.repeat(100_000)).protectedItems).toHaveLength(1);
  expect(protect('['.repeat(100_000)).protectedItems).toHaveLength(0);
  expect(protect('a-'.repeat(50_000)).protectedItems).toHaveLength(0);
});

test.each([
  [{ placeholderTemplate: 'KEEP' }, /placeholder_template/],
  [{ placeholderTemplate: '<{index}{index}>' }, /placeholder_template/],
  [{ protectedKinds: ['vitals'] }, /protected_kinds/],
  [{ glossary: { en: { a: 'b' } } }, /glossary/],
  [{ verifyNumber: false }, /no setting "verify_number"/],
])('the option %j is refused', (config, message) => {
  expect(() => protect('text', {}, config)).toThrow(message);
});
