import { InputError } from '../errors.js';
import type { Entry, InvalidRow, Membership } from '../notes.js';
import { asName, byFieldKey, isFields, valuesOf, type FieldName } from './fields.js';
import { toLanguageTag } from './language.js';
import { LIMITS, overLimit } from './limits.js';
import { normalizeSpanAnnotations, spanListOf } from './spans.js';

type Level = Map<string, unknown>;

/** Where rows keep what they say of themselves, besides the top level. */
const NESTED_KEYS = ['metadata', 'meta', 'provenance'];
const HELD_OUT_FLAGS = ['heldout', 'holdout', 'isheldout', 'isholdout', 'istest'];

function levelsOf(record: unknown, depth = 0): Level[] {
  if (!isFields(record) || depth > 2) return [];
  const level = byFieldKey(record);
  return [level, ...NESTED_KEYS.flatMap((key) => levelsOf(level.get(key), depth + 1))];
}

function namesOf(levels: Level[], field: FieldName): string[] {
  return levels.flatMap((level) => valuesOf(level, field).flat()).flatMap((v) => asName(v) ?? []);
}

function asFlag(value: unknown): boolean | null {
  if (typeof value === 'boolean') return value;
  const name = asName(value) ?? '';
  if (/^(true|yes|y|1)$/i.test(name)) return true;
  return /^(false|no|n|0)$/i.test(name) ? false : null;
}

function membershipOf(levels: Level[]): Membership {
  const splits = namesOf(levels, 'split');
  const flagged = levels.some((level) => HELD_OUT_FLAGS.some((key) => asFlag(level.get(key))));
  return {
    id: namesOf(levels, 'id')[0] ?? null,
    splits: [...new Set(flagged ? [...splits, 'heldout'] : splits)],
    group: namesOf(levels, 'group')[0] ?? null,
  };
}

function textOf([top]: Level[]): string | null {
  const text = top && valuesOf(top, 'text')[0];
  return typeof text === 'string' ? text : null;
}

/** One true outweighs any false. */
function containsRealPhi(levels: Level[]): boolean | null {
  const flags = levels.flatMap((level) => valuesOf(level, 'containsRealPhi')).map(asFlag);
  return flags.includes(true) || (flags.includes(false) ? false : null);
}

/** The text of a row, under any of its usual keys. */
export function textOfRecord(record: unknown): string | null {
  return isFields(record) ? textOf([byFieldKey(record)]) : null;
}

/** A row that is of no use for training, with all that it still tells about held-out data. */
export function toInvalidRow(record: unknown, where: string, cause: string): InvalidRow {
  const levels = levelsOf(record);
  return { ...membershipOf(levels), text: textOf(levels), problem: `${where}: ${cause}` };
}

/** Reads one row of span JSON. A fault gives an invalid row, named by `where`, not an exception. */
export function toEntry(record: unknown, where: string): Entry {
  try {
    const levels = levelsOf(record);
    if (levels.length === 0) throw new InputError('the row is not an object');
    const text = textOf(levels);
    if (text === null || text.trim() === '') throw new InputError('there is no text');
    if (text.length > LIMITS.noteCharacters) throw new InputError(overLimit('noteCharacters'));
    if (!text.isWellFormed()) throw new InputError('the text holds a lone surrogate');
    return {
      ...membershipOf(levels),
      text,
      language: namesOf(levels, 'language').map(toLanguageTag)[0] ?? null,
      spans: normalizeSpanAnnotations(spanListOf(levels[0]), text),
      containsRealPhi: containsRealPhi(levels),
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return toInvalidRow(record, where, error.message);
  }
}
