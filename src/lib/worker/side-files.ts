/** The files that go with notes: settings, glossaries, held-out lists and exports. */
import { parseSettings, type Settings } from '../core/settings.js';
import type { ExportFormat } from '../formats/export-formats.js';
import { exportRows } from '../formats/export.js';
import { readGlossary } from '../formats/glossary.js';
import { readJsonDocument } from '../formats/json-document.js';
import { readHeldOut } from '../formats/read-notes.js';
import type { Question, ReadOptions } from '../formats/source.js';
import { linesOf } from './chunks.js';
import { orQuestion, toInputFile } from './note-sets.js';
import type { Chunk } from './views.js';

export async function readSettingsFile(file: File): Promise<Settings> {
  return parseSettings(readJsonDocument(await toInputFile(file)));
}

export async function readGlossaryFile(file: File): ReturnType<typeof readGlossary> {
  return readGlossary(await toInputFile(file));
}

export function readHeldOutFiles(
  files: File[],
  options: ReadOptions,
): Promise<Awaited<ReturnType<typeof readHeldOut>> | Question> {
  return orQuestion(async () => readHeldOut(await Promise.all(files.map(toInputFile)), options));
}

export async function exportFile(
  format: ExportFormat,
  chunks: Chunk[],
): Promise<{ name: string; file: Blob; notices: string[] }> {
  async function* lines(): AsyncIterable<string> {
    for (const chunk of chunks) yield* await linesOf(chunk);
  }
  const { fileName, parts, notices } = await exportRows(format, lines());
  return { name: fileName, file: new Blob(parts as BlobPart[]), notices };
}
