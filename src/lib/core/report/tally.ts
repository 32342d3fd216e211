import type { VariantOutcome } from '../augment/outcome.js';
import type { Tally } from './report.js';

export function percent(part: number, whole: number): number {
  return whole === 0 ? 0 : Math.min(100, Math.round((100 * part) / whole));
}

export function emptyTally(): Tally {
  return {
    rows: 0,
    dropped_rows: { excluded: 0, duplicate: 0, heldout_text: 0 },
    sentences: { changed: 0, unchanged: 0, frozen: 0, refused: 0 },
    stranded_sentences: 0,
    reason_counts: {},
    words: 0,
    changed_words: 0,
    changed_percent: 0,
    spans: 0,
    spans_in_new_context: 0,
  };
}

export function addToTally(tally: Tally, variant: VariantOutcome): void {
  for (const { status, reasons } of variant.sentences) {
    tally.sentences[status]++;
    for (const code of reasons) tally.reason_counts[code] = (tally.reason_counts[code] ?? 0) + 1;
  }
  tally.stranded_sentences += variant.strandedSentences;
  for (const { dropped } of variant.droppedRows) tally.dropped_rows[dropped]++;
  for (const row of variant.rows) {
    tally.rows++;
    tally.words += row.words;
    tally.changed_words += row.changedWords;
    tally.spans += row.spans.length;
    tally.spans_in_new_context += row.spansInNewContext;
  }
  tally.changed_percent = percent(tally.changed_words, tally.words);
}
