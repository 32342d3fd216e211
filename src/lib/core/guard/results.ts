import type { Span } from '../notes.js';
import { labelOf, type Item } from '../protect/item.js';
import type { ProtectedKind } from '../protect/kinds.js';
import type { Restored } from '../protect/placeholders.js';
import type { ReasonCode } from '../reasons.js';
import { isEmpty } from '../report/digests.js';
import type { LabelScreen } from '../report/labels.js';
import { Offsets } from '../text/offsets.js';
import type { Range } from '../text/range.js';

type Pair = [number, number];

/** All offsets in this file's types count code points. */
export interface ProtectedItem {
  kind: ProtectedKind;
  start: number;
  end: number;
  surface: string;
  label: string | null;
}

export interface Protection {
  maskedText: string;
  protectedItems: ProtectedItem[];
}

/** Where one protected item stands in each of the texts named by `Side`. */
export type SpanMapEntry<Side extends string> = {
  index: number;
  kind: ProtectedKind;
  label: string | null;
  source: Pair;
} & Record<Side, Pair>;

/** A result without its text: counts, codes, labels and offsets. */
export interface ResultReport<Side extends string> {
  accepted: boolean;
  reasons: ReasonCode[];
  warnings: ReasonCode[];
  protected_counts: Partial<Record<ProtectedKind, number>>;
  span_map: SpanMapEntry<Side>[];
}

interface Result<Side extends string> {
  accepted: boolean;
  /** Null, and no spans, unless accepted. */
  text: string | null;
  spans: Span[];
  reasons: ReasonCode[];
  warnings: ReasonCode[];
  protectedItems: ProtectedItem[];
  /** Empty where the items could not be put back. */
  spanMap: SpanMapEntry<Side>[];
  /** The items that were dropped or repeated. */
  problemIndices: number[];
  translatorCalls: number;
}

export interface TranslationResult extends Result<'target'> {
  toReport(): ResultReport<'target'> & { problem_indices: number[] };
}

export type Stage = 'forward' | 'backward' | 'round_trip';

export interface RoundTripResult extends Result<'pivot' | 'back'> {
  pivotText: string | null;
  failedStage: Stage | null;
  toReport(): ResultReport<'pivot' | 'back'> & { failed_stage: Stage | null };
}

export function publicItems(text: string, items: readonly Item[]): ProtectedItem[] {
  const offsets = new Offsets(text);
  return items.map((item) => ({
    kind: item.kind,
    start: offsets.toCodePoints(item.start),
    end: offsets.toCodePoints(item.end),
    surface: item.surface,
    label: labelOf(item),
  }));
}

export function spanMapOf<Side extends string>(
  items: readonly ProtectedItem[],
  sides: Record<Side, Restored>,
): SpanMapEntry<Side>[] {
  const entries = items.map(
    ({ kind, label, start, end }, index) =>
      ({ index, kind, label, source: [start, end] }) as SpanMapEntry<Side>,
  );
  for (const side in sides) {
    const offsets = new Offsets(sides[side].text);
    sides[side].ranges.forEach(({ start, end }, at) => {
      (entries[at] as Record<Side, Pair>)[side] = offsets.toPair(start, end);
    });
  }
  return entries;
}

export function reportOf<Side extends string>(
  result: Pick<Result<Side>, 'accepted' | 'reasons' | 'warnings' | 'protectedItems' | 'spanMap'>,
  labels: LabelScreen,
): ResultReport<Side> {
  const counts: ResultReport<Side>['protected_counts'] = {};
  for (const { kind } of result.protectedItems) counts[kind] = (counts[kind] ?? 0) + 1;
  return {
    accepted: result.accepted,
    reasons: result.reasons,
    warnings: result.warnings,
    protected_counts: counts,
    span_map: result.spanMap.map((entry) =>
      entry.label === null ? entry : { ...entry, label: labels.shown(entry.label) },
    ),
  };
}

/**
 * Adds to `projected` the spans of an item that now stands at `range` in `text`. An item with a
 * new surface has only spans that cover it whole.
 */
export function projectSpans(
  item: Item,
  range: Range,
  text: string,
  offsets: Offsets,
  projected: Span[],
): void {
  const isAsWritten =
    range.end - range.start === item.surface.length && text.startsWith(item.surface, range.start);
  for (const { start, end, span } of item.spans) {
    const from = isAsWritten ? range.start + start - item.start : range.start;
    const to = isAsWritten ? range.start + end - item.start : range.end;
    let metadata: Span['metadata'] = {
      kept_as_written: isAsWritten,
      projected_from_end: span.end,
      projected_from_start: span.start,
    };
    if (!isEmpty(span.metadata)) metadata = { ...span.metadata, ...metadata };
    const newStart = offsets.toCodePoints(from);
    if (Array.isArray(metadata.fragments)) {
      // The parts of a discontinuous span are offsets too.
      const shift = (value: unknown): unknown =>
        Array.isArray(value)
          ? value.map(shift)
          : typeof value === 'number'
            ? value + newStart - span.start
            : value;
      metadata.fragments = shift(metadata.fragments);
    }
    projected.push({
      end: offsets.toCodePoints(to),
      label: span.label,
      metadata,
      start: newStart,
      text: isAsWritten ? span.text : text.slice(from, to),
    });
  }
}

export function inTextOrder(spans: Span[]): Span[] {
  return spans.sort((a, b) => a.start - b.start || a.end - b.end);
}

export function spansIn({ text, ranges }: Restored, items: readonly Item[]): Span[] {
  const offsets = new Offsets(text);
  const spans: Span[] = [];
  items.forEach((item, at) => projectSpans(item, ranges[at], text, offsets, spans));
  return inTextOrder(spans);
}
