import type { Chunk } from './views.js';

export function chunkHolding(chunks: readonly Chunk[], index: number): Chunk | undefined {
  return chunks.find(({ first, marks }) => index < first + marks.length);
}
