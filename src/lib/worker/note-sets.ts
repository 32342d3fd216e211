import { InputError } from '../core/errors.js';
import { isInHeldOutSplit } from '../core/heldout/filter.js';
import { splitByGroup } from '../core/heldout/split.js';
import { normalizeLanguage } from '../core/languages/registry.js';
import { isNote, type Entry } from '../core/notes.js';
import { checkFileSize } from '../formats/decode.js';
import { readNotes } from '../formats/read-notes.js';
import { AmbiguousInputError, type InputFile, type Question } from '../formats/source.js';
import { writeNotesJsonl } from '../formats/span-jsonl.js';
import type { NoteSet, NotesSummary } from './views.js';

const PROBLEMS_SHOWN = 100;
const NOTES_PER_WRITE = 1000;

let cached: { id: string; reading: ReturnType<typeof readNotes> } | undefined;

export async function toInputFile(file: File): Promise<InputFile> {
  checkFileSize(file.name, file.size);
  return {
    name: file.name,
    bytes: new Uint8Array(await file.arrayBuffer()),
    chosen: !file.name.includes('/'),
  };
}

function read({ id, files, options }: NoteSet): ReturnType<typeof readNotes> {
  if (cached?.id !== id) {
    const reading = Promise.all(files.map(toInputFile)).then((all) => readNotes(all, options));
    cached = { id, reading };
  }
  return cached.reading;
}

function relabel(entry: Entry, index: number, { relabelled }: NoteSet): Entry {
  return index in relabelled ? { ...entry, spans: relabelled[index] } : entry;
}

export async function entryAt(set: NoteSet, index: number): Promise<Entry> {
  return relabel((await read(set)).entries[index], index, set);
}

export async function entriesOf(set: NoteSet): Promise<Entry[]> {
  return (await read(set)).entries.map((entry, index) => relabel(entry, index, set));
}

/** A question is returned, not thrown: an error loses its own fields between threads. */
export async function orQuestion<T>(readFiles: () => Promise<T>): Promise<T | Question> {
  try {
    return await readFiles();
  } catch (error) {
    if (error instanceof AmbiguousInputError) return error.question;
    throw error;
  }
}

export function loadNotes(set: NoteSet): Promise<NotesSummary | Question> {
  return orQuestion(async () => summarize(await entriesOf(set), (await read(set)).notices));
}

function summarize(entries: readonly Entry[], notices: string[]): NotesSummary {
  if (entries.length === 0) throw new InputError('There are no notes in what was chosen.');
  const notes = entries.filter(isNote);
  const problems = entries.flatMap((entry) => (isNote(entry) ? [] : entry.problem));
  const tags = [...new Set(notes.map((note) => note.language))];
  const labels = new Set<string>();
  for (const note of notes) for (const span of note.spans) labels.add(span.label);
  return {
    count: entries.length,
    unreadable: problems.length,
    problems: problems.slice(0, PROBLEMS_SHOWN),
    notices,
    languages: [...new Set(tags.flatMap((tag) => (tag === null ? [] : normalizeLanguage(tag))))],
    someNameNoLanguage: tags.includes(null),
    labels: [...labels].sort(),
    hasGroups: notes.some((note) => note.group !== null),
    heldOut: entries.filter(isInHeldOutSplit).length,
  };
}

/** The notes as span JSONL: all of them, or those that a split of `testPercent` sets aside. */
export async function notesFile(set: NoteSet, testPercent?: number): Promise<Blob> {
  const entries = await entriesOf(set);
  const notes = testPercent ? splitByGroup(entries, testPercent).test : entries.filter(isNote);
  const parts: Blob[] = [];
  for (let start = 0; start < notes.length; start += NOTES_PER_WRITE) {
    parts.push(new Blob([writeNotesJsonl(notes.slice(start, start + NOTES_PER_WRITE))]));
  }
  return new Blob(parts);
}
