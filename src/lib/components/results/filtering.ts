import { ask } from '$lib/worker/bridge.js';
import type { Chunk } from '$lib/worker/views.js';

/** By the mark that a note must have. Each reason code is a mark too. */
export const FILTERS = {
  all: 'All notes',
  row: 'With a new row',
  refused: 'With a refused sentence',
  no_row: 'Without a row',
  excluded: 'Excluded in review',
  skipped: 'Held out or unreadable',
};

export function markedWith(chunks: Chunk[], mark: string, among?: Set<number>): number[] {
  const indexes: number[] = [];
  for (const { first, marks } of chunks) {
    marks.forEach((ofNote, at) => {
      const marked = mark === 'all' || ofNote.split(' ').includes(mark);
      if (marked && (among?.has(first + at) ?? true)) indexes.push(first + at);
    });
  }
  return indexes;
}

/** Goes a chunk at a time, so that the next keystroke can call it off. */
export async function search(
  chunks: Chunk[],
  query: string,
  signal: AbortSignal,
): Promise<Set<number> | undefined> {
  if (!query) return undefined;
  const found = new Set<number>();
  for (const chunk of chunks) {
    if (signal.aborted) break;
    for (const index of await ask((engine) => engine.searchResults(chunk, query))) found.add(index);
  }
  return found;
}
