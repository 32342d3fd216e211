import { fold } from '../text/fold.js';
import type { Grammar } from './grammar.js';

const NON_ASCII = /[^ -~]/;
const LATIN_ACCENTS = /(?<=[a-z])[\u0300-\u036f]+/g;

function withoutAccents(key: string): string {
  return NON_ASCII.test(key) ? key.normalize('NFD').replace(LATIN_ACCENTS, '').normalize() : key;
}

/** Makes the function that gives all inflections of a folded word one spelling. */
export function stemmerFor(grammar: Grammar): (key: string) => string {
  const equalLetters = Object.entries(grammar.equalLetters).map(([from, to]) => [fold(from), to]);
  const respell = (key: string): string =>
    withoutAccents(equalLetters.reduce((word, [from, to]) => word.replaceAll(from, to), key));
  const suffixes = new Set(grammar.suffixes.map((suffix) => respell(fold(suffix))));
  const longest = Math.max(0, ...[...suffixes].map((suffix) => suffix.length));

  const dropSuffix = (word: string, shortest: number): string => {
    for (let cut = Math.max(shortest, word.length - longest); cut < word.length; cut++) {
      if (suffixes.has(word.slice(cut))) return word.slice(0, cut);
    }
    return word;
  };

  return (key) => {
    const once = dropSuffix(respell(key), grammar.shortestStem);
    // A second ending must leave more behind, or "signal" and "cases" would wear down to nothing.
    const stem = dropSuffix(once, grammar.shortestStem + 1);
    const doubled = stem.length > grammar.shortestStem && stem.at(-1) === stem.at(-2);
    return doubled ? stem.slice(0, -1) : stem;
  };
}

/** A Latin-script word as it sounds, roughly: `cephalexin` and `cefalexina` have one skeleton. */
export function skeletonOf(key: string): string {
  return withoutAccents(key)
    .replaceAll('ph', 'f')
    .replaceAll('h', '')
    .replaceAll('y', 'i')
    .replace(/qu|[kz]/g, 'c')
    .replace(/(.)\1/g, '$1')
    .replace(/(?:um|[aeo]?s?)$/, '');
}
