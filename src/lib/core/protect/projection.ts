import type { Span } from '../notes.js';
import { Offsets } from '../text/offsets.js';
import type { Range } from '../text/range.js';
import type { Item } from './item.js';
import type { Restored } from './placeholders.js';

function shifted(value: unknown, by: number): unknown {
  if (Array.isArray(value)) return value.map((part) => shifted(part, by));
  return typeof value === 'number' ? value + by : value;
}

/** Lays the spans of restored items on the new text, with offsets in code points. */
export class Projection {
  readonly offsets: Offsets;
  readonly spans: Span[] = [];

  /** With `marksKept`, each span says whether it stands as it was written. */
  constructor(
    private readonly text: string,
    private readonly marksKept: boolean,
  ) {
    this.offsets = new Offsets(text);
  }

  /** An item with a new surface has only spans that cover it whole. */
  add(item: Item, range: Range): void {
    if (item.spans.length === 0) return;
    const surface = this.text.slice(range.start, range.end);
    const isKept = surface === item.surface;
    for (const { start: from, end: to, span } of item.spans) {
      const start = this.offsets.toCodePoints(range.start + from - item.start);
      const end = this.offsets.toCodePoints(range.end + to - item.end);
      // Keys are in sorted order, as in the files.
      let metadata: Span['metadata'] = this.marksKept
        ? {
            kept_as_written: isKept,
            projected_from_end: span.end,
            projected_from_start: span.start,
          }
        : { projected_from_end: span.end, projected_from_start: span.start };
      if (hasAttributes(span)) metadata = { ...span.metadata, ...metadata };
      // The parts of a discontinuous span are offsets too.
      if (metadata.fragments) metadata.fragments = shifted(metadata.fragments, start - span.start);
      this.spans.push({
        end,
        label: span.label,
        metadata,
        start,
        text: isKept ? span.text : surface,
      });
    }
  }

  inTextOrder(): Span[] {
    return this.spans.sort((a, b) => a.start - b.start || a.end - b.end);
  }
}

export function hasAttributes({ metadata }: Span): boolean {
  for (const key in metadata) if (Object.hasOwn(metadata, key)) return true;
  return false;
}

export function spansIn({ text, ranges }: Restored, items: readonly Item[]): Span[] {
  const projection = new Projection(text, false);
  items.forEach((item, at) => projection.add(item, ranges[at]));
  return projection.inTextOrder();
}
