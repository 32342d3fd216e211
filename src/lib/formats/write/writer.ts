import type { Note } from '../../core/notes.js';
import type { Notices } from '../notices.js';

/** A line of `rows.jsonl`, with all that other formats have a place for. */
export interface ExportRow extends Pick<Note, 'text' | 'language' | 'spans' | 'group'> {
  id: string;
  sourceId: string | null;
  transform: string | null;
}

export type Chunk = string | Uint8Array;

export interface Writer {
  start?: string;
  write(row: ExportRow): Chunk[];
  end?(): Chunk[];
}

export type CreateWriter = (notices: Notices) => Writer;

/** Where a row came from. Without the group, a later split by patient would leak. */
export function provenanceOf(row: ExportRow): Record<string, string | null> {
  return {
    language: row.language,
    source_id: row.sourceId,
    transform: row.transform,
    group: row.group,
  };
}

const OUR_ATTRIBUTE = /^(projected_from_(start|end)|kept_as_written)$/;

export function countAttributes({ spans }: ExportRow, notices: Notices, kept: string[] = []): void {
  const isLost = (key: string): boolean => !OUR_ATTRIBUTE.test(key) && !kept.includes(key);
  const hasLost = spans.some(({ metadata }) => Object.keys(metadata).some(isLost));
  notices.add('Rows whose spans have attributes that the format cannot hold', Number(hasLost));
}

/** A label as one word, for formats that separate their fields by white space. */
export function labelWord(label: string): string {
  return label.replace(/[\s\p{Cc}]+/gu, '_');
}

export function countSpacedLabels({ spans }: ExportRow, notices: Notices): void {
  const isChanged = spans.some(({ label }) => labelWord(label) !== label);
  notices.add('Rows with a label whose spaces became underscores', Number(isChanged));
}
