import { packFor } from '../../core/languages/registry.js';
import type { Steering } from './job.js';

const withCapitals = (words: string[]): string[] =>
  words.flatMap((word) => [word, word.charAt(0).toUpperCase() + word.slice(1)]);

/**
 * Spanish drops "she", and a model's guess on the way back is "he". Refusing those sentences would
 * skew the data, so a sentence about one sex keeps that sex's pronouns.
 */
export function pronounsFor(
  original: string,
  language: string,
): Pick<Steering, 'ownPronouns' | 'wrongPronouns'> {
  const pronouns = packFor(language)?.grammar.pronouns;
  const words = new Set(original.toLowerCase().match(/[\p{L}\p{M}]+/gu));
  const sexes = [pronouns?.female ?? [], pronouns?.male ?? []].filter((forms) =>
    forms.some((form) => words.has(form)),
  );
  if (!pronouns || sexes.length !== 1) return { ownPronouns: [], wrongPronouns: [] };
  const others = Object.values(pronouns)
    .flat()
    .filter((form) => !sexes[0].includes(form) && !words.has(form));
  return { ownPronouns: withCapitals(sexes[0]), wrongPronouns: withCapitals(others) };
}
