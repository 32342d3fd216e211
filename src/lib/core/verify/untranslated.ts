import { IDEOGRAPH, LETTER } from '../text/characters.js';
import { hasCapital } from '../text/letter-case.js';
import type { Token } from '../text/tokens.js';
import { finding } from './atoms.js';
import type { Reading, Words } from './read.js';
import type { Finding } from './verdict.js';

const KEPT_AS_WRITTEN = ['anchor', 'mask', 'code', 'letter', 'drug', 'unit'];
const LOWER_CASE = /\p{Ll}/u;

/** The words that a translation should change: no names, abbreviations, drugs or units. */
function ordinaryWords({ text, tokens, atoms, pack }: Reading): Token[] {
  const kept = atoms.filter(({ sense }) => KEPT_AS_WRITTEN.includes(sense.kind));
  const allCapitals = !LOWER_CASE.test(text);
  let next = 0;
  return tokens.filter(({ kind, key, start, end }, index) => {
    while (next < kept.length && kept[next].end <= start) next++;
    if ((kind !== LETTER && kind !== IDEOGRAPH) || kept[next]?.start < end) return false;
    if (kind === LETTER && !pack.grammar.spaced) return false;
    if (pack.grammar.abbreviations.includes(key)) return false;
    if (allCapitals || !hasCapital(text, start, end)) return true;
    if (hasCapital(text, start + 1, end)) return false;
    return index === 0 || pack.grammar.capitalNouns === true || pack.knows(key);
  });
}

export interface LeftOver {
  ordinary: number;
  /** The source's ordinary words that the candidate repeats, and its language does not have. */
  left: Token[];
}

export function leftOver(source: Reading, candidate: Words): LeftOver {
  const repeated = new Set(candidate.tokens.map((token) => token.key));
  const sharesScript = !source.pack.grammar.spaced && !candidate.pack.grammar.spaced;
  const words = ordinaryWords(source);
  const left = words.filter(
    ({ key }) => repeated.has(key) && !sharesScript && !candidate.pack.lexicon.asWritten(key),
  );
  return { ordinary: words.length, left };
}

/** Over a quarter of the ordinary words were left. One unknown word may be the same in both. */
export function compareLanguages(source: Reading, candidate: Reading): Finding[] {
  const { ordinary, left } = leftOver(source, candidate);
  if (left.length * 4 <= ordinary) return [];
  if (left.length === 1 && (candidate.pack.knows(left[0].key) || !source.pack.knows(left[0].key)))
    return [];
  const keys = new Set(left.map((token) => token.key));
  return [
    finding(
      'untranslated',
      left,
      candidate.tokens.filter((token) => keys.has(token.key)),
    ),
  ];
}
