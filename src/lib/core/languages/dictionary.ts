import { fold } from '../text/fold.js';
import { PhraseTable } from '../text/phrases.js';
import { isFree } from './concepts.js';
import type { LanguagePack } from './pack.js';
import { packFor } from './registry.js';
import type { ConceptLine, Form } from './table.js';

type Entry = [string, string];

const STARTS_WITH_VOWEL = /^[aeiouàâéèêh]/;

const isWhole = (form: Form): boolean => !form.affix && !form.only;
const conceptOf = (line: ConceptLine): string => line.parts.map((part) => part.concept).join('+');

/** The lines whose first form is theirs alone, so that it comes back as itself. */
function entryLines(pack: LanguagePack, other: LanguagePack): Map<string, ConceptLine> {
  const lines = new Map<string, ConceptLine>();
  const taken = new Set<string>();
  for (const line of pack.lines) {
    const first = fold(line.forms[0].text);
    if (!line.inDictionary || !isWhole(line.forms[0]) || lines.has(line.id)) continue;
    if (taken.has(first) || isFalseFriend(first, line, other)) continue;
    taken.add(first);
    lines.set(line.id, line);
  }
  return lines;
}

/** The other language's word, left untranslated in a pivot, would be taken for this one. */
function isFalseFriend(key: string, line: ConceptLine, other: LanguagePack): boolean {
  const meaning = other.lexicon.asWritten(key);
  if (!meaning) return false;
  if (isFree(line.section) && line.section !== 'light' && line.section !== 'verb') return true;
  return !meaning.at(-1)!.concepts.includes(line.parts.at(-1)!.concept);
}

/** Phrases to leave alone: idioms, and rewordings that would spoil an "a" or "an" before them. */
function shields(pack: LanguagePack): string[] {
  return pack.lines.flatMap(({ forms }) => {
    const startsWithVowel = STARTS_WITH_VOWEL.test(forms[0].text);
    return forms.filter(isWhole).flatMap(({ text, reworded }) => {
      if (!reworded) return !pack.grammar.spaced || text.includes(' ') ? [text] : [];
      if (STARTS_WITH_VOWEL.test(text) === startsWithVowel) return [];
      return pack.grammar.soundSensitive.map((word) => `${word} ${text}`);
    });
  });
}

/** The built-in dictionary for one direction. The first entry for a phrase wins. */
export function builtInEntries(source: string, target: string): Entry[] {
  const [from, to] = [packFor(source), packFor(target)];
  if (!from || !to || from === to) return [];
  const targetLines = entryLines(to, from);
  const firstForms: Entry[] = [];
  const rewordings: Entry[] = [];
  for (const [id, line] of entryLines(from, to)) {
    const translation = targetLines.get(id)?.forms[0].text;
    if (translation === undefined) continue;
    firstForms.push([line.forms[0].text, translation]);
    for (const { text, reworded } of line.forms) {
      if (reworded && !isFalseFriend(fold(text), line, to)) rewordings.push([text, translation]);
    }
  }
  return [...firstForms, ...rewordings, ...shields(from).map((text): Entry => [text, text])];
}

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
      if (!isWhole(form) || form.optional) continue;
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
