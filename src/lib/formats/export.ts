import { InputError } from '../core/errors.js';
import { toEntry } from '../core/input/entry.js';
import { asName } from '../core/input/fields.js';
import { isNote } from '../core/notes.js';
import { EXPORT_FORMATS, type ExportFormat } from './export-formats.js';
import { parseJson } from './json-parse.js';
import { Notices } from './notices.js';
import { createBratWriter } from './write/brat.js';
import { createConllWriter } from './write/conll.js';
import { createCsvWriter } from './write/csv.js';
import { createDoccanoWriter } from './write/doccano.js';
import { createLabelStudioWriter } from './write/label-studio.js';
import type { Chunk, CreateWriter, ExportRow } from './write/writer.js';

export { EXPORT_FORMATS, type ExportFormat };

type Lines = Iterable<string> | AsyncIterable<string>;
type Bytes = Uint8Array<ArrayBuffer>;

const WRITERS: Record<ExportFormat, CreateWriter> = {
  conll: createConllWriter,
  brat: createBratWriter,
  'label-studio': createLabelStudioWriter,
  doccano: createDoccanoWriter,
  csv: createCsvWriter,
};

const PART_BYTES = 1 << 20;

function toExportRow(line: string, number: number): ExportRow {
  const item = parseJson(line).value as { source_id?: unknown; metadata?: { transform?: unknown } };
  const entry = toEntry(item, `rows.jsonl line ${number}`);
  if (!isNote(entry)) throw new InputError(entry.problem);
  const [sourceId, transform] = [item.source_id, item.metadata?.transform].map(asName);
  return { ...entry, id: entry.id ?? `row-${number}`, sourceId, transform };
}

async function joined(chunks: Chunk[]): Promise<Bytes> {
  return new Uint8Array(await new Blob(chunks as BlobPart[]).arrayBuffer());
}

/** The exported file, a part at a time. What the format cannot hold is counted in `notices`. */
export async function* exportParts(
  format: ExportFormat,
  lines: Lines,
  notices: Notices,
): AsyncGenerator<Bytes> {
  const writer = WRITERS[format](notices);
  const chunks: Chunk[] = [writer.start ?? ''];
  let size = 0;
  let number = 0;
  for await (const line of lines) {
    if (line.trim() === '') continue;
    for (const chunk of writer.write(toExportRow(line, ++number))) {
      chunks.push(chunk);
      size += chunk.length;
    }
    if (size < PART_BYTES) continue;
    yield joined(chunks.splice(0));
    size = 0;
  }
  yield joined([...chunks, ...(writer.end?.() ?? [])]);
}

/** Turns the lines of `rows.jsonl` into another format. */
export async function exportRows(
  format: ExportFormat,
  lines: Lines,
): Promise<{ fileName: string; mediaType: string; parts: Bytes[]; notices: string[] }> {
  const notices = new Notices();
  const parts: Bytes[] = [];
  for await (const part of exportParts(format, lines, notices)) parts.push(part);
  const { fileName, mediaType } = EXPORT_FORMATS[format];
  return { fileName, mediaType, parts, notices: notices.list() };
}
