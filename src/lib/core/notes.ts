/** A labelled stretch of a note. Offsets count Unicode code points. */
export interface Span {
  start: number;
  end: number;
  label: string;
  text: string;
  /** The span's own attributes, carried into every row. */
  metadata: Record<string, unknown>;
}

/** What places a row in a data set, and so decides whether it is held out. */
export interface Membership {
  /** The file's own id, as a string; null where it has none. */
  id: string | null;
  /** Every split name that the row gives, at any level. */
  splits: string[];
  /** The patient or other group whose notes must stay on one side of a split. */
  group: string | null;
}

export interface Note extends Membership {
  text: string;
  /** Null where the row names none. */
  language: string | null;
  spans: Span[];
  /** Null where the row does not say. */
  containsRealPhi: boolean | null;
}

/** A row that could not be read. What is known of it still counts for holding out. */
export interface InvalidRow extends Membership {
  text: string | null;
  /** Where and why, for example `notes.jsonl line 7: a span ends past the text`. Never quotes the note. */
  problem: string;
}

export type Entry = Note | InvalidRow;

export function isNote(entry: Entry): entry is Note {
  return !('problem' in entry);
}
