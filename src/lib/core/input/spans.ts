import { InputError } from '../errors.js';
import type { Span } from '../notes.js';
import { Offsets } from '../text/offsets.js';
import { asName, byFieldKey, isFields, valuesOf } from './fields.js';
import { LIMITS, overLimit } from './limits.js';

/** A span as it was given, before it is laid on its note. */
export interface SpanClaim extends Omit<Span, 'text'> {
  text: string | null;
}

const LABEL_KEYS = ['label', 'entity_type', 'entity_group', 'type', 'entity', 'tag'];
const FIXED_KEYS = ['start', 'end', 'metadata'];
const TEXT_KEYS = ['text', 'mention', 'surface'];

function toOffset(value: unknown): number {
  const offset = typeof value === 'string' && /^\s*-?\d+\s*$/.test(value) ? Number(value) : value;
  if (!Number.isSafeInteger(offset)) throw new InputError('a span offset is not a whole number');
  if ((offset as number) < 0) throw new InputError('a span offset is negative');
  return Math.abs(offset as number);
}

/** Attributes go into rows and digests, so they must be something that JSON can hold. */
function checkAttribute(value: unknown, depth: number): void {
  if (depth > LIMITS.jsonDepth) throw new InputError(`a span is ${overLimit('jsonDepth')}`);
  if (typeof value === 'object' && value !== null) {
    for (const part of Object.entries(value).flat()) checkAttribute(part, depth + 1);
  } else if (
    typeof value === 'bigint' ||
    (typeof value === 'number' && !Number.isFinite(value)) ||
    (typeof value === 'string' && !value.isWellFormed())
  ) {
    throw new InputError('a span has an attribute that JSON cannot hold');
  }
}

/** Reads `{start, end, label, …}` or `[start, end, label]`. */
export function toSpanClaim(raw: unknown): SpanClaim {
  const fields: unknown = Array.isArray(raw) ? { start: raw[0], end: raw[1], label: raw[2] } : raw;
  if (!isFields(fields)) throw new InputError('a span is neither an object nor a list');
  const start = toOffset(fields.start);
  const end = toOffset(fields.end);
  if (end <= start) throw new InputError('a span does not end after its start');
  const labelKey = LABEL_KEYS.find((key) => fields[key] != null) ?? 'label';
  const textKey = TEXT_KEYS.find((key) => fields[key] != null) ?? 'text';
  const label = asName(fields[labelKey]);
  if (label === null) throw new InputError('a span has no label');

  const isOwn = (key: string): boolean =>
    key !== labelKey && key !== textKey && !FIXED_KEYS.includes(key);
  const attributes = Object.keys(fields)
    .filter(isOwn)
    .map((key) => [key, fields[key]]);
  if (isFields(fields.metadata)) attributes.push(...Object.entries(fields.metadata));
  if (attributes.length > 0) checkAttribute(attributes, 0);
  const text = fields[textKey];
  const metadata = attributes.length > 0 ? Object.fromEntries(attributes) : {};
  return { start, end, label, text: typeof text === 'string' && text ? text : null, metadata };
}

/** The first list of spans that is not empty, under any of the usual keys. */
export function spanListOf(values: Map<string, unknown>): unknown[] {
  const lists = valuesOf(values, 'spans');
  const list = lists.find((value) => !Array.isArray(value) || value.length > 0) ?? [];
  if (!Array.isArray(list)) throw new InputError('the spans are not a list');
  return list;
}

function compareSpans(a: Span, b: Span): number {
  return (
    a.start - b.start || a.end - b.end || Number(a.label > b.label) - Number(a.label < b.label)
  );
}

/**
 * The spans of an example (under `gold_spans`, `labels`, `entities` or `spans`), or a list of
 * spans with their text: checked, sorted and each with its own text. Offsets count code points.
 */
export function normalizeSpanAnnotations(source: object | null | undefined, text?: string): Span[] {
  const example = isFields(source) ? byFieldKey(source) : null;
  const list = example ? spanListOf(example) : (source ?? []);
  if (!Array.isArray(list)) throw new InputError('the spans are not a list');
  if (list.length === 0) return [];
  if (list.length > LIMITS.spansPerNote) throw new InputError(overLimit('spansPerNote'));
  const note = text ?? example?.get('text');
  if (typeof note !== 'string') throw new InputError('there is no text');

  const offsets = new Offsets(note);
  return list
    .map((raw) => {
      const claim = toSpanClaim(raw);
      const end = offsets.toUnits(claim.end);
      if (end > note.length) throw new InputError('a span ends past the text');
      const surface = note.slice(offsets.toUnits(claim.start), end);
      if (claim.text !== null && claim.text !== surface) {
        throw new InputError('a span’s text is not the text at its offsets');
      }
      return {
        start: claim.start,
        end: claim.end,
        label: claim.label,
        text: surface,
        metadata: claim.metadata,
      };
    })
    .sort(compareSpans);
}
