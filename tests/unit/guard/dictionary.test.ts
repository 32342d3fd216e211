import { expect, test } from 'vitest';
import { DictionaryTranslator } from '../../../src/lib/index.js';

const translate = (entries, text) =>
  new DictionaryTranslator({ lexicon: { 'en>es': Object.entries(entries) } }).translate(
    text,
    'en-GB',
    'ES',
  );

test.each([
  ['in one pass', { cold: 'flu', flu: 'gripe' }, 'cold and flu', 'flu and gripe'],
  [
    'longest match first',
    { pain: 'dolor', 'chest pain': 'angina' },
    'chest pain, pain',
    'angina, dolor',
  ],
  ['keeping capitals', { fever: 'fiebre' }, 'Fever, FEVER, fever', 'Fiebre, FIEBRE, fiebre'],
  ['without the capital of a noun', { Fieber: 'fever' }, 'Fieber und Fieber', 'Fever und fever'],
  [
    'whole words only',
    { can: 'lata', free: 'libre', mg: 'x' },
    "can't scan pain-free 5mg can",
    "can't scan pain-free 5mg lata",
  ],
  [
    'nothing glued to a placeholder',
    { non: 'no' },
    'non__OMP0__ non-__OMP1__ non',
    'non__OMP0__ non-__OMP1__ no',
  ],
  [
    'not across a line break',
    { 'chest pain': 'angina', chest: 'pecho' },
    'chest\r\npain',
    'pecho\r\npain',
  ],
  [
    'around a shielded phrase',
    { 'right away': 'right away', right: 'derecho' },
    'Right away, right',
    'Right away, derecho',
  ],
  [
    'into Chinese without spaces',
    { takes: '服用', and: '和', fever: '发热' },
    'takes __OMP0__ and rest, fever.',
    '服用__OMP0__和rest，发热。',
  ],
  [
    'out of Chinese with spaces',
    { 服用: 'takes', 否认: 'denies', 发热: 'fever' },
    '服用__OMP0__，否认发热。',
    'Takes __OMP0__, denies fever.',
  ],
  ['into Chinese after an unknown word', { fever: '发热' }, 'The fever (mild)', 'The发热 (mild)'],
  ['a lone Chinese term', { 发热: 'fever' }, '发热', 'fever'],
])('the dictionary translates %s', (_, entries, text, expected) => {
  expect(translate(entries, text)).toBe(expected);
});

test('its digest follows its lexicon', () => {
  const digestOf = (word) =>
    new DictionaryTranslator({ lexicon: { 'en>es': [['fever', word]] } }).identity.digest;
  expect(digestOf('fiebre')).toBe(digestOf('fiebre'));
  expect(digestOf('fiebre')).not.toBe(digestOf('calentura'));
});

test('a misshapen lexicon is refused', () => {
  expect(() => new DictionaryTranslator({ lexicon: { en: [['a']] } })).toThrow(
    /lexicon must be like/,
  );
});
