import { fold } from '../text/fold.js';
import type { LanguagePack } from './pack.js';
import { packFor } from './registry.js';
import { isWhole, type ConceptLine } from './table.js';

const CLINICAL = ['finding', 'body', 'care'];

const conceptOf = (line: ConceptLine): string => line.parts.map((part) => part.concept).join('+');
const keyOf = (text: string): string => fold(text).trim().replace(/\s+/g, ' ');

interface Terms {
  /** Other forms may be another part of speech ("febrile"), so only the dictionary's count. */
  lines: Map<string, ConceptLine>;
  wordings: Map<string, string>;
}

const termsByPack = new Map<LanguagePack, Terms>();

function termsOf(pack: LanguagePack): Terms {
  if (!termsByPack.has(pack)) {
    const terms: Terms = { lines: new Map(), wordings: new Map() };
    for (const line of pack.lines) {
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

const ambiguous = new WeakMap<ConceptLine, Set<string>>();

/** The forms of a line that surely mean something else too. A part's organ is not something else. */
function ambiguousFormsOf(line: ConceptLine, pack: LanguagePack): Set<string> {
  if (!ambiguous.has(line)) {
    const own = new Set(line.forms.map((form) => form.text));
    const head = line.parts.at(-1)!.concept;
    const rivals = pack.lines
      .filter(
        (other) => conceptOf(other) !== conceptOf(line) && other.parts.at(-1)!.concept !== head,
      )
      .flatMap((other) =>
        other.forms.filter((form) => own.has(form.text) && !form.optional && !form.shieldOnly),
      );
    ambiguous.set(line, new Set(rivals.map((form) => keyOf(form.text))));
  }
  return ambiguous.get(line)!;
}

/** The translation of a whole term that both packs know as one concept. */
export function translateConcept(text: string, source: string, target: string): string | undefined {
  const [from, to] = [packFor(source), packFor(target)];
  const key = keyOf(text);
  const line = from && termsOf(from).lines.get(key);
  if (!line || !to || ambiguousFormsOf(line, from).has(key)) return undefined;
  return termsOf(to).wordings.get(line.id);
}
