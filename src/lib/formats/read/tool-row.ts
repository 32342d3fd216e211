import type { Fields } from '../../core/input/fields.js';
import type { Convention } from './offsets.js';
import type { Reading } from './reading.js';

/** A JSON row as an annotation tool meant it. */
export interface ToolRow extends Convention {
  /** The row, with its text, id and split where span JSON has them. */
  record: Fields;
  /** Throws InputError where the spans cannot be read. */
  spans(): unknown[];
  /** The unit is certain, because the reader worked out the offsets itself. */
  derived?: boolean;
}

/** Gives undefined for a row that its tool did not write, and null for one to leave out. */
export type ToolReader = (record: Fields, reading: Reading) => ToolRow | null | undefined;

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function withoutRepeats(spans: unknown[], { notices }: Reading): unknown[] {
  const distinct = new Map(spans.map((span) => [JSON.stringify(span), span]));
  notices.add('Repeats of the same span left behind', spans.length - distinct.size);
  return [...distinct.values()];
}
