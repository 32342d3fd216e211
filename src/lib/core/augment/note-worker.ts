import { Inspector } from '../guard/inspector.js';
import type { Note } from '../notes.js';
import type { Settings } from '../settings.js';
import { sha256Hex } from '../text/hashing.js';
import { Offsets } from '../text/offsets.js';
import type { Translator } from '../translator.js';
import { travel } from './attempts.js';
import { chunkCharactersFor, chunksOf, groupedBy } from './chunks.js';
import { cutsOf } from './headings.js';
import { LabelledTerms } from './labelled-terms.js';
import type { NoteOutcome } from './outcome.js';
import { variantOf, type Voyage } from './rows.js';
import { SentenceTrip, type Journey } from './sentence-trip.js';
import { splitSentences } from './sentences.js';
import { SpanTranslator } from './span-translator.js';
import { sourceIdOf, type Origin } from './training-item.js';

/** All that a note's outcome depends on, besides the note and the translator. Plain data. */
export interface RunContext {
  settings: Settings;
  /** The text of every span in the training notes, by language. */
  labelledTerms: [language: string, terms: string[]][];
}

export interface NoteJob {
  index: number;
  note: Note;
  language: string;
}

/** Turns notes into outcomes. It takes and gives plain data, so it can live on another thread. */
export interface NoteWorker {
  start(context: RunContext): Promise<void>;
  augment(jobs: NoteJob[]): Promise<NoteOutcome[]>;
}

class Augmenter {
  private readonly inspector: Inspector;
  private readonly journeys = new Map<string, Journey>();
  private readonly labelledTerms = new Map<string, LabelledTerms>();

  constructor(
    private readonly translator: Translator,
    private readonly context: RunContext,
  ) {
    this.inspector = new Inspector(context.settings);
  }

  async augment(jobs: NoteJob[]): Promise<NoteOutcome[]> {
    const outcomes = new Map<NoteJob, NoteOutcome>(
      jobs.map((job) => [job, { index: job.index, skipped: null, variants: [] }]),
    );
    const size = chunkCharactersFor(this.translator);
    for (const [language, group] of groupedBy(jobs, (job) => job.language)) {
      for (const chunk of chunksOf(group, size, (job) => job.note.text.length)) {
        await this.addVariants(language, chunk, outcomes);
      }
    }
    return [...outcomes.values()];
  }

  private async addVariants(
    language: string,
    jobs: NoteJob[],
    outcomes: Map<NoteJob, NoteOutcome>,
  ): Promise<void> {
    const { settings } = this.context;
    const origins = jobs.map(({ index, note }): Origin => ({
      note,
      id: sourceIdOf(note, index),
      language,
      offsets: new Offsets(note.text),
      textHash: sha256Hex(note.text),
      containsRealPhi: note.containsRealPhi ?? settings.contains_real_phi,
    }));
    for (const target of settings.target_languages) {
      if (target === language) continue;
      const journey = this.journeyFor(language, target);
      const voyages = origins.map((origin) => this.voyageOf(origin, journey));
      const trips = voyages.flatMap((voyage) => voyage.trips);
      await journey.spanTranslator?.prepare(trips.flatMap((trip) => trip.masked.items));
      await travel(
        journey,
        trips.filter((trip) => !trip.start()),
      );
      voyages.forEach((voyage, at) => {
        const { variants } = outcomes.get(jobs[at])!;
        for (const kind of settings.outputs) variants.push(variantOf(voyage, kind, settings));
      });
    }
  }

  private voyageOf(origin: Origin, journey: Journey): Voyage {
    const { text, spans } = origin.note;
    const { source, target } = journey;
    const { protector, placeholders } = this.inspector;
    const sentences = splitSentences(protector.protect(text, source, target, spans));
    const cuts = journey.spanTranslator ? cutsOf(text, sentences) : [];
    const trips = sentences.map((sentence) => {
      const { start, end, items, tokens } = sentence;
      // Moving the note's tokens into their sentence is cheaper than reading it again.
      for (const token of tokens) {
        token.start -= start;
        token.end -= start;
      }
      return new SentenceTrip(
        sentence,
        placeholders.mask(text, source, items, start, end),
        journey,
      );
    });
    return { origin, target, trips, cuts };
  }

  private journeyFor(source: string, target: string): Journey {
    const pair = `${source}>${target}`;
    if (!this.journeys.has(pair)) {
      const { outputs } = this.context.settings;
      const route = { inspector: this.inspector, translator: this.translator, source, target };
      this.journeys.set(pair, {
        ...route,
        labelledTerms: outputs.includes('backtranslation') ? this.termsIn(source) : null,
        spanTranslator: outputs.includes('translation') ? new SpanTranslator(route) : null,
      });
    }
    return this.journeys.get(pair)!;
  }

  private termsIn(language: string): LabelledTerms {
    if (!this.labelledTerms.has(language)) {
      const terms = this.context.labelledTerms.find(([code]) => code === language)?.[1] ?? [];
      this.labelledTerms.set(language, new LabelledTerms(terms));
    }
    return this.labelledTerms.get(language)!;
  }
}

export function createNoteWorker(translator: Translator): NoteWorker {
  let augmenter: Augmenter;
  let last: Promise<unknown> = Promise.resolve();
  return {
    start: async (context) => {
      augmenter = new Augmenter(translator, context);
    },
    // One chunk at a time: a second would find the first one's spans half translated.
    augment: (jobs) => {
      const outcomes = last.then(() => augmenter.augment(jobs));
      last = outcomes.catch(() => {});
      return outcomes;
    },
  };
}
