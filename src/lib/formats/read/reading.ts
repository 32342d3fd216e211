import { InputError } from '../../core/errors.js';
import { toEntry, toInvalidRow } from '../../core/input/entry.js';
import { fieldKey, type FieldName, type Fields } from '../../core/input/fields.js';
import { LIMITS, overLimit } from '../../core/input/limits.js';
import type { Entry } from '../../core/notes.js';
import { Notices } from '../notices.js';
import { AmbiguousInputError, type ReadOptions } from '../source.js';

export const COLUMN_OPTIONS = {
  text: 'textColumn',
  id: 'idColumn',
  language: 'languageColumn',
  split: 'splitColumn',
  group: 'groupColumn',
} as const satisfies Partial<Record<FieldName, keyof ReadOptions>>;

export type Column = keyof typeof COLUMN_OPTIONS;

export const COLUMNS = Object.keys(COLUMN_OPTIONS) as Column[];

/** One pass over the user's files: what every reader is told, and where it puts what it finds. */
export class Reading {
  readonly entries: Entry[] = [];
  readonly notices = new Notices();
  /** The columns that the options name, by `fieldKey`. */
  readonly namedColumns = new Map<Column, string>();
  /** Those of them that some file had. */
  readonly foundColumns = new Set<Column>();

  constructor(
    readonly options: ReadOptions,
    /** Held-out files count for their ids, texts and groups alone. */
    readonly purpose: 'notes' | 'heldout' = 'notes',
  ) {
    for (const column of COLUMNS) {
      const name = options[COLUMN_OPTIONS[column]];
      if (name) this.namedColumns.set(column, fieldKey(name));
    }
  }

  /** Adds a row. An InputError from `spansOf` makes it an invalid one, and costs no other row. */
  add(where: string, record: Fields, spansOf: () => unknown[] = () => []): void {
    try {
      const spans = this.purpose === 'notes' ? spansOf() : [];
      const row = { ...record, gold_spans: spans, labels: null, entities: null, spans: null };
      this.push(toEntry(row, where));
    } catch (error) {
      if (!(error instanceof InputError) || error instanceof AmbiguousInputError) throw error;
      this.refuse(where, record, error.message);
    }
  }

  refuse(where: string, record: unknown, cause: string): void {
    this.push(toInvalidRow(record, where, cause));
  }

  private push(entry: Entry): void {
    if (this.entries.length >= LIMITS.rows)
      throw new InputError(`The input is ${overLimit('rows')}`);
    this.entries.push(entry);
  }
}
