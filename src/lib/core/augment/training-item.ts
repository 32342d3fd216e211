import type { Note, Span } from '../notes.js';
import type { ProtectedKind } from '../protect/kinds.js';
import { canonicalJson } from '../report/report.js';
import { blake2bHex } from '../text/hashing.js';
import type { Offsets } from '../text/offsets.js';
import type { OutputKind } from './outcome.js';

export const SYNTHETIC_SOURCE = 'translation_backtranslation';

type Pair = [number, number];

/** Where a protected item stands in the note and in the row. `label` is empty unless it is a span. */
export interface RowMapEntry {
  index: number;
  kind: ProtectedKind;
  label: string;
  source: Pair;
  target: Pair;
}

/** What all rows of one note have in common. */
export interface Origin {
  note: Note;
  id: string;
  language: string;
  offsets: Offsets;
  textHash: string;
  containsRealPhi: boolean;
}

export interface RowContent {
  text: string;
  language: string;
  transform: string;
  spans: Span[];
  spanMap: RowMapEntry[];
  sourceRange: Pair;
  changedPercent: number;
  translatedPercent: number;
}

/** A line of `rows.jsonl`. */
export interface TrainingItem {
  gold_spans: Span[];
  id: string;
  is_synthetic: true;
  labels: Span[];
  language: string;
  metadata: {
    augmentation_only: true;
    contains_real_phi: boolean;
    group: string;
    language: string;
    provenance: Record<'source_id' | 'source_language' | 'source_text_hash' | 'transform', string>;
    source_id: string;
    source_language: string;
    source_text_hash: string;
    synthetic: true;
    synthetic_source: string;
    transform: string;
    translation_guard: {
      changed_percent: number;
      source_range: Pair;
      span_map: RowMapEntry[];
      translated_percent: number;
    };
  };
  source_id: string;
  source_language: string;
  synthetic_source: string;
  text: string;
}

/** Some readers of JSON Lines, Python's `splitlines` among them, break a line at these. */
const UNICODE_BREAKS = /[\u0085\u2028\u2029]/g;
const ADDED_ATTRIBUTES = 3;

export function sourceIdOf(note: Note, index: number): string {
  return note.id ?? `seed-${index}`;
}

export function transformOf(kind: OutputKind, source: string, target: string): string {
  return `${kind}:${source}->${target}${kind === 'translation' ? '' : `->${source}`}`;
}

export function rowIdOf(origin: Origin, { language, transform, text }: RowContent): string {
  const hash = blake2bHex(`${origin.id}|${language}|${transform}|${text}`, 6);
  return `${origin.id}-${transform.replace(/:|->/g, '-')}-${hash}`;
}

/** Keys are written in sorted order here, since sorting them for each row is slow. */
export function lineOf(id: string, origin: Origin, row: RowContent): string {
  const { language, transform } = row;
  const hasAttributes = row.spans.some(
    ({ metadata }) => Object.keys(metadata).length > ADDED_ATTRIBUTES,
  );
  const spans = hasAttributes ? (JSON.parse(canonicalJson(row.spans)) as Span[]) : row.spans;
  const item: TrainingItem = {
    gold_spans: spans,
    id,
    is_synthetic: true,
    labels: spans,
    language,
    metadata: {
      augmentation_only: true,
      contains_real_phi: origin.containsRealPhi,
      group: origin.note.group ?? '',
      language,
      provenance: {
        source_id: origin.id,
        source_language: origin.language,
        source_text_hash: origin.textHash,
        transform,
      },
      source_id: origin.id,
      source_language: origin.language,
      source_text_hash: origin.textHash,
      synthetic: true,
      synthetic_source: SYNTHETIC_SOURCE,
      transform,
      translation_guard: {
        changed_percent: row.changedPercent,
        source_range: row.sourceRange,
        span_map: row.spanMap,
        translated_percent: row.translatedPercent,
      },
    },
    source_id: origin.id,
    source_language: origin.language,
    synthetic_source: SYNTHETIC_SOURCE,
    text: row.text,
  };
  return JSON.stringify(item).replace(
    UNICODE_BREAKS,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
