import type { Span } from '../notes.js';
import type { ReasonCode } from '../reasons.js';
import type { Range } from '../text/range.js';
import type { Finding } from '../verify/verdict.js';

export type OutputKind = 'translation' | 'backtranslation';

/** What became of one sentence. Its range indexes the note, in UTF-16 units. */
export interface SentenceOutcome extends Range {
  /** `frozen`: all of it is protected, so there was nothing to reword. */
  status: 'changed' | 'unchanged' | 'frozen' | 'refused';
  reasons: ReasonCode[];
  /** The sentence in the other language, and as it stands in the row. Null unless accepted. */
  pivot: string | null;
  result: string | null;
  /**
   * For showing a refusal. `source` ranges index the note and `candidate` ranges index `text`,
   * which must never be stored or exported.
   */
  refusal: { text: string | null; findings: Finding[] } | null;
}

/** One accepted row. */
export interface RowOutcome {
  id: string;
  /** Names the row in the `excluded_rows` setting without giving away its id. */
  key: string;
  text: string;
  spans: Span[];
  /** The part of the note that it covers, in UTF-16 units. */
  source: Range;
  changedPercent: number;
  /** Words in that part of the note, and how many of them changed. */
  words: number;
  changedWords: number;
  /** Its spans that stand in a sentence with new wording. */
  spansInNewContext: number;
  /** Its line of `rows.jsonl`, without the line break. */
  line: string;
}

export type DropReason = 'excluded' | 'duplicate' | 'heldout_text';

/** A row that passed the guard, yet is not in `rows.jsonl`. */
export interface DroppedRow extends RowOutcome {
  dropped: DropReason;
}

/** One note through one language, for one kind of output. */
export interface VariantOutcome {
  kind: OutputKind;
  language: string;
  sentences: SentenceOutcome[];
  rows: RowOutcome[];
  droppedRows: DroppedRow[];
  /** Sentences that passed but are in no row, since their heading or the whole note did not. */
  strandedSentences: number;
}

export type SkipReason =
  | 'invalid_input'
  | 'same_language'
  | 'heldout_split'
  | 'heldout_id'
  | 'heldout_text'
  | 'heldout_near_duplicate'
  | 'heldout_group';

export interface NoteOutcome {
  /** The entry's position in the input. */
  index: number;
  skipped: SkipReason | null;
  variants: VariantOutcome[];
}
