import { InputError } from '../core/errors.js';
import { isFields, type Fields } from '../core/input/fields.js';
import type { Note } from '../core/notes.js';
import { canonicalJson } from '../core/report/report.js';
import { jsonValues } from './json-values.js';

export const TEST_NOTES_FILE = 'test-notes.jsonl';

function toJsonl(rows: object[]): string {
  return rows.map((row) => `${canonicalJson(row)}\n`).join('');
}

/** The rows of span JSONL as plain objects. Throws InputError, naming the line, at one that is not. */
export function loadSpanJsonl(text: string): Fields[] {
  const file = { name: 'JSONL', bytes: new TextEncoder().encode(text) };
  return Array.from(jsonValues(file), ({ value, fault, line }) => {
    if (fault === null && isFields(value)) return value;
    throw new InputError(`line ${line}: ${fault ?? 'the row is not an object'}`);
  });
}

/** One training item a line, with sorted keys. */
export function writeAugmentedJsonl(examples: Iterable<{ toTrainingItem(): object }>): string {
  return toJsonl(Array.from(examples, (example) => example.toTrainingItem()));
}

/** Notes as they were read, in a form that reads back the same. */
export function writeNotesJsonl(notes: readonly Note[]): string {
  return toJsonl(
    notes.map(({ id, text, language, spans, splits, group, containsRealPhi }) => ({
      id,
      text,
      language,
      gold_spans: spans,
      metadata: { split: splits.at(-1) ?? null, group, contains_real_phi: containsRealPhi },
    })),
  );
}
