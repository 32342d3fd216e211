import type { Span } from '../notes.js';
import type { Range } from '../text/range.js';
import type { ProtectedKind } from './kinds.js';

/** A span with its place in UTF-16 units. */
export interface PlacedSpan extends Range {
  span: Span;
}

/** A stretch of a note that the translator must not see. Its range is in UTF-16 units. */
export interface Item extends Range {
  kind: ProtectedKind;
  surface: string;
  /** The spans whose union it is; none for a detected item. */
  spans: readonly PlacedSpan[];
}

const NO_SPANS: readonly PlacedSpan[] = [];

export function detectedItem(kind: ProtectedKind, text: string, start: number, end: number): Item {
  return { start, end, kind, surface: text.slice(start, end), spans: NO_SPANS };
}

/** The label of an item's first span; null for a detected item. */
export function labelOf(item: Item): string | null {
  return item.spans[0]?.span.label ?? null;
}

/** Whether new wording for the item would leave one of its spans, or a part of one, no place. */
export function hasInnerOffsets({ start, end, spans }: Item): boolean {
  return spans.some(
    (inner) => inner.start !== start || inner.end !== end || 'fragments' in inner.span.metadata,
  );
}
