import { fold } from '../text/fold.js';
import type { LanguagePack } from './pack.js';
import { packFor } from './registry.js';
import { isWhole, type ConceptLine } from './table.js';

const CLINICAL = ['finding', 'body', 'care'];

const keyOf = (text: string): string => fold(text).trim().replace(/\s+/g, ' ');

interface Terms {
  /** Other forms may be another part of speech ("febrile"), so only the dictionary's count. */
  lines: Map<string, ConceptLine>;
  wordings: Map<string, string>;
  /** The lines that list a form as sure. */
  listings: Map<string, ConceptLine[]>;
}

const termsByPack = new Map<LanguagePack, Terms>();

function termsOf(pack: LanguagePack): Terms {
  if (!termsByPack.has(pack)) {
    const terms: Terms = { lines: new Map(), wordings: new Map(), listings: new Map() };
    for (const line of pack.lines) {
      for (const { text, optional, shieldOnly } of line.forms) {
        if (optional || shieldOnly) continue;
        if (!terms.listings.get(text)?.push(line)) terms.listings.set(text, [line]);
      }
      if (!line.inDictionary || !CLINICAL.includes(line.section)) continue;
      terms.wordings.set(line.id, line.forms[0].text);
      for (const [index, form] of line.forms.entries()) {
        const isTerm = (index === 0 || form.reworded) && isWhole(form) && !form.optional;
        if (isTerm) terms.lines.set(keyOf(form.text), line);
      }
    }
    termsByPack.set(pack, terms);
  }
  return termsByPack.get(pack)!;
}

/** Whether a form of a line surely means something else too. A part's organ is not something else. */
function isAmbiguous(key: string, line: ConceptLine, { listings }: Terms): boolean {
  const head = line.parts.at(-1)!.concept;
  return line.forms.some(
    ({ text }) =>
      keyOf(text) === key &&
      listings.get(text)?.some((other) => other.parts.at(-1)!.concept !== head),
  );
}

/** The translation of a whole term that both packs know as one concept. */
export function translateConcept(text: string, source: string, target: string): string | undefined {
  const [from, to] = [packFor(source), packFor(target)];
  const key = keyOf(text);
  const line = from && termsOf(from).lines.get(key);
  if (!line || !to || isAmbiguous(key, line, termsOf(from))) return undefined;
  return termsOf(to).wordings.get(line.id);
}
