import { barePack, normalizeLanguage, packFor } from '../languages/registry.js';
import { Offsets } from '../text/offsets.js';
import type { Range } from '../text/range.js';
import { read } from './read.js';
import { negationsOf, Reach, reachOf } from './scope.js';

/** Whether the verifier reads the words in `span` (code points) as negated. */
export function isNegated(text: string, span: Range, language = 'en'): boolean {
  const anchors = [{ ...new Offsets(text).rangeInUnits(span), key: '' }];
  const pack = packFor(normalizeLanguage(language)) ?? barePack();
  const reading = read({ text, language, anchors }, pack);
  const anchor = reading.atoms.find(({ sense }) => sense.kind === 'anchor')!;
  return (reachOf(negationsOf(reading)).get(anchor) ?? Reach.None) > Reach.None;
}
