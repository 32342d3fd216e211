import { isNote, type Entry } from '../core/notes.js';

/** Out and back, and further attempts for about half of them. */
const TRANSLATIONS_PER_SENTENCE = 4;
const SENTENCE_END = /[.!?।]\s|[。\n]|$/g;

/**
 * How much of a run is done. A model can take minutes over one batch of notes, so the sentences
 * that it has translated fill in between batches.
 */
export class Progress {
  #notes = 0;
  #translations = 0;
  #expected?: number;

  constructor(
    private readonly entries: readonly Entry[],
    private readonly languages: number,
  ) {}

  afterNotes(count: number): number {
    this.#notes += count;
    const share = this.#notes / this.entries.length;
    if (this.#translations > 0) this.#expected = this.#translations / share;
    return share;
  }

  afterTranslations(total: number): number {
    this.#translations = total;
    this.#expected ??= this.#countSentences() * this.languages * TRANSLATIONS_PER_SENTENCE;
    return Math.min(0.99, total / this.#expected);
  }

  #countSentences(): number {
    const notes = this.entries.filter(isNote);
    return notes.reduce((sum, { text }) => sum + text.match(SENTENCE_END)!.length, 0);
  }
}
