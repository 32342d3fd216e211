import { PhraseTable } from '../text/phrases.js';
import type { LanguagePack } from './pack.js';
import { packFor } from './registry.js';
import { isWhole, type ConceptLine } from './table.js';

const conceptOf = (line: ConceptLine): string => line.parts.map((part) => part.concept).join('+');

const conceptTables = new Map<string, PhraseTable<string | null>>();

/** Clinical terms by their translation; null where a term has several meanings. */
function buildConceptTable(from: LanguagePack, to: LanguagePack): PhraseTable<string | null> {
  const translations = new Map<string, string>();
  for (const line of to.lines) {
    if (line.inDictionary) translations.set(line.id, line.forms[0].text);
  }
  const concepts = new PhraseTable<string>();
  const table = new PhraseTable<string | null>();
  for (const line of from.lines) {
    const isClinical = ['finding', 'body', 'care'].includes(line.section);
    for (const [index, form] of line.forms.entries()) {
      if (!isWhole(form) || form.optional || form.shieldOnly) continue;
      const ambiguous = (concepts.get(form.text) ?? conceptOf(line)) !== conceptOf(line);
      concepts.update(form.text, () => conceptOf(line));
      // Other forms may be another part of speech: "febrile" is not "fiebre".
      const translation = isClinical && (index === 0 || form.reworded) && translations.get(line.id);
      if (ambiguous) table.update(form.text, () => null);
      else if (translation) table.update(form.text, (old) => (old === null ? null : translation));
    }
  }
  return table;
}

/** The translation of a whole term that both packs know as one concept. */
export function translateConcept(text: string, source: string, target: string): string | undefined {
  const [from, to] = [packFor(source), packFor(target)];
  if (!from || !to) return undefined;
  const pair = `${source}>${target}`;
  if (!conceptTables.has(pair)) conceptTables.set(pair, buildConceptTable(from, to));
  return conceptTables.get(pair)!.get(text) ?? undefined;
}
