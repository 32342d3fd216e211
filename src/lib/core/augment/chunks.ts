import type { Translator } from '../translator.js';

/** A model is fast only on large batches. Otherwise, less in flight is less for the collector. */
export function chunkCharactersFor(translator: Translator): number {
  return translator.translateBatch ? 60_000 : 8_000;
}

/** Cuts a list into runs that each reach `size` by the measure `sizeOf`, but for the last. */
export function* chunksOf<T>(
  items: readonly T[],
  size: number,
  sizeOf: (item: T) => number,
): Generator<T[]> {
  let [start, filled] = [0, 0];
  for (let at = 0; at < items.length; at++) {
    filled += sizeOf(items[at]);
    if (filled < size && at + 1 < items.length) continue;
    yield items.slice(start, at + 1);
    [start, filled] = [at + 1, 0];
  }
}

export function groupedBy<T>(items: readonly T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}
