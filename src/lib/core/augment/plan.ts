import { holdOut, type HeldOut } from '../heldout/filter.js';
import { splitByGroup } from '../heldout/split.js';
import { normalizeLanguage } from '../languages/registry.js';
import type { Entry, Note } from '../notes.js';
import type { Settings } from '../settings.js';
import type { NoteJob, RunContext } from './note-worker.js';
import type { NoteOutcome } from './outcome.js';

/** What a run settles from the whole input before it translates anything. */
export interface Plan {
  /** For each entry, its job or, where it is skipped, its outcome. */
  steps: (NoteJob | NoteOutcome)[];
  heldOut: HeldOut;
  context: RunContext;
  languages: Set<string>;
}

export function isJob(step: NoteJob | NoteOutcome): step is NoteJob {
  return 'note' in step;
}

export function planOf(entries: readonly Entry[], settings: Settings): Plan {
  const { heldout_ids: ids, heldout_texts: texts, heldout_groups: groups } = settings;
  const heldOut = holdOut(splitByGroup(entries, settings.test_percent).entries, {
    ids,
    texts,
    groups,
  });
  const usesTerms =
    settings.outputs.includes('backtranslation') &&
    !settings.disabled_checks.includes('unlabelled_entity');
  // Held-out notes give no terms: their labels must have no say in the training rows.
  const terms = new Map<string, Set<string>>();

  const steps = entries.map((entry, index): NoteJob | NoteOutcome => {
    const skipped = heldOut.skipped[index];
    if (skipped) return { index, skipped, variants: [] };
    const note = entry as Note;
    const language = normalizeLanguage(note.language ?? settings.source_language);
    if (settings.target_languages.every((target) => target === language)) {
      return { index, skipped: 'same_language', variants: [] };
    }
    if (!terms.has(language)) terms.set(language, new Set());
    if (usesTerms) for (const span of note.spans) terms.get(language)!.add(span.text);
    return { index, note, language };
  });

  return {
    steps,
    heldOut,
    context: {
      settings: { ...settings, heldout_ids: [], heldout_texts: [], heldout_groups: [] },
      labelledTerms: Array.from(terms, ([language, texts]) => [language, [...texts]]),
    },
    languages: new Set([...terms.keys(), ...settings.target_languages]),
  };
}
