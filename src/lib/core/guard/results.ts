import type { Span } from '../notes.js';
import { labelOf } from '../protect/item.js';
import type { ProtectedKind } from '../protect/kinds.js';
import type { Masked, Restored } from '../protect/placeholders.js';
import type { ReasonCode } from '../reasons.js';
import type { LabelScreen } from '../report/labels.js';
import { Offsets } from '../text/offsets.js';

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

export function publicItems({ text, items }: Masked): ProtectedItem[] {
  const offsets = new Offsets(text);
  return items.map((item) => ({
    kind: item.kind,
    ...offsets.rangeInCodePoints(item),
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
