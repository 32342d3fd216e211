import { isFields } from '../core/input/fields.js';
import { readJsonDocument } from '../formats/json-document.js';
import { toInputFile } from './note-sets.js';

export type FileKind = 'notes' | 'pack' | 'report' | 'settings';

const GLIMPSE_BYTES = 65_536;
const LARGEST_DOCUMENT_BYTES = 10_000_000;

/** A zip lists its files at both ends, so even a pack that is cut short is known as one. */
async function isPack(file: File): Promise<boolean> {
  const ends = await new Blob([file.slice(0, GLIMPSE_BYTES), file.slice(-GLIMPSE_BYTES)]).text();
  return ends.startsWith('PK') && ends.includes('models/0/');
}

async function documentKind(file: File): Promise<FileKind> {
  try {
    const document = readJsonDocument(await toInputFile(file));
    if (!isFields(document) || 'text' in document) return 'notes';
    if ('digests' in document) return 'report';
    return 'target_languages' in document ? 'settings' : 'notes';
  } catch {
    // JSONL is often named .json, and the reader of notes explains any other fault.
    return 'notes';
  }
}

async function kindOf(file: File): Promise<FileKind> {
  const name = file.name.toLowerCase();
  if (name.endsWith('.zip') && (await isPack(file))) return 'pack';
  const mayBeDocument = name.endsWith('.json') && file.size < LARGEST_DOCUMENT_BYTES;
  return mayBeDocument && !name.includes('/') ? documentKind(file) : 'notes';
}

export function kindsOf(files: File[]): Promise<FileKind[]> {
  return Promise.all(files.map(kindOf));
}
