import { barePack, normalizeLanguage, packFor } from '../languages/registry.js';
import type { Range } from '../text/range.js';
import { read } from './read.js';
import { negationsOf, Reach, reachOf } from './scope.js';

/** Whether the verifier reads the words in `span` (code points) as negated. */
export function isNegated(text: string, span: Range, language = 'en'): boolean {
  const [start, end] = [span.start, span.end];
  const anchors = [{ start, end, key: '' }];
  const pack = packFor(normalizeLanguage(language)) ?? barePack();
  const { atoms } = read({ text, language, anchors }, pack);
  const anchor = atoms.find(({ sense }) => sense.kind === 'anchor')!;
  return (reachOf(negationsOf(atoms)).get(anchor) ?? Reach.None) > Reach.None;
}
