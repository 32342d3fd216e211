import { isInHeldOutSplit } from '../core/heldout/filter.js';
import { normalizeSpanAnnotations } from '../core/input/spans.js';
import { normalizeLanguage } from '../core/languages/registry.js';
import { isNote, type Note, type Span } from '../core/notes.js';
import { previewProtection } from '../core/protect/preview.js';
import type { Settings } from '../core/settings.js';
import { labelledRanges } from './marking.js';
import { entryAt } from './note-sets.js';
import { toSegments } from './segments.js';
import type { NoteLine, NotePreview, NoteSet } from './views.js';

const EXCERPT_LENGTH = 160;
/** More than this of one note would stall the page. The run still takes all of it. */
const PREVIEW_LENGTH = 10_000;

export function titleOf(id: string | null, index: number): string {
  return id ?? `Note ${index + 1}`;
}

export function excerptOf(text: string): string {
  return text.slice(0, EXCERPT_LENGTH);
}

export function languageOf({ language }: Pick<Note, 'language'>, fallback: string): string {
  return normalizeLanguage(language ?? fallback);
}

export async function noteLine(set: NoteSet, index: number): Promise<NoteLine> {
  const entry = await entryAt(set, index);
  const title = titleOf(entry.id, index);
  if (!isNote(entry)) return { title, excerpt: entry.problem, status: 'unreadable', fault: true };
  const labels = `${entry.spans.length} ${entry.spans.length === 1 ? 'label' : 'labels'}`;
  const status = isInHeldOutSplit(entry) ? 'held out' : labels;
  return { title, excerpt: excerptOf(entry.text), status, fault: false };
}

export async function previewNote(
  set: NoteSet,
  index: number,
  settings: Settings,
): Promise<NotePreview> {
  const entry = await entryAt(set, index);
  const title = titleOf(entry.id, index);
  if (!isNote(entry)) return { index, title, problem: entry.problem };
  const language = languageOf(entry, settings.source_language);
  const { items, words, freeWords } = previewProtection({ ...entry, language }, settings);
  const text = entry.text.slice(0, PREVIEW_LENGTH);
  const spans = labelledRanges(entry.text, entry.spans).filter(({ start }) => start < text.length);
  const segments = toSegments(text, [...items, ...spans]);
  const shortened = text.length < entry.text.length;
  return {
    index,
    title,
    problem: null,
    text,
    shortened,
    language,
    segments,
    spans,
    words,
    freeWords,
  };
}

/** Spans as the reader would give them, so that the downloaded notes reproduce the run. */
export async function checkedSpans(set: NoteSet, index: number, spans: Span[]): Promise<Span[]> {
  return normalizeSpanAnnotations(spans, (await entryAt(set, index)).text!);
}

export async function spansAt(set: NoteSet, index: number): Promise<Span[]> {
  const entry = await entryAt(set, index);
  return isNote(entry) ? entry.spans : [];
}
