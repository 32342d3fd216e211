import type { Span } from '$lib/core/notes.js';
import type { Settings } from '$lib/core/settings.js';
import { ask } from '$lib/worker/bridge.js';
import { newId } from '$lib/worker/new-id.js';
import type { NoteSet, NotesSummary } from '$lib/worker/views.js';
import { confirmed } from './confirmation.svelte.js';
import { readAsking } from './questions.svelte.js';
import { settings } from './settings.svelte.js';
import { snapshot } from './snapshot.js';

/** The notes that the next run will take. */
class Notes {
  loaded = $state.raw<{ set: NoteSet; summary: NotesSummary } | null>(null);
  reading = $state(false);
  selected = $state(0);
  /** Labels were changed in the page and are in no file or run yet. */
  labelsUnsaved = $state(false);

  load(chosen: File[]): Promise<boolean> {
    return this.#replace(async () => {
      return {
        id: '',
        files: await Promise.all(chosen.map(snapshot)),
        options: {},
        relabelled: {},
      };
    });
  }

  /** Takes up the notes of an earlier run. */
  adopt(set: NoteSet): Promise<boolean> {
    return this.#replace(async () => set);
  }

  /** False if the user changes their mind. The notes from before stay until the new ones are read. */
  async #replace(gather: () => Promise<NoteSet>): Promise<boolean> {
    const losing = {
      title: 'Replace these notes?',
      detail: 'The labels that you changed have not been downloaded or run.',
      action: 'Replace the notes',
    };
    if (this.labelsUnsaved && !(await confirmed(losing))) return false;
    this.reading = true;
    try {
      let set = await gather();
      const summary = await readAsking((options) => {
        set = { ...set, id: newId(), options };
        return ask((engine) => engine.loadNotes(set));
      }, set.options);
      if (!summary) return false;
      this.loaded = { set, summary };
      this.selected = 0;
      this.labelsUnsaved = false;
      settings.forgetReview();
      settings.translateAwayFrom(this.languages(settings.current));
      return true;
    } finally {
      this.reading = false;
    }
  }

  async relabel(index: number, change: (spans: Span[]) => Span[]): Promise<void> {
    const spans = await ask(async (engine) => {
      const { set } = this.loaded!;
      return engine.checkedSpans(set, index, change(await engine.spansAt(set, index)));
    });
    const { set, summary } = this.loaded!;
    const added = spans.map((span) => span.label);
    const labels = [...summary.labels, ...added].filter(
      (label, at, all) => all.indexOf(label) === at,
    );
    this.loaded = {
      set: { ...set, relabelled: { ...set.relabelled, [index]: spans } },
      summary: { ...summary, labels },
    };
    this.labelsUnsaved = true;
  }

  /** The languages that the notes are written in. */
  languages({ source_language }: Settings): string[] {
    const { languages, someNameNoLanguage } = this.loaded!.summary;
    const assumed = someNameNoLanguage && !languages.includes(source_language);
    return assumed ? [...languages, source_language] : languages;
  }

  clear(): void {
    this.loaded = null;
    this.labelsUnsaved = false;
  }
}

export const notes = new Notes();
