import type { Range } from '../core/text/range.js';

/** Something to show about a stretch of text, in UTF-16 units. Layers may overlap. */
export interface Layer extends Range {
  label?: string;
  /** Why it is protected. */
  kind?: string;
  emphasis?: 'changed' | 'flagged';
}

/** A piece of text that looks the same throughout. */
export interface Segment extends Omit<Layer, keyof Range> {
  text: string;
  /** The labels of the spans that end with this piece. */
  tags: string[];
}

export function toSegments(text: string, layers: readonly Layer[]): Segment[] {
  const upcoming = layers
    .filter(({ start, end }) => start < end && end > 0 && start < text.length)
    .sort((a, b) => b.start - a.start || a.end - b.end);
  const segments: Segment[] = [];
  let open: Layer[] = [];
  for (let start = 0; start < text.length;) {
    while (upcoming.length > 0 && upcoming.at(-1)!.start <= start) open.push(upcoming.pop()!);
    const next = Math.min(upcoming.at(-1)?.start ?? Infinity, text.length);
    const end = open.reduce((nearest, layer) => Math.min(nearest, layer.end), next);
    segments.push({
      text: text.slice(start, end),
      label: open.findLast((layer) => layer.label)?.label,
      kind: open.findLast((layer) => layer.kind)?.kind,
      emphasis: open.findLast((layer) => layer.emphasis)?.emphasis,
      tags: open.flatMap((layer) => (layer.label && layer.end === end ? [layer.label] : [])),
    });
    open = open.filter((layer) => layer.end > end);
    start = end;
  }
  return segments;
}

export function shifted<T extends Range>(ranges: readonly T[], by: number): T[] {
  return ranges.map((range) => ({ ...range, start: range.start + by, end: range.end + by }));
}

export function emphasised(ranges: readonly Range[], emphasis: Layer['emphasis']): Layer[] {
  return ranges.map(({ start, end }) => ({ start, end, emphasis }));
}
