import { normalizeLanguage } from '../languages/registry.js';
import type { Note } from '../notes.js';
import type { Settings } from '../settings.js';
import { isWord } from '../text/layout.js';
import type { Range } from '../text/range.js';
import type { ProtectedKind } from './kinds.js';
import { Protector } from './protector.js';

export interface ProtectionPreview {
  /** In UTF-16 units, sorted and apart from each other. */
  items: (Range & { kind: ProtectedKind })[];
  words: number;
  /** The words that the translator may change. */
  freeWords: number;
}

const protectors = new WeakMap<Settings, Protector>();

/** What a run into the first target language would protect. Reuse `settings` for many notes. */
export function previewProtection(
  note: Pick<Note, 'text' | 'language' | 'spans'>,
  settings: Settings,
): ProtectionPreview {
  if (!protectors.has(settings)) protectors.set(settings, new Protector(settings));
  const language = normalizeLanguage(note.language ?? settings.source_language);
  const target = settings.target_languages.find((code) => code !== language) ?? '';
  const { tokens, items } = protectors
    .get(settings)!
    .protect(note.text, language, target, note.spans);
  const words = tokens.filter(isWord);
  let next = 0;
  const free = words.filter(({ start, end }) => {
    while (next < items.length && items[next].end <= start) next++;
    return next === items.length || items[next].start >= end;
  });
  return {
    items: items.map(({ start, end, kind }) => ({ start, end, kind })),
    words: words.length,
    freeWords: free.length,
  };
}
